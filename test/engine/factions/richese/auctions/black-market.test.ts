import { expect, test } from 'vitest';
import { PASS } from '../../../../../shared/forms.ts';
import type { Position, Table } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { FULL, market, notes, ONCE_AROUND, purses, rowLength, SILENT, seal, swaps } from './market.ts';

const ORDINARY = { method: 'ordinary' };

function stall(more: Partial<Position> = {}): Table {
  return market({ rules: 'advanced', ...more, hands: { richese: ['kulon'], ...more.hands } });
}

function toRow(table: Table): Table {
  return table.answer('richese', { when: 'last' });
}

test('RIC-17 the Black Market is optional, and Advanced only', () => {
  expect(stall().options('richese', 'method')).toEqual(['ordinary', 'once-around', 'silent']);
  expect(rowLength(toRow(stall().pass('richese')))).toBe(2);
  expect(stall({ rules: 'basic' }).waitingFor).toBe('richese.cache-timing');
});

test('RIC-17 SEC-1 all read the description as it was typed, and only Richese and Atreides see the card', () => {
  const table = stall({ factions: ['guild', 'atreides', 'richese'] });
  table.answer('richese', { ...ORDINARY, describes: ['yes'], description: 'A {card} <b>Lasgun</b>' });
  expect(notes(table)).toContain('Richese says of the card: “A {card} <b>Lasgun</b>”');
  for (const seat of ['atreides', 'richese'] as const) expect(notes(table, seat)).toContain('This card is Kulon.');
  for (const viewer of ['guild', null] as const) {
    expect(JSON.stringify([table.view(viewer), table.story(viewer)])).not.toMatch(/kulon/i);
  }
  expect(swaps(table, 'black-market', 'guild', { amount: 1 })).toBe(1);
});

test('RIC-18 RIC-15 the buyer pays Richese in spice, and alone sees the card', () => {
  const table = stall({ hands: { guild: ['karama'] } }).answer('richese', ORDINARY);
  expect(table.offers('guild')).not.toContain('karama.take');
  table.answer('guild', { amount: 3 }).pass().pass();
  expect([table.hand('guild'), table.hand('richese'), purses(table)]).toEqual([['karama', 'kulon'], [], [7, 10, 13]]);
  expect(table.story('guild')).toContain('Spacing Guild receives Kulon.');
  expect(table.story('emperor').join()).not.toContain('Kulon');
  expect(rowLength(toRow(table))).toBe(1);
});

test('RIC-18 with no bid Richese keeps the card, and the count and the opener stand', () => {
  const table = toRow(stall().answer('richese', ORDINARY).pass().pass().pass());
  expect([table.hand('richese'), rowLength(table), table.waitingOn]).toEqual([['kulon'], 2, ['guild']]);
});

test.each([
  [ORDINARY, 'emperor'],
  [ONCE_AROUND, 'guild'],
  [SILENT, 'guild'],
])('RIC-19 after a sale by %j, %s opens the row', (terms, opener) => {
  const table = stall().answer('richese', terms).answer('guild', { amount: 1 }).pass('emperor', 'richese');
  expect(toRow(table).waitingOn).toEqual([opener]);
});

test('RIC-20 the card is out of a full hand, so Richese may buy it, and pays the Emperor', () => {
  const table = stall({ hands: { richese: FULL } }).answer('richese', SILENT);
  expect(table.hand('richese')).toHaveLength(3);
  seal(table, { richese: 2 });
  expect([table.hand('richese'), purses(table)]).toEqual([FULL, [10, 12, 8]]);
  expect(toRow(table).story()).toContain('Cards for auction: 0.');
});

test('RIC-20 no card can be handed to Richese that would leave no room for its own to come back', () => {
  const table = stall({ hands: { richese: FULL, guild: ['distrans', 'kulon'] } }).answer('richese', ORDINARY);
  expect(table.options('guild', 'to', {}, 'distrans')).toEqual(['emperor']);
});

