import { expect, test } from 'vitest';
import { terror } from '../../../../../engine/factions/moritani/terror/tokens.ts';
import { discoveryTokens } from '../../../../../engine/modules/discoveries/tokens.ts';
import type { LocationId } from '../../../../../shared/discoveries.ts';
import { withNoField } from '../../../factions/richese/no-field/tables.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { expedition } from '../expeditions.ts';

const AROUND = 'meridian:1';
const JACURUTU = 'jacurutu-sietch';

function nextTurn(more: Partial<Position>, revealed: LocationId[] = [JACURUTU]): Table {
  return expedition({
    factions: ['emperor', 'atreides', 'harkonnen'],
    phase: 'storm',
    locations: { [JACURUTU]: AROUND, cistern: 'gara-kulon:8' },
    ...more,
    arrange(game) {
      discoveryTokens(game).unentered = revealed;
      more.arrange?.(game);
    },
  });
}

test('DIS-22 DIS-24 locations go in reveal order and factions in storm order, until two are inside', () => {
  const both = { [AROUND]: 1, 'gara-kulon:8': 1 };
  const table = nextTurn({ forces: { emperor: both, atreides: both, harkonnen: both } }, ['cistern', JACURUTU]);
  table.answer('emperor').answer('atreides').pass('emperor').answer('atreides').answer('harkonnen');
  const inside = (place: string) => table.state.stormOrder.map((faction) => table.forces(faction, place));
  expect([inside('cistern'), inside(JACURUTU), table.waitingFor]).toEqual([[1, 1, 0], [0, 1, 1], 'storm.dial']);
});

test('DIS-22 DIS-25 forces in storm stay out, as do all while the location is in storm', () => {
  const forces = { emperor: { [AROUND]: 1, 'meridian:2': 2 } };
  const table = nextTurn({ storm: 2, forces });
  table.refused('emperor', { forces: from('meridian:2', 1) });
  expect(table.answer('emperor').forces('emperor', JACURUTU)).toBe(1);
  expect(nextTurn({ storm: 1, forces }).waitingFor).toBe('storm.dial');
});

test('DIS-21 STO-11 advisors stay out, and the Hidden Mobile Stronghold moves afterwards', () => {
  const table = nextTurn({
    factions: ['bene-gesserit', 'ixians'],
    rules: 'advanced',
    forces: {
      'bene-gesserit': { [AROUND]: { advisor: 1 } },
      ixians: { [AROUND]: { suboid: 1 }, 'hidden-mobile-stronghold': { suboid: 1 } },
    },
  });
  expect([table.waitingFor, table.waitingOn]).toEqual(['discovery.enter', ['ixians']]);
  expect(table.pass().waitingFor).toBe('ixians.move-stronghold');
});

test('DIS-22 a No-Field enters face down', () => {
  const table = nextTurn({ factions: ['richese', 'emperor'], arrange: withNoField(3, AROUND) }).answer('richese');
  expect([table.troops('richese', JACURUTU), table.state.slices.noField?.hidden]).toEqual([{ 'no-field': 1 }, 3]);
});

test('MOR-32 the free entry meets a Terror token', () => {
  const table = nextTurn({
    factions: ['emperor', 'moritani'],
    forces: { emperor: { [AROUND]: 2 } },
    arrange(game) {
      terror(game).placed = terror(game)
        .supply.splice(0, 1)
        .map((face) => ({ face, place: JACURUTU }));
    },
  });
  expect(table.answer('emperor').waitingFor).toBe('moritani.terror');
});

test('MOR-32 BEN-21 the free entry allows Intrusion', () => {
  const table = nextTurn({
    factions: ['bene-gesserit', 'emperor'],
    rules: 'advanced',
    forces: { 'bene-gesserit': { [AROUND]: 1 }, emperor: { [AROUND]: 2 } },
  });
  table.answer('bene-gesserit').answer('emperor').answer('bene-gesserit');
  expect(table.troops('bene-gesserit', JACURUTU)).toEqual({ advisor: 1 });
});

test('DIS-22 forces enter although the storm lies between them and the location', () => {
  const table = nextTurn(
    { storm: 6, locations: { 'orgiz-processing-station': 'pasty-mesa:7' }, forces: { emperor: { 'pasty-mesa:5': 2 } } },
    ['orgiz-processing-station'],
  );
  expect(table.answer('emperor').forces('emperor', 'orgiz-processing-station')).toBe(2);
});
