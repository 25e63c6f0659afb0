import type { FactionId } from '../../../../shared/factions.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import type { GameState } from '../../../kernel/state.ts';
import { holdsNexusCard } from '../deck.ts';
import { type NexusEffect, playNexusCard } from '../play.ts';

export const SECRET_ALLY: NexusEffect = { card: 'emperor', role: 'secret-ally' };

const RULES = { revival: 'NXE-2', auction: 'NXE-13', 'seller-auction': 'NXE-17', 'fixed-price': 'NXE-18' };

/** One play of the Emperor's Secret Ally. */
export interface Use {
  turn: number;
  phase: GameState['phase'];
  faction: FactionId;
  effect: keyof typeof RULES;
  /** The forces revived, or the price not paid. */
  amount: number;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    emperorCard: { uses: Use[] };
  }
}

const record = defineSlice('emperorCard', () => ({ uses: [] }), { uses: 'public' });
/** Counts the uses in all and by their terms, so that neither the list nor the count can change alone. */
const tally = new Mark('emperor-card-used', 'game');

function termsOf({ turn, phase, faction, effect, amount }: Use): string {
  return [turn, phase, faction, effect, amount].join('/');
}

export function lastUse(game: Game): Use | undefined {
  return record(game).uses.at(-1);
}

/** Shows and discards the card, and records what it was spent on. */
export function spendSecretAlly(game: Game, faction: FactionId, effect: Use['effect'], amount: number): void {
  const use: Use = { turn: game.state.turn, phase: game.state.phase, faction, effect, amount };
  playNexusCard(game, faction, SECRET_ALLY, RULES[effect], effect);
  record(game).uses.push(use);
  tally.add(game);
  tally.add(game, termsOf(use));
}

function useFaults(game: Game): string[] {
  const { uses } = record(game);
  const terms = uses.map(termsOf);
  const isTallied =
    tally.count(game) === uses.length &&
    terms.every((each) => tally.count(game, each) === terms.filter((other) => other === each).length);
  // Bidding and Revival come after the turn's only draw.
  const isHeldAgain = uses.some(
    ({ turn, effect, faction }) =>
      turn === game.state.turn && effect !== 'fixed-price' && holdsNexusCard(game, faction),
  );
  return [
    ...(isTallied ? [] : ['The uses of the Emperor Nexus card do not agree with their count.']),
    ...(isHeldAgain ? ['A faction that has spent the Emperor Nexus card still holds one.'] : []),
  ];
}

export const secretAllyUses: Plugin = [record.handler, invariants.add(useFaults)];
