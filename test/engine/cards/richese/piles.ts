import { gameOf } from '../../../../engine/games.ts';
import { Chance } from '../../../../engine/kernel/chance.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import { type SwapCounts, swapTest } from '../../../../engine/swap/swap-test.ts';
import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { type Table, takeFromBox } from '../../scenario.ts';

/** Arranges a discard pile, bottom card first. */
export function pileOf(...cards: CardId[]) {
  return (game: Game) => {
    game.state.treacheryDiscards = cards.map((card) => takeFromBox(game, card));
  };
}

/** Runs the swap test on a seat's next answer, and lists the kinds of secret that were dealt again. */
export function swappedBefore(table: Table, seat: FactionId, answer: Answer): string[] {
  const counts: SwapCounts = {};
  const chance = Chance.from('richese cards');
  const next = { seat, decision: table.decisionOf(seat), answer };
  for (let round = 0; round < 6; round++) swapTest(gameOf(table.state), next, chance, counts);
  return Object.keys(counts).filter((kind) => counts[kind]?.swapped);
}

/** Whether a card's id is anywhere in what a viewer sees or may read. */
export function isShown(table: Table, viewer: FactionId | null, card: CardId): boolean {
  const entries = table.log.filter(({ audience }) => !audience || audience.some((seat) => seat === viewer));
  return JSON.stringify([table.view(viewer), entries]).includes(`"${card}"`);
}
