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

export function victoryCount({ victory: { held, needed }, ally }: FactionView): Piece {
  const words = `${held} of the ${needed} strongholds needed to win${ally ? ', with its ally' : ''}`;
  const reach = held >= needed ? 'reached' : held === needed - 1 ? 'near' : undefined;
  return h(
    'span.victory',
    { title: words, 'data-reach': reach },
    glyph('stronghold'),
    h('span', { 'aria-hidden': true }, h('b', {}, held), `/${needed}`),
    unseen(words),
  );
}
