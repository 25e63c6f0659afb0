import type { FactionId } from '../../../../shared/factions.ts';
import { defineExcessDiscard } from '../../../cards/hand-limit.ts';
import { allianceEnded, sideOf } from '../../../core/alliances.ts';
import { excessCards, handLimit } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { afterBattle } from '../../../phases/battle/phase.ts';
import { battles } from '../../../phases/battle/state.ts';
import { cardBought } from '../../../phases/bidding/phase.ts';
import { occupierChanged, occupierOf, occupiersOf } from '../occupation.ts';

const WORLD = 'tupile';
/** The last step of CAL-1. */
const BATTLE_OVER = 14;

const chooseExcess = defineExcessDiscard('tupile.excess', 'HOM-61');

function shedExcess(game: Game, factions: readonly FactionId[]): void {
  for (const faction of factions) if (excessCards(game, faction) > 0) game.next(chooseExcess.ask(faction));
}

// The cards of a battle stay in the hand until it is over, and may be discarded anyway.
const limitFalls = defineStep<{ factions: FactionId[] }>('tupile.limit-falls', (game, { factions }) => {
  if (!battles(game).current) shedExcess(game, factions);
});

const checkHands = defineStep<{ factions: FactionId[] }>('tupile.check-hands', (game, { factions }) =>
  shedExcess(game, factions),
);

/** HOM-61. */
export const tupileHands: Plugin = [
  handLimit.add((game, limit, faction) => (occupiersOf(game, WORLD).includes(faction) ? limit + 1 : limit)),
  occupierChanged.add((game, { world, former }) => {
    if (world !== WORLD) return;
    const faction = occupierOf(game, WORLD);
    if (faction)
      game.log('HOM-61', '{faction} and any ally may each hold 1 more card.', { faction, use: 'hand-limit' });
    if (former) game.next(limitFalls({ factions: sideOf(game, former) }));
  }),
  allianceEnded.add((game, side) => {
    if (side.some((faction) => faction === occupierOf(game, WORLD))) game.next(limitFalls({ factions: [...side] }));
  }),
  afterBattle.add((game) => game.next(checkHands({ factions: [...game.order] })), BATTLE_OVER),
  // The limit may have fallen while the buyer's bid stood.
  cardBought.add((game, { buyer }) => game.next(checkHands({ factions: [buyer] })), LATE + 1),
];
