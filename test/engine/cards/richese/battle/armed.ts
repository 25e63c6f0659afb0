import type { CardId } from '../../../../../shared/cards.ts';
import { duel, seal } from '../../../phases/duel.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';

export type Cards = Partial<Record<'weapon' | 'defense', CardId>>;
export const CHASM = 'red-chasm:7';

/** Seven of the Emperor's forces attack six of the Guild's, with the Richese cards in play. */
export const table = (more: Partial<Position> = {}) =>
  duel({ factions: ['emperor', 'guild', 'richese'], modules: ['ix-cards', 'ecaz-cards'], ...more });

/** Caid (3) dials 4, and Staban Tuek (5) dials 1. */
export const revealed = (emperor: Cards, guild: Cards, more: Partial<Position> = {}) =>
  seal(
    table({ hands: { emperor: Object.values(emperor), guild: Object.values(guild) }, ...more }).passWindows(),
    plan('caid', 4, emperor),
    plan('staban-tuek', 1, guild),
  );

export const alive = (game: Table) => [game.isAlive('caid'), game.isAlive('staban-tuek')];

export function totals(game: Table) {
  const { battle, lastBattle } = game.view();
  const { aggressor, defender } = (battle?.outcome ? battle : lastBattle) ?? {};
  return [aggressor?.total, defender?.total];
}
