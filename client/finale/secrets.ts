import { FACTIONS } from '../../shared/factions.ts';
import { placeName } from '../../shared/names.ts';
import type { TableSeat } from '../../shared/table.ts';
import type { SeatView, View } from '../../shared/view.ts';
import { cardFace } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag, leaderTag, ruleTag, spoken, theirText } from '../parts.ts';
import { moduleCard } from '../table/effects.ts';
import { captives, hiddenCards, hiddenTokens } from './hidden.ts';

function shelf(label: string, items: Child[], empty?: string): Child {
  const list = items.map((item) => h('li', {}, item));
  const body = list.length > 0 ? h('ul', {}, list) : empty;
  return body && h('div', { key: label, 'data-shelf': label }, h('dt.eyebrow', {}, label), h('dd', {}, body));
}

function unshielded(seat: SeatView, view: View, player: TableSeat | undefined): Piece {
  const { faction } = seat;
  const { ally, shownTraitors = [] } = view.factions.find(({ id }) => id === faction) ?? {};
  const won = view.result?.winners.includes(faction);
  const hand = seat.hand.map((id) => h('button', { type: 'button', 'data-inspect': `card:${id}` }, cardFace(id)));
  const traitors = seat.traitors.map((id) => [
    leaderTag(id),
    shownTraitors.includes(id) && h('span.hint', {}, ' shown'),
  ]);
  const held = captives(seat).map(({ id }) => leaderTag(id));
  const tokens = hiddenTokens(seat, view).map(({ title, place }) => [h('b', {}, title), ` in ${placeName(place)}`]);
  const notes = seat.notes.map((note) => [spoken(note), ' ', ruleTag(note.rule)]);
  return h(
    'li.unshielded',
    { key: faction, 'data-faction': faction, 'data-won': won },
    h(
      'header',
      {},
      h('h4', {}, factionTag(faction), won && h('span.badge.you', {}, 'winner')),
      h('p.hint', {}, player && theirText(player.name), ally && [' · allied with ', factionTag(ally)]),
      h('p.hoard', {}, h('b', {}, seat.spice), ' spice'),
    ),
    h(
      'dl',
      {},
      shelf('Hand', hand, 'No cards.'),
      shelf(FACTIONS[faction].traitors ?? 'Traitors', traitors, 'None.'),
      shelf('Captives', held),
      shelf(
        'Face-down cards',
        hiddenCards(seat, view).map((card) => moduleCard(card)),
      ),
      shelf('Face-down tokens it knew', tokens),
      shelf('Secret knowledge', notes),
    ),
  );
}

/** Winners first. */
export function secrets(seats: readonly SeatView[], view: View, players: readonly TableSeat[]): Piece {
  const won = ({ faction }: SeatView): number => Number(view.result?.winners.includes(faction));
  const playerOf = (seat: SeatView): TableSeat | undefined => players.find(({ faction }) => faction === seat.faction);
  const ranked = seats.toSorted((one, other) => won(other) - won(one));
  return h(
    'ul.all-secrets',
    {},
    ranked.map((seat) => unshielded(seat, view, playerOf(seat))),
  );
}
