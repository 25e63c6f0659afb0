import { expect, test } from 'vitest';
import { from, type Position, type Table } from '../../../scenario.ts';
import { expedition } from '../expeditions.ts';

const AROUND = 'meridian:1';
const JACURUTU = 'jacurutu-sietch';
const locations = { cistern: AROUND, [JACURUTU]: 'gara-kulon:8' };

function located(more: Partial<Position>): Table {
  return expedition({ factions: ['emperor', 'atreides', 'harkonnen'], phase: 'shipment', locations, ...more });
}

test('DIS-20 going in or out costs one territory', () => {
  const table = located({ forces: { emperor: { cistern: 1, 'cielago-west:1': 1, 'meridian:2': 1 } } }).pass('emperor');
  expect(table.options('emperor', 'to', { from: 'cistern' }).toSorted()).toEqual([AROUND, 'meridian:2']);
  expect(table.options('emperor', 'to', { from: 'meridian' })).toContain('cistern');
  expect(table.options('emperor', 'to', { from: 'cielago-west' })).not.toContain('cistern');
});

test('DIS-20 forces inside and outside do not fight', () => {
  expect(located({ phase: 'battle', forces: { emperor: { cistern: 1 }, atreides: { [AROUND]: 1 } } }).waitingFor).toBe(
    'test.halt',
  );
});

test('DIS-23 a worm in the surrounding territory spares those inside', () => {
  const table = located({
    phase: 'spice-blow',
    locations: { cistern: 'cielago-north:3' },
    lastBlows: ['cielago-north:3'],
    spiceDeck: ['shai-hulud', 'red-chasm:7'],
    forces: { emperor: { cistern: 2, 'cielago-north:3': 1 } },
  });
  expect([table.forces('emperor', 'cistern'), table.forces('emperor', 'tanks')]).toEqual([2, 1]);
});

test('DIS-24 a third faction cannot ship or move into a location', () => {
  const table = located({ forces: { emperor: { [AROUND]: 1 }, atreides: { cistern: 1 }, harkonnen: { cistern: 1 } } });
  expect(table.refused('emperor', { to: 'cistern', forces: from('reserves', 1) }).rule).toBe('DIS-24');
  expect(table.pass('emperor').options('emperor', 'to', { from: 'meridian' })).not.toContain('cistern');
});

test('DIS-25 under the storm nobody ships in, leaves or battles inside', () => {
  const position = { storm: 1, forces: { emperor: { cistern: 1, 'polar-sink': 1 }, atreides: { cistern: 1 } } };
  const table = located(position);
  expect(table.refused('emperor', { to: 'cistern', forces: from('reserves', 1) }).rule).toBe('STO-9');
  expect(table.pass('emperor').options('emperor', 'from')).toEqual(['polar-sink']);
  expect(located({ ...position, phase: 'battle' }).waitingFor).toBe('test.halt');
});

test.each([
  [JACURUTU, ['emperor']],
  ['cistern', undefined],
])('DIS-26 with two other strongholds, %s gives the win to %s', (place, winners) => {
  const table = located({ phase: 'mentat', forces: { emperor: { [place]: 1, 'carthag:11': 1, 'arrakeen:10': 1 } } });
  expect(table.state.result?.winners).toEqual(winners);
});

test('DIS-26 MOR-4 NEX-60 Terror may go in Jacurutu, and by Cunning in any location', () => {
  const table = located({
    factions: ['moritani', 'ixians'],
    phase: 'mentat',
    modules: ['nexus-cards'],
    nexusCards: { moritani: 'moritani' },
  });
  const sites = (answer: Record<string, string | string[]>) =>
    table
      .options('moritani', 'to', answer)
      .filter((id) => [JACURUTU, 'cistern', 'hidden-mobile-stronghold'].includes(String(id)));
  expect(sites({ token: 'robbery' })).toEqual([JACURUTU]);
  expect(sites({ token: 'robbery', cunning: ['yes'] })).toEqual([JACURUTU, 'cistern']);
  table.answer('moritani', { token: 'robbery', to: JACURUTU });
  expect(table.view().tokens).toMatchObject([{ kind: 'terror', place: JACURUTU }]);
});

test('DIS-26 ECA-8 an Ambassador may go in Jacurutu, and in no other location', () => {
  const table = located({ factions: ['ecaz', 'emperor'], phase: 'revival' });
  while (table.waitingFor !== 'ecaz.place-ambassador') table.ready();
  expect(table.options('ecaz', 'place').filter((id) => id in locations)).toEqual([JACURUTU]);
});

test('RIC-33 a No-Field may be shipped to a location', () => {
  const table = located({ factions: ['richese', 'emperor'] });
  table.answer('richese', { route: 'no-field-3', to: 'cistern' });
  expect(table.troops('richese', 'cistern')).toEqual({ 'no-field': 1 });
});
