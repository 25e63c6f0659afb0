import { FACTIONS } from '../../shared/factions.ts';
import type { Scene } from '../../shared/replay.ts';
import type { PublicView, SeatView } from '../../shared/view.ts';
import { glyph } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { captives, hiddenCards } from '../finale/hidden.ts';
import { cardTag, factionTag, leaderTag, spoken, unseen } from '../parts.ts';

function row(label: string, items: Child[]): Child {
  const list = items.map((item) => h('dd', {}, ' ', item));
  return items.length > 0 && h('div', { key: label }, h('dt.eyebrow', {}, label), list);
}

function openShield(seat: SeatView, view: PublicView): Piece {
  const { faction, spice, hand, traitors, notes } = seat;
  const known = notes.filter(({ area }) => area === 'table' || area === 'faction');
  return h(
    'li',
    { key: faction, 'data-faction': faction },
    h('h3', {}, factionTag(faction), h('span.wealth', {}, glyph('spice'), spice, unseen(' spice'))),
    h(
      'dl',
      {},
      row('Hand', hand.length > 0 ? hand.map(cardTag) : ['No cards']),
      row(FACTIONS[faction].traitors ?? 'Traitors', traitors.map(leaderTag)),
      row(
        'Captives',
        captives(seat).map(({ id }) => leaderTag(id)),
      ),
      row(
        'Face down',
        hiddenCards(seat, view).map(({ title }) => title),
      ),
      row('Knows', known.map(spoken)),
    ),
  );
}

/** What lies behind every shield, small enough to stand under the map. */
export function openShields({ view, seats }: Scene): Piece {
  return h(
    'section.shield.open-shields',
    { 'aria-label': 'Behind every shield', tabindex: 0 },
    h(
      'ul',
      {},
      seats.map((seat) => openShield(seat, view)),
    ),
  );
}
