import { type FactionId, factionName } from '../../shared/factions.ts';

import type { View } from '../../shared/view.ts';
import { glyph } from '../art/index.ts';
import { h, type Piece } from '../dom.ts';
import { button, factionEmblem, unseen } from '../parts.ts';
import type { Player } from './seats.ts';
import { awaitedFor, inStormOrder, victoryCount } from './standing.ts';

/** The seats at a glance, where there is no room for their column. Each opens that column. */
export function strip(view: View, open: boolean, toggle: () => void, players?: ReadonlyMap<FactionId, Player>): Piece {
  const chips = inStormOrder(view).map((faction) => {
    const { id, ally, handSize } = faction;
    const awaited = awaitedFor(view, id) !== null;
    const yours = id === view.seat?.faction;
    const standIn = players?.get(id)?.standIn !== undefined;
    const states = [yours && 'you', standIn && 'a bot stands in', awaited && 'to move'].filter(Boolean);
    const label = [
      h(
        'span.crest',
        {},
        factionEmblem(id),
        unseen(`${[factionName(id), ...states].join(', ')}: `),
        ally &&
          h('span.crest', { 'data-faction': ally }, factionEmblem(ally), unseen(`ally of ${factionName(ally)}, `)),
      ),
      victoryCount(faction),
      h('span.held', {}, glyph('cards'), unseen(', cards: '), handSize),
    ];
    const marks = { 'data-faction': id, 'data-awaited': awaited, 'data-yours': yours, 'data-stand-in': standIn };
    return button('.seat-chip', label, toggle, { key: id, title: factionName(id), 'aria-expanded': open, ...marks });
  });
  return h('div.strip', { role: 'group', 'aria-label': 'Seats at a glance' }, chips);
}
