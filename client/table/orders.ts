/** The panel of standing orders, and the shortcuts to them. */
import { type FactionId, factionName } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import { bidLimit, type Orders, type WindowTopic } from '../../shared/orders.ts';
import type { DecisionPrompt, View } from '../../shared/view.ts';
import { type Child, h, type Piece, submitted } from '../dom.ts';
import { isStill } from '../notices.ts';
import { button, factionTag, picker } from '../parts.ts';
import type { Visit } from './visit.ts';

const TREATMENTS = { ask: 'Ask me', hold: 'Hold', pass: 'Pass' } as const;
type Switch = { [Name in keyof Orders]: Orders[Name] extends boolean ? Name : never }[keyof Orders];

function withItems<Item>(list: readonly Item[], items: readonly Item[], present: boolean): Item[] {
  const others = list.filter((item) => !items.includes(item));
  return present ? [...others, ...new Set(items)] : others;
}

function treat(visit: Visit, topics: readonly string[], treatment: keyof typeof TREATMENTS): void {
  const { waivedTopics, heldTopics } = visit.orders;
  void visit.order({
    waivedTopics: withItems(waivedTopics, topics, treatment === 'pass'),
    heldTopics: withItems(heldTopics, topics, treatment === 'hold'),
  });
}

function tickBox(label: Child, checked: boolean, set: (checked: boolean) => void): Piece {
  const input = h('input', { type: 'checkbox', checked, on: { change: () => set(!checked) } });
  return h('div.flag', {}, h('label.option', {}, input, h('span', {}, label)));
}

function topicRow({ topic, title }: WindowTopic, visit: Visit): Piece {
  const { heldTopics, waivedTopics } = visit.orders;
  const now = heldTopics.includes(topic) ? 'hold' : waivedTopics.includes(topic) ? 'pass' : 'ask';
  const select = picker(TREATMENTS, now, (treatment) => treat(visit, [topic], treatment));
  return h('label.topic', { key: topic }, h('span', {}, title), select);
}

function topicGroup(faction: FactionId | null, topics: readonly WindowTopic[], visit: Visit): Piece {
  const { waivedRivals, waivedTopics, heldTopics } = visit.orders;
  const count = topics.filter(({ topic }) => waivedTopics.includes(topic) || heldTopics.includes(topic)).length;
  const waived = faction !== null && waivedRivals.includes(faction);
  const summary = [waived && 'passed', count > 0 && `${count} set`].filter(Boolean).join(', ');
  return h(
    'details',
    { key: faction ?? 'table' },
    h('summary', {}, faction ? factionTag(faction) : 'Other moments', h('span.hint', {}, ' ', summary)),
    faction &&
      tickBox(`Do not ask me about ${factionName(faction)}`, waived, (on) =>
        visit.order({ waivedRivals: withItems(waivedRivals, [faction], on) }),
      ),
    topics.map((topic) => topicRow(topic, visit)),
  );
}

export function ordersPanel(view: View, visit: Visit): Child {
  if (visit.snapshot?.table.closed) return h('p.hint', {}, 'The table is closed, so no order will act.');
  const topics = visit.snapshot?.standing?.topics ?? [];
  function toggle(name: Switch, label: string): Piece {
    return tickBox(label, visit.orders[name], (on) => visit.order({ [name]: on }));
  }
  const groups = [...view.factions.map(({ id }) => id), null].map((faction) =>
    topicGroup(
      faction,
      topics.filter((topic) => topic.faction === faction),
      visit,
    ),
  );
  return [
    h('p.hint', {}, 'Only you see your standing orders. They act while you are away, whatever cards you hold.'),
    toggle('claimCharity', 'Claim CHOAM Charity'),
    toggle('freeRevivals', 'Take my free revivals'),
    toggle('readyInRevival', 'Take them and be ready in Revival'),
    toggle('doneInNexus', 'Be done in every Nexus'),
    h('h3.eyebrow', {}, 'Chances to react'),
    toggle('holdAll', 'Hold every countdown that I am asked about'),
    groups,
  ];
}

export function windowShortcut({ about }: DecisionPrompt, visit: Visit): Child {
  const topics = about.map(({ topic }) => topic);
  return button('.waive', 'Do not ask me about this again', () => treat(visit, topics, 'pass'));
}

function orderInWords(limit: number, forTheRest: boolean): string {
  if (limit > 0) return `You bid up to ${limit} on this card${forTheRest ? ', and pass on the rest' : ''}.`;
  return forTheRest ? 'You pass for the rest of the auction.' : 'You pass on this card.';
}

export function auctionShortcuts(view: View, visit: Visit): Child {
  const { auction, turn, seat } = view;
  const own = view.factions.find(({ id }) => id === seat?.faction);
  if (!auction || auction.won || !own || own.handSize >= own.handLimit || isStill(visit.snapshot?.table)) return null;
  const limit = bidLimit(visit.orders, view);
  if (limit !== null) {
    return h(
      'div.bid-orders',
      { key: 'given' },
      h('p', {}, orderInWords(limit, visit.orders.passAuction === turn)),
      button('', 'Withdraw order', () => visit.order({ bid: null, passAuction: null })),
    );
  }
  const card = auction.number;
  const submit = submitted((read) => visit.order({ bid: { turn, card, upTo: Number(read('upTo')) } }));
  const range = { min: 1, max: LIMITS.orderedBid, required: true };
  return h(
    'form.bid-orders',
    { key: `card ${card}`, 'aria-label': 'Standing orders', on: { submit } },
    h('span.hint', { 'aria-hidden': true }, 'Or leave an order:'),
    !auction.lot?.oneBid &&
      h(
        'span.up-to',
        {},
        h('button', { type: 'submit' }, 'Bid up to'),
        h('input', { name: 'upTo', type: 'number', inputmode: 'numeric', 'aria-label': 'Most to bid', ...range }),
      ),
    button('', 'Pass on this card', () => visit.order({ bid: { turn, card, upTo: 0 } })),
    button('', 'Pass for the rest of the auction', () => visit.order({ bid: null, passAuction: turn })),
  );
}
