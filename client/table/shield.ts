import { CARD_KINDS, CARDS, type CardId } from '../../shared/cards.ts';
import { FACTIONS } from '../../shared/factions.ts';
import { LEADERS } from '../../shared/leaders.ts';
import type { View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag, figure, leaderTag, noteList } from '../parts.ts';
import { openCard } from './effects.ts';
import { leaderState } from './seats.ts';

function cardFace(id: CardId): Piece {
  const { name, role, kinds, text } = CARDS[id];
  const kind = kinds.map((each) => CARD_KINDS[each]).join(', ');
  return h('li.card', { 'data-role': role }, h('small', {}, kind), h('b', {}, name), h('p', {}, text));
}

function shelf(name: string, label: string, items: Piece[], empty: string): Piece {
  const body = items.length > 0 ? h('ul', {}, items) : h('p.hint', {}, empty);
  return h(`div.shelf.${name}`, {}, h('h3.eyebrow', {}, label), body);
}

/** What only this seat knows. Its notes on the auction and the battle are shown with those. */
export function shield({ seat, factions, moduleCards }: View): Child {
  if (!seat) return null;
  const shown = factions.find(({ id }) => id === seat.faction)?.shownTraitors ?? [];
  const leaders = seat.leaders.map((leader) => {
    const { id, holder } = leader;
    const heldAway = holder !== null && holder !== seat.faction && LEADERS[id].faction === seat.faction;
    const state = heldAway ? ['held by ', factionTag(holder)] : (leaderState(leader) ?? (holder ? null : 'set aside'));
    const captive =
      LEADERS[id].faction !== seat.faction &&
      !LEADERS[id].extra &&
      h('span.badge', {}, leader.owner === seat.faction ? 'ghola' : 'captive');
    return h(
      'li',
      { 'data-dead': !leader.alive },
      leaderTag(id),
      captive && [' ', captive],
      state && h('span.hint', {}, ' ', state),
    );
  });
  const notes = seat.notes.filter(({ area }) => area === 'table' || area === 'faction');
  const secretCards = seat.moduleCards.filter(
    ({ holder, face }) =>
      holder === seat.faction && !moduleCards.some((open) => open.holder === holder && open.face === face),
  );
  const traitors = seat.traitors.map((id) =>
    h('li', {}, leaderTag(id), shown.includes(id) && h('span.hint', {}, ' shown')),
  );
  return h(
    'section.shield',
    { 'aria-label': 'Behind your shield', 'data-faction': seat.faction, tabindex: 0 },
    h(
      'div.purse',
      {},
      h('h2', {}, factionTag(seat.faction)),
      h(
        'dl.figures',
        {},
        figure('Spice', seat.spice, { 'data-spice': true }),
        seat.pledge > 0 && figure('You pledge', seat.pledge),
        seat.allyPledge > 0 && figure('Ally pledges', seat.allyPledge),
      ),
    ),
    h(
      'div.secrets',
      {},
      shelf('hand', 'Hand', seat.hand.map(cardFace), 'No cards.'),
      secretCards.length > 0 && h('ul', {}, secretCards.map(openCard)),
      noteList(notes),
    ),
    shelf('leaders', 'Leaders', leaders, 'None.'),
    shelf('traitors', FACTIONS[seat.faction].traitors ?? 'Traitors', traitors, 'None yet.'),
  );
}