test('RIC-41 Karama stops the sale before Atreides looks, and the card stays in hand', () => {
  const table = stall({ factions: ['guild', 'atreides', 'richese'], hands: { guild: ['karama'] }, windows: true });
  table.passWindows().answer('richese', ORDINARY);
  expect(swaps(table, 'black-market', 'guild', PASS)).toBe(1);
  cancel(table, 'guild', 'richese.black-market').passWindows();
  expect([table.hand('richese'), table.waitingFor]).toEqual([['kulon'], 'richese.cache-timing']);
  expect(table.story('atreides').join()).not.toContain('Kulon');
  expect(rowLength(toRow(table).passWindows())).toBe(2);
});

test('BID-11 IXI-11 RIC-15 the price is paid, the card taken and replaced, and then the bonus drawn', () => {
  const table = stall({
    factions: ['harkonnen', 'ixians', 'richese'],
    allies: [['harkonnen', 'ixians']],
    hands: { ixians: ['shield'] },
    treacheryDeck: ['lasgun', 'hajr'],
  });
  expect(table.answer('richese', SILENT).waitingFor).toBe('auction.silent-bid');
  seal(table, { harkonnen: 2 });
  expect([table.waitingFor, table.hand('harkonnen'), purses(table)]).toEqual([
    'ixians.replace',
    ['kulon'],
    [8, 10, 12],
  ]);
  table.answer('harkonnen');
  expect(table.state.factions[0]?.hand).toEqual(['lasgun', 'hajr']);
});

test('RIC-EX1 RIC-5 a sale and the cache auction leave five factions 3 cards, of which the Ixians see 4', () => {
  const table = stall({ factions: ['guild', 'emperor', 'fremen', 'ixians', 'richese'] });
  toRow(seal(table.answer('richese', SILENT), { guild: 1 }));
  expect(table.state.slices.bidding?.row).toHaveLength(4);
  table.answer('ixians', { card: table.options('ixians', 'card')[0], end: 'top' });
  expect(rowLength(table)).toBe(3);
});

test('RIC-5 the Ixians draw nothing for a row of no cards', () => {
  const table = stall({ factions: ['ixians', 'richese'] });
  toRow(seal(table.answer('richese', SILENT), { ixians: 1 }));
  expect([table.waitingFor, table.state.treacheryDeck.length]).toEqual(['richese.cache-card', 32]);
});

test('BID-10 RIC-4 RIC-16 the whole phase runs in order', () => {
  const table = stall({
    factions: ['atreides', 'ixians', 'richese'],
    hands: { ixians: ['shield'] },
    treacheryDeck: ['lasgun', 'hajr'],
    windows: true,
  });
  const answers = {
    'richese.black-market': SILENT,
    'richese.cache-timing': { when: 'first' },
    'richese.cache-card': { card: 'ornithopter', ...SILENT },
    'auction.silent-bid': { amount: 1 },
    'ixians.put-back': { card: 'hajr', end: 'top' },
  };
  const seen: string[] = [];
  for (let kind = table.waitingFor; kind !== 'test.halt'; kind = table.waitingFor) {
    const seats = table.waitingOn;
    const about = table.view(seats[0]).seat?.decisions[0]?.about ?? [];
    seen.push(kind === 'window' ? `window on ${about.map(({ topic }) => topic)}` : kind);
    for (const seat of seats) table.answer(seat, answers[kind] ?? PASS);
  }
  expect(seen).toEqual([
    'window on richese.cache-auction',
    'richese.black-market',
    'window on richese.black-market',
    'window on atreides.auction-look',
    'auction.silent-bid',
    'richese.cache-timing',
    'richese.cache-card',
    'auction.silent-bid',
    'window on ixians.row-look',
    'ixians.put-back',
    'ixians.technology',
    'window on atreides.auction-look',
    'auction.bid',
    'auction.bid',
    'auction.bid',
  ]);
});
