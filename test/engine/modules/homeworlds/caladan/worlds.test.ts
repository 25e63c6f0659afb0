import { expect, test } from 'vitest';
import { deploymentRefusal } from '../../../../../engine/core/arrivals.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { scenario } from '../../../scenario.ts';
import { A, field, OFFER, playTo, won } from './victories.ts';

const HALT = 'test.halt';
const AT_HOME = { atreides: { tanks: 8 }, emperor: { caladan: 2 } };

test('CAL-11 on a foreign Homeworld the force joins the visitors', () => {
  const game = won({ forces: { atreides: { kaitain: 5 }, emperor: { tanks: 18 } } });
  expect([game.waitingFor, game.options(A, 'to')]).toEqual([OFFER, ['kaitain']]);
  game.answer(A);
  expect(['kaitain', 'caladan', 'reserves'].map((place) => game.forces(A, place))).toEqual([3, 14, 14]);
});

test("CAL-11 HOM-14 no force is deployed to an ally's Homeworld, or beside an ally's visitors", () => {
  const forces = { guild: { kaitain: 1 } };
  const { state } = scenario(field({ factions: [A, 'emperor', 'guild', 'fremen'], allies: [[A, 'guild']], forces }));
  const rules = ['junction', 'kaitain', 'southern-hemisphere'].map(
    (id) => deploymentRefusal(gameOf(state), A, id)?.rule,
  );
  expect(rules).toEqual(['HOM-14', 'HOM-17', undefined]);
});

test('CAL-12 a win on Caladan itself gives no offer, and makes no counter', () => {
  const game = won({ forces: AT_HOME });
  expect([game.view().lastBattle?.outcome?.winner, game.waitingFor, game.forces(A, 'caladan')]).toEqual([A, HALT, 9]);
});

test('CAL-3 natives who survive an explosion have won nothing', () => {
  const game = won(
    { forces: AT_HOME, hands: { atreides: ['lasgun'], emperor: ['shield'] } },
    { weapon: 'lasgun' },
    { defense: 'shield' },
  );
  expect(playTo(game, OFFER, HALT).waitingFor).toBe(HALT);
  expect(game.forces(A, 'caladan')).toBe(10);
});
