import type { FactionId } from '../../../../shared/factions.ts';
import { lookThroughRow, rowLookDiverted } from '../../../factions/ixians/row-look.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { occupierOf } from '../occupation.ts';

const WORLD = 'ix';

const look = defineStep<{ faction: FactionId }>('ix.row-look', (game, { faction }) => {
  game.log('HOM-53', '{faction} looks at the cards for auction, as the Occupier of {place}.', {
    faction,
    place: WORLD,
  });
  lookThroughRow(game, faction);
});

/** HOM-53. */
export const ixRowLook: Plugin = [
  rowLookDiverted.add((game, usual) => {
    const faction = occupierOf(game, WORLD);
    return faction ? look({ faction }) : usual;
  }),
];
