import './alerts.css';
import { type AlertStatus, type Delivery, LONGEST_ALERT_URL, WEBHOOK_STYLES } from '../../shared/alerts.ts';
import { listOf } from '../../shared/names.ts';
import { type Child, h, type Piece, submitted } from '../dom.ts';
import { alertOf, button, choices, labelled } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { hindrance } from './device.ts';
import { offerHomeScreen } from './home-screen.ts';
import { type Kind, Switchboard } from './switchboard.ts';

const OUTCOMES: Readonly<Record<Delivery['outcome'], string>> = {
  sent: 'was delivered',
  failed: 'did not get through',
  refused: 'was refused',
  gone: 'found that the webhook no longer exists',
  'not-allowed': 'was not sent, since the operator no longer allows that host',
};

const STYLES = [
  ['', 'Tell from the address'],
  ['discord', 'Discord'],
  ['slack', 'Slack'],
] as const;

function hint(text: Child, id?: string): Piece {
  return h('p.hint', { id }, text);
}

function describeDelivery({ at, outcome, status }: Delivery): string {
  const when = new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' });
  const answer = status === null ? 'no answer' : `HTTP ${status}`;
  const detail = outcome === 'sent' || outcome === 'not-allowed' ? '' : ` (${answer})`;
  return `The last alert ${OUTCOMES[outcome]}${detail}. ${when}`;
}

/** It is in the page before it has words, so that a screen reader hears them. */
function report(board: Switchboard, kind: Kind, last: Delivery | null | undefined): Child {
  const words = board.busy === kind ? 'One moment…' : last && describeDelivery(last);
  return [
    h('p.hint.delivery', { role: 'status', 'data-outcome': board.busy === kind ? undefined : last?.outcome }, words),
    board.trouble?.kind === kind && alertOf(board.trouble),
  ];
}

function testButton(board: Switchboard, kind: Kind): Piece {
  const label = kind === 'push' ? 'Send a test to this device' : 'Send a test to the webhook';
  return button('', 'Send a test', () => void board.test(kind), { 'aria-label': label });
}

function deviceSwitch(board: Switchboard, { pushKey, device }: AlertStatus): Child {
  const why = pushKey === null ? 'The operator of this server has not allowed push alerts.' : hindrance();
  const box = h('input', {
    type: 'checkbox',
    checked: device !== null,
    disabled: why !== null && device === null,
    'aria-describedby': 'device-alerts',
    on: { change: () => void board.switchDevice(device === null) },
  });
  return [
    h('label.sound', {}, box, 'Alert me on this device'),
    hint(why ?? 'When the table waits for you, even with this page closed.', 'device-alerts'),
    device && why === null && h('div.row', {}, testButton(board, 'push')),
    report(board, 'push', device?.last),
  ];
}

function webhookForm(board: Switchboard, { webhook, webhookHosts }: AlertStatus): Piece {
  const submit = submitted(async (read, form) => {
    const style = WEBHOOK_STYLES.find((each) => each === read('style'));
    if (await board.setWebhook(read('url').trim(), style)) form.reset();
  });
  const address = h('input', {
    name: 'url',
    type: 'url',
    required: true,
    maxlength: LONGEST_ALERT_URL,
    autocomplete: 'off',
    'aria-describedby': 'webhook-hosts',
  });
  return h(
    'form',
    { on: { submit } },
    labelled(webhook ? 'New webhook address' : 'Webhook address', address),
    hint(`It may lead to ${listOf(webhookHosts)}. Once saved, it is shown to nobody.`, 'webhook-hosts'),
    h(
      'div.row',
      {},
      labelled('Style', h('select', { name: 'style' }, choices(STYLES))),
      h('button', { type: 'submit', 'aria-label': 'Save the webhook' }, 'Save'),
    ),
  );
}

function describeWebhook({ webhook, webhookHosts }: AlertStatus, isHost: boolean): string {
  if (webhookHosts.length === 0) return 'Webhooks are off: the operator of this server has not allowed any.';
  if (webhook?.gone) return `The webhook at ${webhook.host} no longer exists. The host can set another.`;
  if (webhook) return `A channel at ${webhook.host} is told whom the table waits for. It learns no secrets.`;
  return `${isHost ? 'You' : 'The host'} can have a channel told whom the table waits for.`;
}

function webhookSection(board: Switchboard, status: AlertStatus, isHost: boolean): Piece {
  const { webhook, webhookHosts } = status;
  const allowed = webhookHosts.length > 0;
  async function remove(): Promise<void> {
    // The button goes, and would take the focus with it.
    if (await board.setWebhook(null)) document.getElementById('webhook-summary')?.focus();
  }
  const controls = [
    webhook &&
      h(
        'div.row',
        {},
        allowed && !webhook.gone && testButton(board, 'webhook'),
        button('.remove', 'Remove', () => void remove(), { 'aria-label': 'Remove the webhook' }),
      ),
    report(board, 'webhook', webhook?.last),
    allowed && webhookForm(board, status),
  ];
  return h(
    'details',
    {},
    h(
      'summary',
      { id: 'webhook-summary' },
      `Alerts in Discord or Slack: ${allowed && webhook?.gone === false ? 'on' : 'off'}`,
    ),
    h('div.webhook', {}, h('p.hint', { role: 'status' }, describeWebhook(status, isHost)), isHost && controls),
  );
}

/** Makes the panel's drawing function. The server is asked afresh when the panel comes into sight or the link changes. */
export function alertsPanel(visit: Visit): (inSight: boolean, isHost: boolean) => Piece {
  offerHomeScreen();
  const board = new Switchboard(visit);
  let seen = '';
  return (inSight, isHost) => {
    const sight = inSight && visit.seenAs === visit.token ? `${visit.token} ${isHost}` : '';
    // A busy board would drop the request, and draws again when it is free.
    if (sight !== seen && !board.busy) {
      seen = sight;
      if (sight !== '') void board.refresh();
    }
    const { status } = board;
    return h(
      'section.turn-alerts',
      { 'aria-label': 'Turn alerts' },
      status && [deviceSwitch(board, status), webhookSection(board, status, isHost)],
      board.trouble?.kind === 'status' && hint(`The settings of alerts could not be read. ${board.trouble.reason}`),
    );
  };
}
