import { paymentMade } from '../../../core/payments.ts';
import { BANK, setAsideSpice } from '../../../core/spice.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { passiveHolder } from '../effects.ts';

const LEAST = 4;

const earned = new Mark('spice-banker-earned', 'phase');

/** SKL-24. The spice waits with the bribes, so it outlasts the leader (SKL-26). */
export const spiceBanker: Plugin = [
  paymentMade.add((game, { from, to, amount }) => {
    const faction = passiveHolder(game, 'spice-banker');
    if (!faction || faction === from || to !== BANK || amount < LEAST || earned.isSet(game)) return;
    earned.add(game);
    setAsideSpice(game, BANK, faction, 1);
    const template =
      'The Spice Banker of {faction} earns {amount} spice on the payment of {other}, for the Mentat Pause.';
    // The price may have been secret.
    game.reveal(null, 'SKL-24', template, { faction, other: from, amount: 1 });
  }),
];
