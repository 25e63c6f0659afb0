import { expect, test } from 'vitest';
import { gameOf } from '../../../engine/games.ts';
import { SHAI_HULUD, spiceDeck } from '../../../engine/phases/spice-deck.ts';
import { from, newGame, type Position, scenario } from '../scenario.ts';

const CHASM = 'red-chasm:7';
const MESA = 'south-mesa:5';
const GAP = 'old-gap:10';
const FLAT = 'the-great-flat:15';

const advanced = (phase: Position['phase'], more: Partial<Position> = {}) =>
  scenario({ rules: 'advanced', factions: ['emperor', 'guild', 'harkonnen'], phase, ...more });
const blows = (cards: string[], more: Partial<Position> = {}) =>
  advanced('spice-blow', { lastBlows: [CHASM, MESA], spiceDeck: cards, ...more });
const camps = { emperor: { [CHASM]: 2 }, guild: { [MESA]: 3 } };

test('SET-10 SET-8 the Bene Gesserit place after the Fremen, and before any card is dealt', () => {
  const game = newGame({ rules: 'advanced', factions: ['bene-gesserit', 'fremen'] });
  game.answer('bene-gesserit', { faction: 'fremen', turn: 4 });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: String(game.options(seat, 'traitor')[0]) });
  expect(game.waitingOn).toEqual(['fremen']);
  game.answer('fremen', { ordinary: from('sietch-tabr:14', 10) });
  expect([game.waitingOn, game.hand('fremen')]).toEqual([['bene-gesserit'], []]);
  game.answer('bene-gesserit', { to: 'sietch-tabr:14' });
  expect([game.view().turn, game.hand('fremen').length]).toEqual([1, 1]);
});

test('BLO-6 a turn has two blows, each on its own pile', () => {
  const game = blows([GAP, FLAT]);
  expect(game.view().spice).toEqual({ [GAP]: 6, [FLAT]: 10 });
  expect(game.view().decks).toMatchObject({ spice: 17, lastBlows: [GAP, FLAT] });
});

test("BLO-6 BLO-3 a worm of blow B appears at pile B's territory, not at the spice just placed", () => {
  const game = blows([GAP, SHAI_HULUD, FLAT], { forces: camps });
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([0, 3]);
  expect(game.view().spice).toEqual({ [GAP]: 6, [FLAT]: 10 });
  expect(game.ready().waitingFor).toBe('test.halt');
});

test('BLO-6 BLO-5 blow A, its Nexus and its ride end before blow B and a second Nexus', () => {
  const game = blows([SHAI_HULUD, GAP, SHAI_HULUD, FLAT], {
    factions: ['emperor', 'guild', 'fremen'],
    forces: { ...camps, fremen: { [CHASM]: 4 } },
  });
  expect([game.waitingFor, game.view().spice]).toEqual(['nexus.done', { [GAP]: 6 }]);
  game.ready();
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([2, 0]);
  game.answer('fremen', { to: 'carthag:11', forces: from(CHASM, 4) });
  expect([game.waitingFor, game.forces('guild', 'tanks')]).toEqual(['nexus.done', 3]);
  expect(game.ready().waitingFor).toBe('test.halt');
});

test('BLO-6 BLO-2 on turn 1 the worms of both blows are set aside until the phase ends', () => {
  const game = blows([SHAI_HULUD, GAP, SHAI_HULUD, FLAT], { turn: 1, lastBlows: [] });
  expect(game.waitingFor).toBe('test.halt');
  expect(game.view().decks).toMatchObject({ spice: 19, lastBlows: [GAP, FLAT] });
});

test('BLO-6 BLO-7 a deck that runs out between the blows is rebuilt from both piles', () => {
  const game = blows([GAP], {
    arrange(table) {
      const { cards, piles } = spiceDeck(table);
      piles[0]?.cards.unshift(...cards.splice(0, cards.length - 1));
    },
  });
  const { cards, piles } = spiceDeck(gameOf(game.state));
  expect(piles[0]).toEqual({ cards: [], last: GAP });
  expect(cards.length + (piles[1]?.cards.length ?? 0)).toBe(21);
});

test('ATR-4 Atreides sees one spice card, even with two blows', () => {
  const seen = (second: string) => {
    const game = advanced('shipment', { factions: ['atreides', 'guild'], spiceDeck: [GAP, second] });
    return JSON.stringify([game.view('atreides'), game.story('atreides')]);
  };
  expect(seen(FLAT)).toContain('Old Gap');
  expect(seen(FLAT)).toBe(seen(MESA));
});

test('SHP-6 a shipment is paid and placed, then comes the flip, the free force and the move', () => {
  const game = advanced('shipment', {
    factions: ['emperor', 'bene-gesserit'],
    forces: { 'bene-gesserit': { 'carthag:11': 3 } },
  }).answer('emperor', { to: 'carthag:11', forces: from('reserves', 4) });
  expect([game.waitingFor, game.spice('emperor'), game.forces('emperor', 'carthag')]).toEqual([
    'bene-gesserit.flip',
    6,
    4,
  ]);
  expect(game.answer('bene-gesserit').waitingFor).toBe('bene-gesserit.accompany');
  expect(game.answer('bene-gesserit', { to: 'carthag:11' }).waitingFor).toBe('shipment.move');
});

test.each([
  [{ 'arrakeen:10': 1 }, 2],
  [{ 'carthag:11': 9 }, 2],
  [{ 'tueks-sietch:5': 1 }, 1],
  [{ 'arrakeen:10': 1, 'carthag:11': 1, 'tueks-sietch:5': 1 }, 5],
  [{ 'sietch-tabr:14': 1, 'habbanya-sietch:17': 1 }, 0],
])('COL-2 forces in %j bring %i spice', (emperor, income) => {
  const game = advanced('collection', { forces: { emperor } });
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([10 + income, 10]);
  expect(advanced('collection', { forces: { emperor }, rules: 'basic' }).spice('emperor')).toBe(10);
});

test('COL-2 COL-3 enemies under the storm each get the income, and advisors none', () => {
  const game = advanced('collection', {
    factions: ['emperor', 'guild', 'bene-gesserit'],
    storm: 10,
    forces: {
      emperor: { 'arrakeen:10': 1 },
      guild: { 'arrakeen:10': 5 },
      'bene-gesserit': { 'arrakeen:10': { advisor: 2 } },
    },
  });
  expect([game.spice('emperor'), game.spice('guild'), game.spice('bene-gesserit')]).toEqual([12, 12, 10]);
});

test('COL-EX1 COL-4 SEC-1 board spice comes first, then the income, both in public', () => {
  const game = advanced('collection', {
    forces: { harkonnen: { 'carthag:11': 1, [MESA]: 3 } },
    boardSpice: { [MESA]: 10 },
  });
  expect([game.spice('harkonnen'), game.view().spice]).toEqual([21, { [MESA]: 1 }]);
  expect(game.story().slice(-2)).toEqual([
    expect.stringContaining('collects 9'),
    expect.stringContaining('gains 2 spice from Carthag'),
  ]);
});
