import { expect, test } from 'vitest';
import { gameOf } from '../../../../engine/games.ts';
import { PASS } from '../../../../shared/forms.ts';
import { from, type Position, type Table } from '../../scenario.ts';
import { expectTokensHidden, expedition, facesSeen } from './expeditions.ts';

const MESA = 'pasty-mesa:7';

function collection(more: Partial<Position>): Table {
  return expedition({
    factions: ['emperor', 'atreides', 'harkonnen'],
    phase: 'collection',
    forces: { emperor: { [MESA]: 1 } },
    ...more,
  });
}

test('DIS-12 DIS-15 the Fremen see Hiereg tokens and the Guild Smuggler tokens, with no chance for Karama', () => {
  const table = collection({
    factions: ['emperor', 'fremen', 'guild'],
    forces: {},
    faceDown: { shrine: 'meridian:1', 'spice-stash': MESA },
    hands: { emperor: ['karama'] },
  });
  expect([facesSeen(table, 'fremen'), facesSeen(table, 'guild'), facesSeen(table, 'emperor')]).toEqual([
    ['shrine', null],
    [null, 'spice-stash'],
    [null, null],
  ]);
  expectTokensHidden(table, 'emperor');
});

test('DIS-13 DIS-14 occupants of any sector look in storm order, after spice is collected', () => {
  const table = collection({
    faceDown: { 'spice-stash': MESA },
    forces: { atreides: { [MESA]: 1, 'red-chasm:7': 1 }, emperor: { 'pasty-mesa:5': 1 } },
    boardSpice: { 'red-chasm:7': 2 },
  });
  expect([table.waitingOn, table.spice('atreides')]).toEqual([['emperor'], 12]);
  expect([facesSeen(table, 'emperor'), facesSeen(table, 'atreides')]).toEqual([['spice-stash'], [null]]);
  expectTokensHidden(table, 'emperor', PASS);
  expectTokensHidden(table, 'emperor');
  table.pass('emperor', 'atreides');
  expect([table.waitingFor, facesSeen(table, 'emperor')]).toEqual(['test.halt', ['spice-stash']]);
  for (const viewer of ['harkonnen', null] as const)
    expect(JSON.stringify([table.view(viewer), table.story(viewer)])).not.toMatch(/stash/i);
});

test('DIS-13 a token that was looked at and left is offered again', () => {
  const table = collection({
    faceDown: { 'spice-stash': MESA },
    arrange: (game) => game.state.slices.discoveries?.placed[0]?.seenBy.push('emperor'),
  });
  expect(table.waitingFor).toBe('discovery.reveal');
});

test('DIS-13 BEN-12 advisors do not look', () => {
  const table = collection({
    factions: ['bene-gesserit', 'emperor'],
    rules: 'advanced',
    faceDown: { 'spice-stash': MESA },
    forces: { emperor: { [MESA]: 1 }, 'bene-gesserit': { [MESA]: { advisor: 1 } } },
  });
  expect([table.pass('emperor').waitingFor, facesSeen(table, 'bene-gesserit')]).toEqual(['test.halt', [null]]);
});

test('DIS-14 neither storm nor worm removes a token', () => {
  const table = collection({
    phase: 'storm',
    through: 'spice-blow',
    faceDown: { shrine: 'cielago-north:2' },
    lastBlows: ['cielago-north:3'],
    spiceDeck: ['shai-hulud', 'red-chasm:7'],
  });
  table.answer('emperor', { dial: 2 }).answer('atreides', { dial: 2 });
  expect([table.waitingFor, facesSeen(table, null)]).toEqual(['nexus.done', [null]]);
});

test('DIS-16 DIS-18 the Spice Stash pays its revealer 7 and leaves the game', () => {
  const table = collection({
    faceDown: { 'spice-stash': MESA },
    forces: { emperor: { [MESA]: 1 }, atreides: { [MESA]: 1 } },
  });
  table.answer('emperor');
  expect([table.spice('emperor'), table.waitingFor, facesSeen(table, null)]).toEqual([17, 'test.halt', []]);
});

test("DIS-18 HOM-37 the stash counts in the Fremen's total", () => {
  const table = collection({
    factions: ['fremen', 'emperor'],
    modules: ['homeworlds'],
    faceDown: { 'spice-stash': MESA },
    forces: { fremen: { [MESA]: 1 }, emperor: { 'southern-hemisphere': 1 } },
    occupiers: { 'southern-hemisphere': 'emperor' },
  });
  expect(table.answer('fremen').spice('fremen')).toBe(14);
});

test('DIS-17 the Treachery Card Stash gives the top card in private', () => {
  const table = collection({ faceDown: { 'treachery-card-stash': MESA }, treacheryDeck: ['lasgun'] }).answer('emperor');
  expect([table.hand('emperor'), table.waitingFor]).toEqual([['lasgun'], 'test.halt']);
  expect(table.story('atreides').join()).not.toContain('Lasgun');
});

test('DIS-17 a full hand then discards any one card, the new one allowed', () => {
  const table = collection({
    faceDown: { 'treachery-card-stash': MESA },
    treacheryDeck: ['lasgun'],
    hands: { emperor: ['baliset', 'kulon', 'shield', 'snooper'] },
  }).answer('emperor');
  expect(table.options('emperor', 'cards')).toHaveLength(5);
  expect(table.answer('emperor', { cards: ['lasgun'] }).hand('emperor')).toEqual([
    'baliset',
    'kulon',
    'shield',
    'snooper',
  ]);
});

test('DIS-16 the revealer keeps the Ornithopter', () => {
  const table = collection({ faceDown: { ornithopter: MESA } }).answer('emperor');
  expect(facesSeen(table, null)).toEqual([]);
  expect(table.log.at(-1)).toMatchObject({ rule: 'DIS-19', facts: { faction: 'emperor' } });
  expect(table.view().notes).toContainEqual(
    expect.objectContaining({ topic: 'ornithopter-token', facts: { faction: 'emperor' } }),
  );
});

test('DIS-20 a revealed location is an empty territory, adjacent only to the space around it', () => {
  const table = collection({ faceDown: { 'orgiz-processing-station': MESA } }).answer('emperor');
  expect(gameOf(table.state).board.space('orgiz-processing-station')).toMatchObject({ sector: 7, adjacent: [MESA] });
  expect(table.forces('emperor', 'orgiz-processing-station')).toBe(0);
});

test('DIS-EX3 DIS-21 the Cistern pays nothing when revealed, and shelters those who enter before the storm', () => {
  const table = collection({
    turn: 3,
    faceDown: { cistern: 'meridian:1' },
    forces: { emperor: { 'meridian:1': 5 } },
    spiceDeck: ['red-chasm:7'],
  });
  expect(table.answer('emperor').spice('emperor')).toBe(10);
  table.resume();
  while (table.state.turn === 3) table.ready();
  table
    .answer('emperor', { forces: from('meridian:1', 2) })
    .answer('emperor', { dial: 1 })
    .answer('atreides', { dial: 1 });
  expect([table.forces('emperor', 'cistern'), table.forces('emperor', 'tanks')]).toEqual([2, 3]);
  while (table.state.turn === 4) {
    const [seat = 'emperor'] = table.waitingOn;
    table.answer(seat, table.quote(seat).pass ? PASS : {});
  }
  expect([table.spice('emperor'), table.waitingFor]).toEqual([12, 'storm.dial']);
});
