import { LEADERS } from '../../../../shared/leaders.ts';
import { heldLeaders, killAtRandom } from '../../../core/leaders.ts';
import { BANK, transferSpice } from '../../../core/spice.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';

/** MOR-9. */
export const assassination: Plugin = [
  terrorEffects.add({
    face: 'assassination',
    strike(game, { entrant }) {
      const held = heldLeaders(game, entrant).map(({ id }) => id);
      killAtRandom(game, entrant, held, 'MOR-9', (leader) => {
        const amount = LEADERS[leader].strength;
        game.reveal(null, 'MOR-9', '{leader} is assassinated, and {faction} gains {amount} spice.', {
          faction: MORITANI,
          leader,
          amount,
        });
        transferSpice(game, BANK, MORITANI, amount);
      });
    },
  }),
];
