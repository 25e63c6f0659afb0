import { expect, test } from 'vitest';
import { tech } from '../../../../../engine/modules/tech-tokens.ts';
import { type Position, scenario } from '../../../scenario.ts';

const [A, C, T, H, U] = ['arrakeen:10', 'carthag:11', 'sietch-tabr:14', 'habbanya-sietch:17', 'tueks-sietch:5'];
const at = (...places: string[]) => Object.fromEntries(places.map((place) => [place, 1]));
const pause = (forces: Position['forces'], more: Partial<Position> = {}) =>
  scenario({
    factions: ['ecaz', 'atreides', 'emperor'],
    allies: [['ecaz', 'atreides']],
    phase: 'mentat',
    forces,
    ...more,
  }).view();

test('ECA-39 a shared stronghold counts once, and Ecaz controls it', () => {
  const { result, factions } = pause({ ecaz: at(A, C), atreides: at(A, C, T) });
  expect(result).toBeNull();
  expect(factions.map(({ strongholds }) => strongholds.length)).toEqual([2, 1, 0]);
  expect(pause({ ecaz: at(A, C), atreides: at(A, T, H) }).result).toMatchObject({ rule: 'VIC-2' });
});

test('ECA-39 VIC-6 shared strongholds are those of Ecaz in the last count', () => {
  const { result } = pause({ ecaz: at(A, C), atreides: at(A, C), emperor: at(T) }, { turn: 10 });
  expect(result).toMatchObject({ winners: ['ecaz', 'atreides'], rule: 'VIC-6' });
});

test('ECA-40 three shared strongholds win, unless an enemy is in one', () => {
  const forces = { ecaz: at(A, C, T), atreides: at(A, C, T) };
  expect(pause(forces).result).toMatchObject({ winners: ['ecaz', 'atreides'], rule: 'ECA-40' });
  expect(pause({ ...forces, emperor: at(T) }).result).toBeNull();
});

test('ECA-40 Tech Tokens do not stand in for the third, and a rival that they bring to its target shares the win', () => {
  const holding = (faction: 'ecaz' | 'emperor'): Partial<Position> => ({
    modules: ['tech-tokens'],
    arrange(game) {
      tech(game).owners = { heighliners: faction, 'axlotl-tanks': faction, 'spice-production': faction };
    },
  });
  expect(pause({ ecaz: at(A, C), atreides: at(A, C) }, holding('ecaz')).result).toBeNull();
  const { result } = pause({ ecaz: at(A, C, T), atreides: at(A, C, T), emperor: at(H, U) }, holding('emperor'));
  expect(result?.winners).toEqual(['ecaz', 'atreides', 'emperor']);
});

const lastTurn: Partial<Position> = { factions: ['ecaz', 'fremen', 'guild', 'richese'], turn: 10 };

test('ECA-41 Ecaz in the sietches spoils the Fremen victory only if it is not their ally', () => {
  const forces = { ecaz: at(T, H) };
  expect(pause(forces, { ...lastTurn, allies: [['ecaz', 'fremen']] }).result?.rule).toBe('FRE-8');
  expect(pause(forces, { ...lastTurn, allies: [] }).result?.winners).toEqual(['guild']);
});

test("RIC-3 FRE-8 Richese in Tuek's Sietch denies the Fremen victory, and Ecaz does not", () => {
  expect(pause({ richese: at(U) }, { ...lastTurn, allies: [] }).result?.winners).toEqual(['guild']);
  expect(pause({ ecaz: at(U) }, { ...lastTurn, allies: [] }).result?.winners).toEqual(['fremen']);
});
