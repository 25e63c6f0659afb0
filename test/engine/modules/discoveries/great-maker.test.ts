import { expect, test } from 'vitest';
import { from, type Position, type Table } from '../../scenario.ts';
import { expedition } from './expeditions.ts';

const CHASM = 'red-chasm:7';
const MAKER = 'great-maker';
const MESA = 'south-mesa:5';

function maker(more: Partial<Position> = {}): Table {
  return expedition({
    factions: ['atreides', 'fremen', 'guild'],
    phase: 'spice-blow',
    lastBlows: [CHASM],
    spiceDeck: [MAKER, MESA],
    ...more,
  });
}

function voteNo(table: Table): Table {
  while (table.waitingFor === 'great-maker.vote') table.pass().passWindows();
  return table;
}

test('DIS-7 it devours as Shai-Hulud does, spares the Fremen, and drawing goes on', () => {
  const table = maker({ boardSpice: { [CHASM]: 5 }, forces: { fremen: { [CHASM]: 2 }, guild: { [CHASM]: 3 } } });
  expect([table.forces('fremen', CHASM), table.forces('guild', 'tanks'), table.state.spice]).toEqual([
    2,
    3,
    { [MESA]: 10 },
  ]);
  expect(table.story()).toContain('The Great Maker appears in Red Chasm.');
});

test('DIS-8 DIS-9 an open vote in storm order brings a Nexus, and then the ride', () => {
  const table = maker();
  expect([table.waitingFor, table.waitingOn]).toEqual(['great-maker.vote', ['atreides']]);
  table.answer('atreides').pass('fremen');
  expect(table.story().slice(-2)).toEqual(['Atreides votes for a Nexus.', 'Fremen votes against a Nexus.']);
  expect(table.answer('guild').waitingFor).toBe('nexus.done');
  expect(table.ready().waitingFor).toBe('great-maker.ride');
});

test('DIS-EX2 DIS-10 a tie brings no Nexus, and only reserves ride', () => {
  const table = maker({
    factions: ['atreides', 'fremen', 'guild', 'emperor', 'harkonnen', 'bene-gesserit'],
    forces: { fremen: { [CHASM]: 2 } },
  });
  table.answer('atreides').answer('fremen').answer('guild').pass('emperor', 'harkonnen', 'bene-gesserit');
  table.refused('fremen', { to: 'carthag:11', forces: from(CHASM, 1) });
  table.answer('fremen', { to: 'carthag:11', forces: from('reserves', 8) });
  expect([table.forces('fremen', 'carthag'), table.forces('fremen', CHASM), table.spice('fremen')]).toEqual([8, 2, 10]);
  expect(table.waitingFor).toBe('test.halt');
  expect(table.story()).not.toContain('A Nexus occurs.');
});

test('DIS-9 the ride obeys the storm and the occupancy limit', () => {
  const table = voteNo(maker({ storm: 10, forces: { atreides: { 'carthag:11': 1 }, guild: { 'carthag:11': 1 } } }));
  const forces = from('reserves', 1);
  expect(table.refused('fremen', { to: 'arrakeen:10', forces }).rule).toBe('STO-9');
  expect(table.refused('fremen', { to: 'carthag:11', forces }).rule).toBe('SHP-4');
});

test('DIS-9 DIS-15 Karama gets the Fremen devoured, and cannot stop the ride', () => {
  const table = maker({ forces: { fremen: { [CHASM]: 2 } }, hands: { guild: ['karama', 'karama'] }, windows: true });
  voteNo(table.passWindows('fremen.worm-safety').react('guild').passWindows());
  table.answer('fremen', { to: 'carthag:11', forces: from('reserves', 4) });
  expect([table.forces('fremen', 'tanks'), table.forces('fremen', 'carthag')]).toEqual([2, 4]);
});

test('DIS-9 HOM-1 with Homeworlds the riders leave the Southern Hemisphere', () => {
  const table = voteNo(maker({ modules: ['homeworlds'] }));
  table.answer('fremen', { to: 'carthag:11', forces: from('southern-hemisphere', 4) });
  expect([table.forces('fremen', 'carthag'), table.forces('fremen', 'southern-hemisphere')]).toEqual([4, 16]);
});

