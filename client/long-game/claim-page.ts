/** What somebody sees who has been sent a handover link. */
import './claim-page.css';
import { seatPath, tablePath } from '../../shared/codes.ts';
import { readTable, type TableSnapshot } from '../../shared/sync.ts';
import { type Child, coalesced, h, render, submitted } from '../dom.ts';
import { connectionBanner, deadEnd, topBar } from '../frame.ts';
import { forgetSeat, savedName, savedSeats, saveName, saveSeat } from '../memory.ts';
import { connect } from '../net/dial.ts';
import { alertOf, button, factionTag, labelled, nameInput, theirText } from '../parts.ts';
import { type Claim, endClaim } from './claim.ts';

const CUT_SHORT = 'This handover link is not whole. Copy all of it, or ask for a new one.';

export function openClaim(root: Element, code: string, { key, token }: Claim): void {
  const changed = coalesced(draw);
  let snapshot: TableSnapshot | null = null;
  let refusal = key ? null : CUT_SHORT;
  let sending = false;
  let leaving = false;
  const line = connect(
    `/api/games/${code}/join`,
    { token },
    {
      onState(state) {
        snapshot = readTable(state);
        // The state is the proof, since the reply may have been lost.
        const seat = snapshot?.table.seats.find(({ id }) => id === snapshot?.you);
        if (!seat) return changed();
        saveName(seat.name);
        leave(seatPath(code, token));
      },
      onStatus: changed,
    },
  );

  function leave(path: string): void {
    if (leaving) return;
    leaving = true;
    endClaim(code);
    history.replaceState(null, '', path);
    location.reload();
  }

  async function claim(name: string): Promise<void> {
    if (sending) return;
    sending = true;
    refusal = null;
    changed();
    saveSeat(code, token);
    const problem = await line.command('claim-seat', { key, name });
    if (!problem || leaving) return;
    forgetSeat(code, token);
    sending = false;
    refusal = problem.message;
    changed();
  }

  function offer({ table }: TableSnapshot): Child {
    const own = savedSeats().find((seat) => seat.code === code && seat.held)?.held;
    const seats = table.seats.map(({ name, faction }) =>
      h('li', {}, faction && factionTag(faction), ' ', theirText(name)),
    );
    return h(
      'form.panel',
      { on: { submit: submitted((read) => void claim(read('name'))) } },
      h('p.eyebrow', {}, 'You are offered a seat at'),
      h('h1', {}, theirText(table.title)),
      h('ul.company', { 'aria-label': 'At the table' }, seats),
      h(
        'p',
        {},
        'You take over the sender’s faction as it stands, with its hand, private chat and notes. The link works once.',
      ),
      own &&
        h(
          'p.hint',
          {},
          'This browser has played here as ',
          theirText(own.name),
          '. If you made the link, send it on: using it here spends it.',
        ),
      key && labelled('Your name', nameInput(savedName())),
      alertOf(refusal ? { reason: refusal } : null),
      h(
        'div.answers',
        {},
        button('', own ? 'Go to the table' : 'Just watch', () => leave(tablePath(code))),
        key && h('button.primary', { type: 'submit', 'aria-disabled': sending }, 'Take the seat'),
      ),
    );
  }

  function draw(): void {
    const { state } = line;
    const page = h('main.page.claim', {}, snapshot ? offer(snapshot) : h('p.hint', {}, 'Finding the table…'));
    render(root, connectionBanner(state), state.status === 'refused' ? deadEnd(state.cause) : [topBar(), page]);
  }

  document.title = 'Take over a seat · Sietch';
  draw();
}
