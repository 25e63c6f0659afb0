import { expect, test } from 'vitest';
import { tech } from '../../../../engine/modules/tech-tokens.ts';
import { newGame, type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const position: Position = {
  factions: ['choam', 'fremen', 'bene-gesserit'],
  phase: 'charity',
  spice: { choam: 0, fremen: 0, 'bene-gesserit': 5 },
};

test('CHO-1 CHOAM starts with 2 spice, 20 forces in reserve, a hand limit of 5 and Inflation', () => {
  const game = newGame({ factions: ['choam', 'emperor'] });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: game.options(seat, 'traitor')[0] });
  expect([game.spice('choam'), game.forces('choam', 'reserves')]).toEqual([2, 20]);
  expect(game.view().factions.map(({ handLimit }) => handLimit)).toEqual([5, 4]);
  expect(game.view().notes.find(({ topic }) => topic === 'inflation')?.facts.text).toBe('Inflation is unused');
});

test('CHO-3 CHO-4 CHOAM collects 2 for each faction and pays all charity, the standing one too', () => {
  const game = scenario({ ...position, rules: 'advanced' });
  expect([game.spice('choam'), game.spice('bene-gesserit')]).toEqual([4, 7]);
  game.refused('choam');
  game.answer('fremen').pass();
  expect([game.spice('choam'), game.spice('fremen')]).toEqual([2, 2]);
});

test('CHO-5 the bank covers what CHOAM cannot pay', () => {
  const game = scenario(position);
  game.play('choam', 'deal.propose', { with: ['bene-gesserit'], terms: 'Peace', bribe: 'to-bene-gesserit', amount: 5 });
  game.play('bene-gesserit', 'deal.answer', { reply: 'accept' }).answer('fremen').pass();
  expect([game.spice('choam'), game.spice('fremen')]).toEqual([0, 2]);
  expect(game.story()).toContain('The bank pays the other 1.');
});

test("CHO-36 CHO-5 after Karama there is no income, and the bank pays every claim, CHOAM's too", () => {
  const game = scenario({ ...position, rules: 'advanced', hands: { fremen: ['karama'] }, windows: true });
  expect(game.view('fremen').seat?.decisions[0]?.about.map(({ topic }) => topic)).toEqual([
    'choam.charity',
    'bene-gesserit.charity',
  ]);
  cancel(game, 'fremen', 'choam.charity').ready();
  expect(position.factions.map((faction) => game.spice(faction))).toEqual([2, 2, 7]);
});

test("TEC-6 CHOAM's income sets off no Spice Production, but a claim that it pays does", () => {
  const start = () =>
    scenario({
      ...position,
      modules: ['tech-tokens'],
      arrange: (game) => {
        tech(game).owners = { 'spice-production': 'bene-gesserit' };
      },
    });
  expect(start().pass().spice('bene-gesserit')).toBe(5);
  expect(start().answer('fremen').pass().spice('bene-gesserit')).toBe(6);
});
