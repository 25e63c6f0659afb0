import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { planPowers, plansRevealed } from '../../phases/battle/phase.ts';
import { sideDialing } from '../../phases/battle/state.ts';
import { needsSupport } from '../../phases/battle/strength.ts';
import { FREMEN } from './sheet.ts';

const power = new Power('fremen.free-support', {
  name: 'its full strength without spice',
  rule: 'FRE-18',
  lasts: 'battle',
});

export const freeSupport: Plugin = [
  power.listedFor(FREMEN),
  planPowers.add((game) => sideDialing(game, FREMEN) && [power.by(FREMEN)]),
  needsSupport.add((game, needs, faction) => needs && (faction !== FREMEN || power.isCancelled(game))),
  plansRevealed.add((game) => {
    if (sideDialing(game, FREMEN) && !power.isCancelled(game))
      game.log('FRE-18', '{faction} needs no spice support.', { faction: FREMEN });
  }),
];
