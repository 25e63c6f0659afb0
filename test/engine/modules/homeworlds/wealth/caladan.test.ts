import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { swapped, timesLogged, withWorlds } from './tables.ts';

const factions: FactionId[] = ['guild', 'emperor', 'atreides'];

test.each([
  ['high', { forces: { atreides: { tanks: 14 } } }, 1],
  ['low', { forces: { atreides: { tanks: 15 } } }, 0],
  ['high but occupied', { occupiers: { caladan: 'guild' } }, 0],
] as const)('HOM-32 HOM-29 the look at the spice deck when Caladan is %s', (_side, more, looks) => {
  const table = withWorlds({ factions, phase: 'shipment', ...more });
  expect([timesLogged(table, 'ATR-4'), timesLogged(table, 'HOM-32')]).toEqual([looks, 1 - looks]);
});

test('HOM-33 HOM-9 the Occupier alone sees the card, though Karama blinds Atreides', () => {
  const table = withWorlds({
    factions,
    phase: 'bidding',
    windows: true,
    allies: [['guild', 'emperor']],
    occupiers: { caladan: 'guild' },
    hands: { emperor: ['karama'] },
    treacheryDeck: ['lasgun'],
  });
  table.passWindows('atreides.auction-look').react('emperor', { play: 'cancel:atreides.auction-look' }).passWindows();
  const sees = (seat: FactionId | null) => JSON.stringify([table.view(seat), table.story(seat)]).includes('asgun');
  expect([...factions, null].map(sees)).toEqual([true, false, false, false]);
  swapped(table, 'guild', { amount: 1 });
});
