import { expect, test } from 'vitest';
import { gameOf } from '../../../engine/games.ts';
import { SHAI_HULUD, spiceDeck } from '../../../engine/phases/spice-deck.ts';
import { from, type Position, scenario } from '../scenario.ts';

const CHASM = 'red-chasm:7';
const MESA = 'south-mesa:5';

function blow(cards: string[], more: Partial<Position> = {}) {
  const factions: Position['factions'] = ['emperor', 'guild', 'fremen'];
  return scenario({ factions, phase: 'spice-blow', lastBlows: [CHASM], spiceDeck: cards, ...more });
}

test('BLO-1 a territory card adds its spice to the marked space, and ends the blow', () => {
  const game = blow([MESA, SHAI_HULUD], { boardSpice: { [MESA]: 3 } });
  expect(game.view().spice).toEqual({ [MESA]: 13 });
  expect(game.view().decks).toMatchObject({ spice: 19, lastBlows: [MESA] });
  expect(game.waitingFor).toBe('test.halt');
});

test('BLO-1 no spice is placed when the marked space is in storm', () => {
  expect(blow([MESA], { storm: 5 }).view().spice).toEqual({});
  expect(blow([MESA], { storm: 5 }).view().decks.lastBlows).toEqual([MESA]);
  expect(blow([MESA], { storm: 4 }).view().spice).toEqual({ [MESA]: 10 });
});

test('BLO-2 on turn 1 worms are set aside and shuffled back, with no Nexus', () => {
  const game = blow([SHAI_HULUD, SHAI_HULUD, MESA], { turn: 1, lastBlows: [] });
  expect(game.waitingFor).toBe('test.halt');
  expect(game.view().spice).toEqual({ [MESA]: 10 });
  const { cards } = spiceDeck(gameOf(game.state));
  expect([cards.length, cards.filter((card) => card === SHAI_HULUD).length]).toEqual([20, 6]);
});

test('BLO-3 the worm devours every space of the latest territory, storm or not', () => {
  const game = blow([SHAI_HULUD, CHASM], {
    lastBlows: [MESA],
    storm: 4,
    boardSpice: { [MESA]: 10 },
    forces: { emperor: { 'south-mesa:4': 2, 'south-mesa:6': 3, 'tueks-sietch:5': 1 }, guild: { [MESA]: 4 } },
  });
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([5, 4]);
  expect(game.view().spice).toEqual({ [CHASM]: 8 });
});

test('BLO-4 BLO-5 BLO-EX1 two worms devour once, and one Nexus follows the spice', () => {
  const game = blow([SHAI_HULUD, SHAI_HULUD, MESA], {
    turn: 4,
    boardSpice: { [CHASM]: 5 },
    forces: { guild: { [CHASM]: 3 }, emperor: { [MESA]: 2 } },
  });
  expect(game.waitingFor).toBe('nexus.done');
  expect(game.view().spice).toEqual({ [MESA]: 10 });
  expect([game.forces('guild', 'tanks'), game.forces('emperor', 'tanks')]).toEqual([3, 0]);
  expect(game.ready().waitingFor).toBe('test.halt');
});

test('BLO-5 STO-9 ALL-6 the Fremen ride after the Nexus, to neither the storm nor a new ally', () => {
  const game = blow([SHAI_HULUD, MESA], { storm: 10, forces: { fremen: { [CHASM]: 3 }, guild: { 'carthag:11': 1 } } });
  game.play('guild', 'nexus.propose', { faction: 'fremen' }).play('fremen', 'nexus.accept').ready();
  const forces = from(CHASM, 3);
  expect(game.refused('fremen', { to: 'arrakeen:10', forces }).rule).toBe('STO-9');
  expect(game.refused('fremen', { to: 'carthag:11', forces }).rule).toBe('ALL-6');
  expect(game.answer('fremen', { to: MESA, forces }).forces('fremen', MESA)).toBe(3);
});

test('BLO-7 an empty deck is rebuilt from all the discards, and the latest territory is remembered', () => {
  const games = Array.from({ length: 12 }, (_, index) =>
    blow([], {
      seed: `reshuffle ${index}`,
      forces: { guild: { [CHASM]: 3 } },
      arrange(game) {
        const { cards, piles } = spiceDeck(game);
        piles[0]?.cards.unshift(...cards.splice(0));
      },
    }),
  );
  for (const game of games) {
    const { cards, piles } = spiceDeck(gameOf(game.state));
    const worms = piles[0]?.cards.filter((card) => card === SHAI_HULUD).length ?? 0;
    expect(cards).toHaveLength(20 - worms);
    expect(game.forces('guild', 'tanks')).toBe(worms > 0 ? 3 : 0);
  }
  expect(games.some((game) => game.waitingFor === 'nexus.done')).toBe(true);
});
