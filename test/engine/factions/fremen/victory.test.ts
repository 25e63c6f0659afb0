import { expect, test } from 'vitest';
import { type Position, scenario } from '../../scenario.ts';

const result = (forces: Position['forces'], turn = 10) =>
  scenario({
    factions: ['fremen', 'bene-gesserit', 'guild', 'atreides', 'harkonnen', 'emperor'],
    phase: 'mentat',
    turn,
    allies: [['fremen', 'bene-gesserit']],
    forces,
  }).view().result;

test('FRE-8 Fremen and their ally win the last turn without being in the sietches', () => {
  expect(result({ guild: { 'tueks-sietch:5': 1 } })).toMatchObject({
    winners: ['fremen', 'bene-gesserit'],
    rule: 'FRE-8',
  });
  expect(result({}, 9)).toBeNull();
});

test.each([
  ['bene-gesserit', 'sietch-tabr:14'],
  ['guild', 'habbanya-sietch:17'],
  ['atreides', 'tueks-sietch:5'],
  ['harkonnen', 'tueks-sietch:5'],
  ['emperor', 'tueks-sietch:5'],
])('FRE-8 %s in %s denies the win', (faction, place) => {
  expect(result({ [faction]: { [place]: 1 } })?.winners).toEqual(['guild']);
});
