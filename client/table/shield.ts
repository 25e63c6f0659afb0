import { CARDS, type CardId } from '../../shared/cards.ts';
import { FACTIONS, factionName } from '../../shared/factions.ts';
import { isLeaderId, LEADERS, type LeaderId } from '../../shared/leaders.ts';

import type { SeatView, View } from '../../shared/view.ts';
import { cardFace, glyph, leaderDisc } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { hiddenCards } from '../finale/hidden.ts';
import { factionTag, figure, noteList, unseen } from '../parts.ts';
import { moduleCard } from './effects.ts';
import { inspectable } from './inspectable.ts';
import { leaderState } from './seats.ts';

function shelf(name: string, label: Child, items: Piece[], empty: string): Piece {
  const body = items.length > 0 ? h('ul', {}, items) : h('p.hint', {}, empty);
  return h(`div.shelf.${name}`, {}, h('h3.eyebrow', {}, label), body);
}

function handCard(id: CardId): Piece {
  const title = `${CARDS[id].name}: ${CARDS[id].text}`;
  return h('li', {}, inspectable(`card:${id}`, cardFace(id), { title }));
}

/** A leader's disc over its name, or the card that stands in for one. */
function portrait(id: LeaderId | CardId, remark: string | null, dead = false): Piece {
  const [kind, art, name] = isLeaderId(id)
    ? ['leader', leaderDisc(id, 'small', dead), LEADERS[id].name]
    : ['card', h('span', { 'aria-hidden': true }, cardFace(id, 'mini')), CARDS[id].name];
  const title = [name, remark].filter(Boolean).join(', ');
  const content = [art, h('span.caption', {}, h('span', {}, name), remark && [' ', h('small', {}, remark)])];
  return h('li.portrait', { 'data-dead': dead }, inspectable(`${kind}:${id}`, content, { title }));
}

function ownLeader(leader: SeatView['leaders'][number], { faction }: SeatView): Piece {
  const { id, holder, owner, alive } = leader;
  const native = LEADERS[id].faction === faction;
  const heldAway = holder !== null && holder !== faction && native;
  const state = heldAway ? `held by ${factionName(holder)}` : (leaderState(leader) ?? (holder ? null : 'set aside'));
  const origin = !native && !LEADERS[id].extra && (owner === faction ? 'ghola' : 'captive');
  return portrait(id, [origin, state].filter(Boolean).join(', '), !alive);
}

/**
 * What only this seat knows. Its notes on the auction and the battle are shown with those. It is `roomy` where it has
 * the screen to itself.
 */
export function shield(view: View, roomy: boolean): Child {
  const { seat, factions } = view;
  const own = factions.find(({ id }) => id === seat?.faction);
  if (!seat || !own) return null;
  const notes = seat.notes.filter(({ area }) => area === 'table' || area === 'faction');
  const hand = seat.hand.map(handCard);
  const leaders = seat.leaders.map((leader) => ownLeader(leader, seat));
  const traitors = seat.traitors.map((id) => portrait(id, own.shownTraitors.includes(id) ? 'shown' : null));
  return h(
    'section.shield',
    { 'aria-label': 'Behind your shield', 'data-faction': seat.faction, tabindex: 0 },
    h(
      'div.purse',
      {},
      h('h2', {}, unseen('Your shield: '), inspectable(`faction:${seat.faction}`, factionTag(seat.faction))),
      h(
        'dl.figures',
        {},
        figure('Spice', [glyph('spice'), seat.spice], { 'data-spice': true }),
        seat.pledge > 0 && figure('You pledge', seat.pledge),
        seat.allyPledge > 0 && figure('Ally pledges', seat.allyPledge),
      ),
    ),
    shelf('hand', `Hand ${hand.length}/${own.handLimit}`, hand, 'No cards'),
    h(
      'div.retinue',
      {},
      shelf('leaders', 'Leaders', leaders, 'None.'),
      shelf('traitors', FACTIONS[seat.faction].traitors ?? 'Traitors', traitors, 'None yet.'),
      hiddenCards(seat, view).map((card) => moduleCard(card, roomy)),
    ),
    noteList(notes),
  );
}
