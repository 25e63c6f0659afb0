import { EARLY, type Plugin } from '../../../kernel/hooks.ts';
import { collect, harvested } from '../../../phases/collection.ts';
import { beneficiaryOf } from '../occupants.ts';

const ORGIZ = 'orgiz-processing-station';

/** DIS-33 and DIS-34. Of several collectors in a territory, the first in storm order pays. */
export const orgiz: Plugin = [
  harvested.add((game, hauls) => {
    const faction = beneficiaryOf(game, ORGIZ);
    if (!faction) return;
    const tolled = new Set<string>();
    for (const haul of hauls) {
      const { faction: other, territory: place } = haul;
      if (other === faction || haul.amount === 0 || tolled.has(place)) continue;
      tolled.add(place);
      // Allies who divide a haul divide what is left of it.
      haul.amount -= 1;
      collect(game, other, -1, 'desert');
      collect(game, faction, 1);
      const template = '{faction} takes {amount} spice for {from} out of what {other} collects in {place}.';
      game.log('DIS-33', template, { faction, other, place, from: ORGIZ, amount: 1 });
    }
  }, EARLY),
];
