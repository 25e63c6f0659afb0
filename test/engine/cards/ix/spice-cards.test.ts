import { expect, test } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { SHAI_HULUD, spiceDeck } from '../../../../engine/phases/spice-deck.ts';
import { type Position, scenario } from '../../scenario.ts';

const [CHASM, MESA, GAP, LAND, TROUT] = ['red-chasm:7', 'south-mesa:5', 'old-gap:10', 'broken-land:12', 'sandtrout'];
const blow = (cards: string[], more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'harkonnen'],
    modules: ['ix-cards'],
    phase: 'spice-blow',
    lastBlows: [CHASM],
    forces: { guild: { 'red-chasm:7': 3 } },
    spiceDeck: cards,
    ...more,
  });
const holding = (card: 'amal' | 'harvester' | 'thumper'): Partial<Position> => ({
  hands: { emperor: [card] },
  windows: true,
});

test('IXC-12 IXC-EX2 Amal takes half of all spice, rounded up', () => {
  const game = blow([MESA], { ...holding('amal'), spice: { emperor: 9, guild: 4, harkonnen: 1 } });
  game.react('emperor', { play: 'amal' });
  expect([game.spice('emperor'), game.spice('guild'), game.spice('harkonnen'), game.hand('emperor')]).toEqual([
    4,
    2,
    0,
    [],
  ]);
});

test('IXC-12 IXC-14 Amal comes before a Thumper worm, never after it', () => {
  const game = blow([MESA], { hands: { emperor: ['thumper'], guild: ['amal'] }, windows: true });
  game.react('emperor', { play: 'thumper' });
  expect(game.forces('guild', 'tanks')).toBe(3);
  game.refused('guild', { play: 'amal' });
});

test.each<[string[], Partial<Position>, Record<string, number>]>([
  [[MESA], { boardSpice: { [MESA]: 3 } }, { [MESA]: 23 }],
  [[MESA], { storm: 5 }, {}],
  [[TROUT, SHAI_HULUD, GAP], {}, { [GAP]: 24 }],
  [[MESA, GAP], { rules: 'advanced', lastBlows: [CHASM, LAND] }, { [MESA]: 20, [GAP]: 6 }],
])('IXC-13 IXC-18 Harvester doubles one card of %j', (cards, more, spice) => {
  const game = blow(cards, { ...holding('harvester'), ...more }).passWindows('spice-found');
  expect(game.react('emperor', { play: 'harvester' }).passWindows().view().spice).toEqual(spice);
});

test.each([
  [2, 3, false],
  [1, 0, true],
])('IXC-14 on turn %i a Thumper devours %i, and the blow goes on', (turn, lost, noNexus) => {
  const game = blow([MESA], { ...holding('thumper'), turn })
    .react('emperor', { play: 'thumper' })
    .passWindows();
  expect([game.forces('guild', 'tanks'), game.view().spice, game.waitingFor === 'test.halt']).toEqual([
    lost,
    { [MESA]: 10 },
    noNexus,
  ]);
});

test('IXC-16 IXC-17 IXC-EX3 Sandtrout ends alliances, and waits for a worm of the other pile', () => {
  const game = blow([TROUT, LAND, SHAI_HULUD, GAP], {
    rules: 'advanced',
    lastBlows: [MESA, CHASM],
    allies: [['emperor', 'guild']],
  });
  expect([game.view().spice, game.forces('guild', 'tanks'), game.waitingFor]).toEqual([
    { [LAND]: 8, [GAP]: 12 },
    0,
    'test.halt',
  ]);
  expect([gameOf(game.state).faction('guild').ally, spiceDeck(gameOf(game.state)).faceUp]).toEqual([null, []]);
});

test('IXC-18 a second worm acts as usual, and nothing is doubled', () => {
  const game = blow([TROUT, SHAI_HULUD, SHAI_HULUD, GAP]);
  expect([game.view().spice, game.forces('guild', 'tanks')]).toEqual([{ [GAP]: 6 }, 3]);
  expect(game.waitingFor).toMatch(/nexus/);
});

test('IXC-19 Sandtrout absorbs a Thumper, and is shuffled back on turn 1', () => {
  const game = blow([GAP], {
    ...holding('thumper'),
    arrange(table) {
      const deck = spiceDeck(table);
      deck.cards = deck.cards.filter((card) => card !== TROUT);
      deck.faceUp.push(TROUT);
    },
  });
  game.react('emperor', { play: 'thumper' }).passWindows();
  expect([game.view().spice, game.forces('guild', 'tanks')]).toEqual([{ [GAP]: 12 }, 0]);
  expect(spiceDeck(gameOf(blow([TROUT, GAP], { turn: 1, lastBlows: [] }).state)).cards).toContain(TROUT);
});
