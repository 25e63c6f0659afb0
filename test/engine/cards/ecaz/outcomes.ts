import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { duel, seal } from '../../phases/duel.ts';
import { type Position, plan, type Table } from '../../scenario.ts';

export const REI = 'reinforcements';
export const HAW = 'harass-and-withdraw';
export const CHASM = 'red-chasm:7';
export const SLOTS = ['weapon', 'defense'] as const;

export const battle = (hand: CardId[], more: Partial<Position> = {}) =>
  duel({ modules: ['ix-cards', 'ecaz-cards'], hands: { emperor: hand }, ...more });

/** The Emperor's forces on the board, in reserves and in the Tanks. */
export const pieces = (game: Table) => ['red-chasm', 'reserves', 'tanks'].map((at) => game.forces('emperor', at));

const CALLERS: Record<string, FactionId[]> = { own: ['emperor'], opposing: ['guild'], mutual: ['emperor', 'guild'] };

/** Caid (3) dials 2 of 7 with the card, against Master Bewt (3), and the battle ends as named. */
export function settle(card: CardId, slot: string, ending: string, rules: Position['rules']) {
  const game = battle([], {
    rules,
    hands: { emperor: [card], guild: ['lasgun', 'shield'] },
    traitors: { emperor: ['master-bewt'], guild: ['caid'] },
  });
  const dialed = (leader: string, dial: number, cards: Record<string, string>) =>
    plan(leader, dial, rules === 'advanced' ? { ...cards, support: dial } : cards);
  const theirs: Record<string, string> = ending === 'explosion' ? { weapon: 'lasgun', defense: 'shield' } : {};
  seal(game, dialed('caid', 2, { [slot]: card }), dialed('master-bewt', ending === 'loss' ? 5 : 1, theirs));
  for (const seat of CALLERS[ending] ?? []) game.answer(seat);
  return game.waitingFor === 'battle.traitor' ? game.pass() : game;
}
