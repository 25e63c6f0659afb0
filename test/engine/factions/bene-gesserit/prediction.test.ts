import { expect, test } from 'vitest';
import { foretold } from '../../../../engine/factions/bene-gesserit/prediction.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { newGame, type Position, scenario } from '../../scenario.ts';

const three = { 'arrakeen:10': 1, 'carthag:11': 1, 'sietch-tabr:14': 1 };
const winners = (faction: FactionId, turn: number, more: Partial<Position>) =>
  scenario({
    factions: ['bene-gesserit', 'harkonnen', 'emperor'],
    phase: 'mentat',
    turn: 6,
    arrange: (game) => {
      foretold(game).made = { faction, turn };
    },
    ...more,
  }).view().result?.winners;

test('BEN-2 the prediction is secret, precedes the deal, and names another faction and a turn from 1 to 10', () => {
  const game = newGame({ factions: ['bene-gesserit', 'harkonnen', 'emperor'] });
  expect(game.view('bene-gesserit').seat).toMatchObject({ hand: [], traitors: [] });
  expect(game.options('bene-gesserit', 'faction')).toEqual(['harkonnen', 'emperor']);
  for (const turn of [0, 11]) game.refused('bene-gesserit', { faction: 'emperor', turn });
  game.answer('bene-gesserit', { faction: 'emperor', turn: 10 });
  expect(game.story('bene-gesserit').join()).toContain('Emperor wins on turn 10');
  expect(JSON.stringify([game.view('emperor'), game.story('emperor')])).not.toContain('wins on turn');
});

test('BEN-EX1 BEN-3 only the right faction on the right turn gives the win', () => {
  const allied: Partial<Position> = {
    allies: [['harkonnen', 'emperor']],
    forces: { harkonnen: three, emperor: { 'tueks-sietch:5': 1 } },
  };
  expect(winners('harkonnen', 6, allied)).toEqual(['bene-gesserit']);
  expect(winners('harkonnen', 5, allied)).toEqual(['harkonnen', 'emperor']);
  expect(winners('emperor', 6, { forces: { harkonnen: three } })).toEqual(['harkonnen']);
});

test('BEN-3 it wins alone even over its own ally, and can win normally', () => {
  expect(
    winners('harkonnen', 6, {
      allies: [['harkonnen', 'bene-gesserit']],
      forces: { harkonnen: three, 'bene-gesserit': { 'tueks-sietch:5': 1 } },
    }),
  ).toEqual(['bene-gesserit']);
  expect(winners('harkonnen', 2, { forces: { 'bene-gesserit': three } })).toEqual(['bene-gesserit']);
});

test.each(['guild', 'fremen'] as const)('BEN-3 the last-turn win of %s never fulfils it', (faction) => {
  const last: Partial<Position> = {
    factions: ['bene-gesserit', faction, 'emperor'],
    turn: 10,
    allies: [[faction, 'emperor']],
  };
  for (const predicted of [faction, 'emperor'] as const)
    expect(winners(predicted, 10, last)).toEqual([faction, 'emperor']);
});
