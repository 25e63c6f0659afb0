import { expect, test } from 'vitest';
import { gameOf } from '../../../engine/games.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { type Position, scenario, type Table } from '../scenario.ts';

const ARRAKEEN = { 'arrakeen:10': 1 };
const CARTHAG = { 'carthag:11': 1 };
const TUEKS = { 'tueks-sietch:5': 1 };
const TABR = { 'sietch-tabr:14': 1 };
const HABBANYA = { 'habbanya-sietch:17': 1 };
const THREE = { ...ARRAKEEN, ...CARTHAG, ...TUEKS };

function pause(position: Partial<Position>) {
  return scenario({ factions: ['emperor', 'harkonnen', 'atreides'], phase: 'mentat', ...position });
}

function winners(game: Table) {
  return game.view().result?.winners.toSorted() ?? null;
}

/** A Mentat Pause at which the Bene Gesserit have predicted this. */
function foretold(faction: FactionId, turn: number, position: Partial<Position>) {
  return pause({
    factions: ['emperor', 'harkonnen', 'bene-gesserit'],
    arrange: ({ state }) => Object.assign(state.slices, { prediction: { made: { faction, turn } } }),
    ...position,
  });
}

test('VIC-1 nobody wins before the Mentat Pause', () => {
  const game = pause({ phase: 'battle', through: 'collection', forces: { emperor: THREE } });
  expect(winners(game)).toBeNull();
  expect([winners(game.resume()), game.waitingOn, game.offers('emperor')]).toEqual([['emperor'], [], []]);
});

test('VIC-2 the view counts strongholds toward victory, for allies together', () => {
  const counts = (game: Table) => game.view().factions.map(({ victory }) => `${victory.held}/${victory.needed}`);
  const forces = { emperor: { ...ARRAKEEN, ...CARTHAG }, harkonnen: TUEKS, atreides: TABR };
  expect(counts(pause({ forces }))).toEqual(['2/3', '1/3', '1/3']);
  expect(counts(pause({ forces, allies: [['emperor', 'harkonnen']] }))).toEqual(['3/4', '3/4', '1/3']);
  expect(counts(pause({ factions: ['emperor', 'harkonnen'], forces: { emperor: THREE } }))).toEqual(['3/4', '0/4']);
});

test('VIC-1 with no winner the next turn begins, even for a faction with nothing left', () => {
  const game = pause({ turn: 9, forces: { emperor: { tanks: 20 } }, spice: { emperor: 0 } }).resume();
  expect(game.view()).toMatchObject({ turn: 10, phase: 'storm', result: null });
  expect(game.waitingOn).toContain('emperor');
});

test('VIC-1 VIC-8 bribes are collected before victory is checked', () => {
  const game = pause({ phase: 'collection', forces: { emperor: THREE } });
  game.play('harkonnen', 'deal.propose', { with: ['emperor'], terms: 'Mercy', bribe: 'to-emperor', amount: 3 });
  game.play('emperor', 'deal.answer', { reply: 'accept' });
  expect(game.spice('emperor')).toBe(10);
  game.resume();
  expect([game.spice('emperor'), gameOf(game.state).faction('emperor').bribes, winners(game)]).toEqual([
    13,
    0,
    ['emperor'],
  ]);
});

const allies: Position['allies'] = [['emperor', 'atreides']];

test.each<[string, Partial<Position>, FactionId[] | null]>([
  ['two are too few', { forces: { emperor: { ...ARRAKEEN, ...CARTHAG, 'polar-sink': 1 } } }, null],
  ['three win alone', { forces: { emperor: THREE } }, ['emperor']],
  ['three are too few with two players', { factions: ['emperor', 'guild'], forces: { emperor: THREE } }, null],
  [
    'four win with two players',
    { factions: ['emperor', 'guild'], forces: { emperor: { ...THREE, ...TABR } } },
    ['emperor'],
  ],
  ['three are too few for an allied faction', { allies, forces: { emperor: THREE } }, null],
  ['four between allies win', { allies, forces: { emperor: THREE, atreides: TABR } }, ['atreides', 'emperor']],
  ['four of one ally win for both', { allies, forces: { emperor: { ...THREE, ...TABR } } }, ['atreides', 'emperor']],
])('VIC-2 strongholds: %s', (_name, position, expected) => {
  expect(winners(pause(position))).toEqual(expected);
});

