import type { FactionId } from '../../shared/factions.ts';
import type { FactionView, View } from '../../shared/view.ts';
import { glyph } from '../art/index.ts';
import { h, type Piece } from '../dom.ts';
import { unseen } from '../parts.ts';

export function inStormOrder({ factions, stormOrder }: View): FactionView[] {
  return factions.toSorted((one, other) => stormOrder.indexOf(one.id) - stormOrder.indexOf(other.id));
}

/** What the table waits for from a faction. In a secret pause nobody knows who has answered, so nobody is marked. */
export function awaitedFor({ waiting }: View, faction: FactionId): string | null {
  const known = waiting?.manner === 'open' || waiting?.manner === 'sealed';
  return known && waiting.factions.includes(faction) ? waiting.title : null;
}

export function victoryCount({ strongholds }: FactionView): Piece {
  return h('span.victory', {}, glyph('stronghold'), h('b', {}, strongholds.length), unseen(' strongholds'));
}
