import { expect, test } from 'vitest';
import { killLeader, leaderState, reviveLeader } from '../../../../engine/core/leaders.ts';
import { DUKE, giveDuke } from '../../../../engine/factions/duke/disc.ts';
import type { Game } from '../../../../engine/kernel/game.ts';
import { playTo } from '../../play-on.ts';
import { type Position, plan, scenario } from '../../scenario.ts';
import { dukeHolder } from '../homeworlds/powers/worlds.ts';

const E = 'ecaz';
const M = 'moritani';
const TAKE = 'nexus.take-duke';
const FIELD = { 'red-chasm:7': 2 };

const withMoritani = (game: Game) => giveDuke(game, M, { rule: 'DUK-4', endsWithTurn: true });
const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: [E, M, 'harkonnen', 'tleilaxu'],
    modules: ['nexus-cards'],
    nexusCards: { ecaz: E },
    phase: 'battle',
    forces: { ecaz: FIELD, moritani: FIELD },
    ...more,
  });

test('NEX-55 Ecaz takes him alive from Moritani, a captor, the Tanks or ghola service', () => {
  const captive = (game: Game) => {
    withMoritani(game);
    leaderState(game, DUKE).holder = 'harkonnen';
  };
  const places = [
    withMoritani,
    captive,
    (game: Game) => killLeader(game, DUKE),
    (game: Game) => reviveLeader(game, DUKE, 'tleilaxu'),
  ];
  for (const arrange of places) {
    const game = table({ arrange }).play(E, TAKE);
    expect([dukeHolder(game), game.isAlive(DUKE), game.spice(E)]).toEqual([E, true, 10]);
  }
});

test('NEX-55 he is set aside at the end of the turn, not after his battle', () => {
  const game = table({ through: 'mentat' }).play(E, TAKE).answer(E, plan(DUKE, 0)).answer(M, plan('lupino-ord', 0));
  expect(dukeHolder(playTo(game, 'moritani.place-terror'))).toBe(E);
  expect(dukeHolder(playTo(game))).toBeNull();
});

test('NEX-56 if he dies he stays in the Tanks', () => {
  const game = table({ through: 'mentat', hands: { moritani: ['crysknife'] } }).play(E, TAKE);
  game.answer(E, plan(DUKE, 0)).answer(M, plan('lupino-ord', 0, { weapon: 'crysknife' }));
  expect(playTo(game).isAlive(DUKE)).toBe(false);
});

test("NEX-56 his holder's sealed plan bars the card, and the refusal does not tell whether he is in it", () => {
  const [played, unplayed] = [DUKE, 'lupino-ord'].map((leader) =>
    table({ arrange: withMoritani }).answer(M, plan(leader, 0)).refused(E, {}, TAKE),
  );
  expect([played.rule, unplayed]).toEqual(['NEX-56', played]);
});

test('NEX-56 he cannot be taken from the Occupier of Ecaz', () => {
  const game = table({
    modules: ['homeworlds', 'nexus-cards'],
    phase: 'revival',
    forces: { ecaz: { tanks: 20 }, harkonnen: { 'planet-ecaz': 1 } },
  });
  expect([dukeHolder(game), game.refused(E, {}, TAKE).rule]).toEqual(['harkonnen', 'NEX-56']);
});

test('NEX-55 NEX-56 while Ecaz is occupied he can be taken from the Tanks, and is the Occupier’s after the turn', () => {
  const game = table({
    modules: ['homeworlds', 'nexus-cards'],
    through: 'mentat',
    forces: { ecaz: { ...FIELD, tanks: 18 }, moritani: FIELD, harkonnen: { 'planet-ecaz': 1 } },
    arrange: (game) => killLeader(game, DUKE),
  });
  game.play(E, TAKE).answer(E, plan(DUKE, 0)).answer(M, plan('lupino-ord', 0));
  expect(dukeHolder(playTo(game, 'moritani.place-terror'))).toBe(E);
  expect(dukeHolder(playTo(game))).toBe('harkonnen');
});

test('NEX-56 once the plans are public and the losses taken, a plan without him does not keep him', () => {
  const game = table({ arrange: withMoritani, hands: { ecaz: ['shield'] } });
  game.answer(E, plan('sanya-ecaz', 1, { defense: 'shield' })).answer(M, plan('lupino-ord', 0));
  expect(dukeHolder(playTo(game, 'battle.discard').play(E, TAKE))).toBe(E);
});
