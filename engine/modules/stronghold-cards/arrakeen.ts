import type { FactionId } from '../../../shared/factions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { planNotes, supportFromBank } from '../../phases/battle/plan-rules.ts';
import { supportPaid } from '../../phases/battle/settle.ts';
import { sideWithCard } from './holders.ts';

const FREE_SUPPORT = 2;

function isHolder(game: Game, faction: FactionId): boolean {
  return sideWithCard(game, 'arrakeen')?.faction === faction;
}

/** STR-5. */
export const arrakeen: Plugin = [
  supportFromBank.add((game, spice, faction) => spice + (isHolder(game, faction) ? FREE_SUPPORT : 0)),
  planNotes.add((game, { faction }) =>
    isHolder(game, faction)
      ? [`Arrakeen's card: the bank pays the first ${FREE_SUPPORT} spice of your support.`]
      : undefined,
  ),
  supportPaid.add((game, { buyer: faction, fromBank: amount }) => {
    if (amount > 0 && isHolder(game, faction))
      game.log('STR-5', 'The bank pays {amount} spice of the support of {faction}.', { faction, amount });
  }),
];