test('DIS-11 on turn 1 it is set aside and shuffled back', () => {
  const table = maker({ turn: 1, lastBlows: [] });
  expect([table.waitingFor, table.state.slices.spiceDeck?.cards.includes(MAKER)]).toEqual(['test.halt', true]);
});

test('DIS-11 IXC-19 Sandtrout absorbs it, with no vote or ride', () => {
  const table = maker({
    modules: ['ix-cards'],
    spiceDeck: ['sandtrout', MAKER, MESA],
    forces: { guild: { [CHASM]: 3 } },
  });
  expect([table.waitingFor, table.forces('guild', CHASM), table.state.spice]).toEqual(['test.halt', 3, { [MESA]: 20 }]);
});

test("DIS-11 IXC-14 a Thumper's Nexus skips the vote, and the reserves ride last", () => {
  const table = maker({
    modules: ['ix-cards'],
    hands: { guild: ['thumper'] },
    forces: { fremen: { [CHASM]: 2 } },
    windows: true,
  });
  expect(table.react('guild').passWindows().waitingFor).toBe('nexus.done');
  expect(table.ready().waitingFor).toBe('fremen.ride');
  expect(table.pass().waitingFor).toBe('great-maker.ride');
  expect(table.pass().waitingFor).toBe('test.halt');
});

test.each([
  [MAKER, 'shai-hulud', 'fremen.ride'],
  ['shai-hulud', MAKER, 'great-maker.ride'],
])('DIS-11 FRE-12 after %s the Fremen may place %s, and ride from there only on Shai-Hulud', (first, second, next) => {
  const table = maker({
    rules: 'advanced',
    lastBlows: [CHASM, 'old-gap:10'],
    spiceDeck: [first, second, MESA, 'cielago-north:3'],
    forces: { guild: { 'meridian:1': 3 }, fremen: { 'meridian:2': 1 } },
  });
  table.answer('fremen', { territory: 'meridian' });
  expect([table.forces('guild', 'tanks'), table.waitingFor]).toEqual([3, 'nexus.done']);
  expect(table.ready().waitingFor).toBe(next);
  if (next === 'fremen.ride') table.pass();
  expect(table.pass().waitingFor).toBe('test.halt');
});

test('NEX-24 the Great Maker allows no Cunning ride', () => {
  const position: Partial<Position> = {
    modules: ['nexus-cards'],
    nexusCards: { fremen: 'fremen' },
    forces: { fremen: { 'meridian:1': 3 } },
    windows: true,
  };
  expect(maker({ ...position, spiceDeck: ['shai-hulud', MESA] }).passWindows('lone-worm').waitingFor).toBe('window');
  expect(maker(position).passWindows('lone-worm').waitingFor).toBe('great-maker.vote');
});

test('NEX-22 DIS-9 the Fremen Betrayal stops the ride', () => {
  const table = voteNo(
    maker({ modules: ['nexus-cards'], nexusCards: { guild: 'fremen' }, windows: true }).passWindows(),
  );
  table.answer('fremen', { to: 'carthag:11', forces: from('reserves', 4) }).react('guild');
  expect(table.forces('fremen', 'carthag')).toBe(0);
});

test('NEX-2 DIS-8 Nexus cards are drawn only after a vote that passes', () => {
  const position: Partial<Position> = {
    factions: ['atreides', 'emperor', 'guild'],
    modules: ['nexus-cards'],
    allies: [['atreides', 'emperor']],
  };
  expect(voteNo(maker(position)).waitingFor).toBe('test.halt');
  expect(maker(position).ready().ready().ready().ready().waitingFor).toBe('nexus-cards.draw');
});

test('DIS-11 FRE-19 a worm that the Fremen call brings a Nexus without a vote', () => {
  const table = maker({ rules: 'advanced', hands: { fremen: ['karama'] }, windows: true });
  table.passWindows('blow').react('fremen', { territory: 'meridian' }).passWindows();
  expect(table.waitingFor).toBe('nexus.done');
  expect(table.story()).toContain('Shai-Hulud appears in Meridian.');
  expect(table.ready().passWindows().waitingFor).toBe('great-maker.ride');
});