test.each<[string, Partial<Position>, FactionId[] | null]>([
  [
    'shared with an enemy counts for neither',
    { forces: { emperor: THREE, harkonnen: { ...CARTHAG, ...TABR, ...HABBANYA } } },
    null,
  ],
  ['held alone counts', { forces: { emperor: THREE } }, ['emperor']],
  ['held by two allies does not count twice', { allies, forces: { emperor: THREE, atreides: CARTHAG } }, null],
  [
    'held by two allies counts once',
    { allies, forces: { emperor: THREE, atreides: { ...CARTHAG, ...TABR } } },
    ['atreides', 'emperor'],
  ],
])('VIC-3 a stronghold under storm that is %s', (_name, position, expected) => {
  expect(winners(pause({ storm: 11, ...position }))).toEqual(expected);
});

const both: FactionId[] = ['emperor', 'harkonnen', 'guild', 'fremen'];

test.each<[string, Partial<Position>, FactionId[]]>([
  ['a stronghold victory comes first', { factions: both, forces: { emperor: THREE } }, ['emperor']],
  ['then the Fremen condition', { factions: both, allies: [['fremen', 'emperor']] }, ['emperor', 'fremen']],
  [
    'then the Guild',
    { factions: both, allies: [['guild', 'harkonnen']], forces: { emperor: TABR } },
    ['guild', 'harkonnen'],
  ],
  [
    'then the Fremen',
    { factions: ['emperor', 'harkonnen', 'fremen'], allies: [['fremen', 'harkonnen']], forces: { emperor: TABR } },
    ['fremen', 'harkonnen'],
  ],
  ['then the most strongholds', { forces: { emperor: TABR } }, ['emperor']],
])('VIC-5 on the last turn %s', (_name, position, expected) => {
  expect(winners(pause({ turn: 10, ...position }))).toEqual(expected);
});

test('VIC-6 allies do not add their counts', () => {
  const forces = { emperor: ARRAKEEN, atreides: CARTHAG, harkonnen: { ...TABR, ...TUEKS } };
  expect(winners(pause({ turn: 10, allies, forces }))).toEqual(['harkonnen']);
});

test("VIC-6 a winner's ally wins too", () => {
  const forces = { emperor: { ...ARRAKEEN, ...CARTHAG }, harkonnen: TABR };
  expect(winners(pause({ turn: 10, allies, forces }))).toEqual(['atreides', 'emperor']);
});

test('VIC-6 if nobody controls a stronghold, all are tied', () => {
  expect(winners(pause({ turn: 10 }))).toEqual(['atreides', 'emperor', 'harkonnen']);
});

test('VIC-7 only a prediction of both the faction and the turn replaces a stronghold win', () => {
  const position = { turn: 4, forces: { emperor: THREE } };
  expect(winners(foretold('emperor', 4, position))).toEqual(['bene-gesserit']);
  expect(winners(foretold('emperor', 5, position))).toEqual(['emperor']);
  expect(winners(foretold('harkonnen', 4, position))).toEqual(['emperor']);
});

test('VIC-7 VIC-8 a prediction replaces a most-strongholds win, but not a Guild win by default', () => {
  const position = { turn: 10, forces: { emperor: TABR, harkonnen: TUEKS } };
  expect(winners(foretold('emperor', 10, position))).toEqual(['bene-gesserit']);
  expect(winners(foretold('guild', 10, { turn: 10, factions: ['guild', 'bene-gesserit'] }))).toEqual(['guild']);
});

test('VIC-EX1 two factions with two strongholds each share the win', () => {
  const forces = { emperor: { ...ARRAKEEN, ...CARTHAG }, harkonnen: { ...TABR, ...TUEKS }, atreides: HABBANYA };
  expect(winners(pause({ turn: 10, forces }))).toEqual(['emperor', 'harkonnen']);
});
