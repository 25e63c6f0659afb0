import { expect, test } from 'vitest';
import { easyBot } from '../../../engine/bots/easy/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { seatAccess } from '../../../engine/seat-access.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { cacheFirst, market, SILENT } from '../factions/richese/auctions/market.ts';
import { type Position, scenario, type Table } from '../scenario.ts';

const [A, E, F, G, H, R] = ['atreides', 'emperor', 'fremen', 'guild', 'harkonnen', 'richese'] as const;
const SAND = { 'red-chasm:7': 3 };
const SEEDS = ['one', 'two', 'three'];

const table = (position: Position) => scenario({ modules: ['nexus-cards'], windows: true, ...position });

/** Easy bots play the position out. */
function playOut(game: Table, seed: string): Table {
  const bot = easyBot(Chance.from(seed));
  while (game.waitingFor && game.waitingFor !== 'test.halt') {
    const action = bot.act(seatAccess(game.state, game.waitingOn[0]));
    if (!action) throw new Error('The bot did not act.');
    game.play(action.seat, action.decision, action.answer);
  }
  return game;
}

const played = (position: Position, seed: string) => playOut(table({ seed, ...position }), seed);

const CHANCES: [string, Position][] = [
  ['NEX-33', { factions: [G, A], phase: 'shipment', spice: { guild: 4 }, nexusCards: { guild: G } }],
  ['NEX-34', { factions: [H, A], phase: 'shipment', spice: { harkonnen: 1 }, nexusCards: { harkonnen: G } }],
  ['NEX-52', { factions: [H, A], phase: 'shipment', spice: { harkonnen: 1 }, nexusCards: { harkonnen: R } }],
  [
    'NEX-53',
    {
      factions: ['ecaz', E, H],
      phase: 'bidding',
      allies: [['ecaz', E]],
      forces: { ecaz: SAND, emperor: SAND },
      nexusCards: { harkonnen: 'ecaz' },
    },
  ],
  [
    'NEX-55',
    { factions: ['ecaz', H], phase: 'battle', forces: { ecaz: SAND, harkonnen: SAND }, nexusCards: { ecaz: 'ecaz' } },
  ],
  [
    'NXE-18',
    {
      factions: [R, H],
      rules: 'advanced',
      phase: 'bidding',
      spice: { richese: 3 },
      hands: { richese: ['karama'] },
      nexusCards: { richese: E },
    },
  ],
  [
    'NXE-19',
    {
      factions: [H, E],
      rules: 'advanced',
      phase: 'shipment',
      through: 'battle',
      spice: { emperor: 15, harkonnen: 0 },
      forces: {
        harkonnen: Object.fromEntries(
          ['arrakeen:10', 'carthag:11', 'sietch-tabr:14', 'habbanya-sietch:17', 'tueks-sietch:5'].map((at) => [at, 1]),
        ),
      },
      nexusCards: { emperor: E },
    },
  ],
];

test.each(CHANCES)('%s the easy bot takes its chance', (rule, position) => {
  for (const seed of SEEDS) expect(played(position, seed).log.map((entry) => entry.rule)).toContain(rule);
});

test('NXE-17 the easy bot outbids the table for a cache card that will cost it nothing', () => {
  for (const seed of SEEDS) {
    const game = cacheFirst(
      market({ factions: [H, G, R], modules: ['nexus-cards'], nexusCards: { harkonnen: E } }),
      SILENT,
    );
    expect(playOut(game, seed).log.map(({ rule }) => rule)).toContain('NXE-17');
  }
});

const wormTurn = (card: FactionId): Position => ({
  factions: [F, A, H, G],
  phase: 'spice-blow',
  allies: [[A, H]],
  lastBlows: ['red-chasm:7'],
  spiceDeck: ['shai-hulud', 'old-gap:10'],
  forces: { fremen: { 'the-great-flat:15': 3 } },
  nexusCards: { fremen: card, guild: G },
});

test('NEX-23 the easy bot hooks a worm in an empty territory', () => {
  expect(played(wormTurn(F), 'one').log.map(({ rule }) => rule)).toContain('NEX-23');
});

test('NEX-2 the easy bot keeps a card that it can use, and its own Cunning through any offer of alliance', () => {
  for (const seed of SEEDS) {
    const held = played(wormTurn(R), seed).state.slices.nexusCards?.held;
    expect(held).toEqual([
      { holder: F, card: R },
      { holder: G, card: G },
    ]);
  }
});

test('NEX-2 the easy bot swaps a card that it cannot use', () => {
  const position: Position = { ...wormTurn(R), factions: [E, A, H], forces: {}, nexusCards: { emperor: E } };
  expect(played(position, 'one').story()).toContain('Emperor discards its Nexus card and draws another.');
});

const rulesOf = (position: Position) => played(position, 'one').log.map(({ rule }) => rule);

test('NXE-2 NXE-13 the easy bot with many dead keeps the Emperor card for Revival', () => {
  const uses = (tanks: number) => {
    const forces = { harkonnen: { tanks } };
    const rules = rulesOf({
      factions: [H, A],
      phase: 'bidding',
      through: 'revival',
      forces,
      nexusCards: { harkonnen: E },
    });
    return ['NXE-2', 'NXE-13'].filter((rule) => rules.includes(rule));
  };
  expect([uses(0), uses(8)]).toEqual([['NXE-13'], ['NXE-2']]);
});

test('NEX-25 the easy bot with forces on sand keeps the Fremen card for a worm', () => {
  const revives = (place: string) =>
    rulesOf({
      factions: [H, A],
      phase: 'revival',
      forces: { harkonnen: { tanks: 5, [place]: 3 } },
      nexusCards: { harkonnen: F },
    }).includes('NEX-26');
  expect([revives('carthag:11'), revives('red-chasm:7')]).toEqual([true, false]);
});

test('NEX-48 the easy bot sells a Worthless card', () => {
  const position: Position = {
    factions: [H, A],
    phase: 'collection',
    hands: { harkonnen: ['kulon'] },
    nexusCards: { harkonnen: 'choam' },
  };
  expect(played(position, 'one').story()).toContain('Harkonnen takes 2 spice from the bank.');
});
