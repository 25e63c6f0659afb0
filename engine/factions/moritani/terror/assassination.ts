import { LEADERS } from '../../../../shared/leaders.ts';
import { heldLeaders, killLeader } from '../../../core/leaders.ts';
import { BANK, transferSpice } from '../../../core/spice.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';

/** MOR-9. */
export const assassination: Plugin = [
  terrorEffects.add({
    face: 'assassination',
    strike(game, { entrant }) {
      const held = heldLeaders(game, entrant);
      if (held.length === 0) {
        game.reveal(null, 'MOR-9', '{faction} has no leader to lose.', { faction: entrant });
        return;
      }
      const victim = game.chance.pick(held);
      const { id: leader } = victim;
      const amount = LEADERS[leader].strength;
      game.reveal(null, 'MOR-9', '{leader} is assassinated, and {faction} gains {amount} spice.', {
        faction: MORITANI,
        leader,
        amount,
      });
      victim.veil = null;
      killLeader(game, leader);
      transferSpice(game, BANK, MORITANI, amount);
    },
  }),
];
