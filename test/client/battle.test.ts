import { expect, test } from 'vitest';
import { arithmetic } from '../../client/table/battle.ts';
import { kwisatz } from '../../engine/factions/atreides/kwisatz-haderach.ts';
import { plan, scenario } from '../engine/scenario.ts';

function sums(weapon: 'none' | 'chaumas') {
  const game = scenario({
    rules: 'advanced',
    factions: ['atreides', 'tleilaxu'],
    phase: 'battle',
    forces: { atreides: { 'carthag:11': 4 }, tleilaxu: { 'carthag:11': 4 } },
    hands: { tleilaxu: ['chaumas'] },
    arrange: (table) => Object.assign(kwisatz(table), { losses: 7 }),
  });
  game.pass('atreides').answer('atreides', plan('gurney-halleck', 3, { 'kwisatz-haderach': '1' }));
  const sealed = game.view().battle;
  const { battle, lastBattle } = game
    .answer('tleilaxu', plan('zoal', 0.5, { weapon }))
    .pass()
    .view();
  const fought = battle ?? lastBattle;
  return [sealed?.aggressor, fought?.aggressor, fought?.defender].map((side) => side && arithmetic(side));
}

test("the sum on show is the engine's own, and there is none before the result", () => {
  expect(sums('none')).toEqual([null, '3 dialed + 4 leader + 2 Kwisatz Haderach =', '0.5 dialed + 4 leader =']);
  expect(sums('chaumas')).toEqual([null, '3 dialed + 0 leader =', '0.5 dialed + 4 leader =']);
});
