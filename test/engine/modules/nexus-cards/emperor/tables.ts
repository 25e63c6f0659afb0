import { expect } from 'vitest';
import { gameOf } from '../../../../../engine/games.ts';
import { Chance } from '../../../../../engine/kernel/chance.ts';
import { type SwapCounts, swapTest } from '../../../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const [F, G, H] = ['fremen', 'guild', 'harkonnen'] as const;
export const REVIVAL = 'nexus.emperor-revival';
export const PAYMENT = 'auction.payment';
export const WITH_CARD = { with: 'emperor-card' };

/** Fremen hold the Emperor card, and the Guild another. */
const HELD = {
  factions: [F, G, H],
  modules: ['nexus-cards'],
  nexusCards: { fremen: 'emperor', guild: 'choam' },
} satisfies Partial<Position>;

/** The position of NXE-EX1. */
export const TANKS: Position = {
  ...HELD,
  rules: 'advanced',
  phase: 'revival',
  spice: { fremen: 2 },
  forces: { fremen: { tanks: { ordinary: 6, fedaykin: 2 }, 'sietch-tabr:14': { ordinary: 7, fedaykin: 1 } } },
};

export const AUCTION: Position = {
  ...HELD,
  phase: 'bidding',
  spice: { fremen: 9 },
  treacheryDeck: ['lasgun', 'kulon', 'snooper', 'crysknife'],
};

export const tanks = (more: Partial<Position> = {}) => scenario({ ...TANKS, ...more });

/** The opener bids, and the others pass. */
export function winFirst(game: Table, bid: Answer): Table {
  game.answer(game.waitingOn[0], bid);
  for (let left = game.state.stormOrder.length - 1; left > 0; left--) game.pass();
  return game;
}

export const won = (more: Partial<Position> = {}, bid: Answer = { amount: 6 }) =>
  winFirst(scenario({ ...AUCTION, ...more }), bid);

export function cardOf(game: Table, seat: FactionId) {
  return game.state.slices.nexusCards?.held.find(({ holder }) => holder === seat)?.card;
}

/** All that these viewers can see and read. */
export function seenBy(game: Table, ...viewers: (FactionId | null)[]) {
  return viewers.map((viewer) => [game.view(viewer), game.story(viewer)]);
}

/** Runs the swap test before each of these answers, and checks that the Nexus cards were really dealt again. */
export function expectNoLeak(game: Table, answers: [seat: FactionId, answer: Answer, offer?: string][]): void {
  const counts: SwapCounts = {};
  for (const [seat, answer, offer] of answers) {
    const action = { seat, decision: offer ?? game.decisionOf(seat), answer };
    for (const seed of ['one', 'two', 'three'])
      swapTest(gameOf(structuredClone(game.state)), action, Chance.from(seed), counts);
  }
  expect(counts['nexus-card'].swapped).toBeGreaterThan(0);
}
