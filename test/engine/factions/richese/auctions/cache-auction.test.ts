import { expect, test } from 'vitest';
import type { Game } from '../../../../../engine/kernel/game.ts';
import { LEADERS, leadersOf } from '../../../../../shared/leaders.ts';
import { newGame, scenario } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import {
  cached,
  cacheFirst,
  FULL,
  market,
  notes,
  ONCE_AROUND,
  pledging,
  purses,
  rowLength,
  SILENT,
  seal,
} from './market.ts';

function emptyCache({ state }: Game): void {
  state.removedCards.push(...(state.slices.cache?.cards.splice(0) ?? []));
}

test('RIC-1 Richese starts with 5 spice, 20 forces in reserve and a hand limit of 4 beside its cache', () => {
  const table = newGame({ factions: ['richese', 'guild'] });
  while (table.view().phase === 'setup') {
    const [seat = 'richese'] = table.waitingOn;
    table.answer(seat, { traitor: table.options(seat, 'traitor')[0] });
  }
  expect([table.spice('richese'), table.forces('richese', 'reserves')]).toEqual([5, 20]);
  expect(table.view().factions.find(({ id }) => id === 'richese')).toMatchObject({ handSize: 1, handLimit: 4 });
  expect(cached(table)).toHaveLength(10);
});

test('RIC-1 Richese revives 2 forces free', () => {
  const table = scenario({ factions: ['richese', 'guild'], phase: 'revival', forces: { richese: { tanks: 3 } } });
  table.answer('richese', { forces: { 'tanks/ordinary': 3 } }).ready();
  expect([table.forces('richese', 'tanks'), table.spice('richese')]).toEqual([0, 8]);
});

test('RIC-2 its five leaders each have a traitor card', () => {
  const leaders = leadersOf('richese');
  expect(leaders.map((id) => `${LEADERS[id].name} ${LEADERS[id].strength}`).sort()).toEqual([
    'Ein Calimar 5',
    'Flinto Kinnis 3',
    'Haloa Rund 2',
    'Lady Helena 4',
    'Talis Balt 2',
  ]);
  expect(market().state.traitorDeck).toEqual(expect.arrayContaining([...leaders]));
});

test.each(['basic', 'advanced'] as const)('RCC-1 the %s cache holds ten cards that the deck does not', (rules) => {
  const table = market({ rules });
  expect(notes(table)).toContain(
    'The cache of Richese holds Distrans, Juice of Sapho, Richese Karama, Mirror Weapon, Nullentropy Box, Ornithopter, Portable Snooper, Residual Poison, Semuta Drug and Stone Burner.',
  );
  expect(table.state.treacheryDeck).toHaveLength(33);
  expect(cached(market({ rules, factions: ['guild', 'emperor'] }))).toBeUndefined();
});

test('RIC-4 RIC-5 RIC-8 the cache auction is compulsory, shows its card, and takes the place of one in the row', () => {
  const table = market();
  expect(table.refused('richese', { pass: true }).rule).toBe('RIC-4');
  table.answer('richese', { when: 'first' });
  expect(table.options('richese', 'method')).toEqual(['once-around', 'silent']);
  expect(table.refused('richese', { card: 'lasgun', ...SILENT }).rule).toBe('RIC-8');
  table.answer('richese', { card: 'ornithopter', ...SILENT });
  expect(table.view().auction?.lot).toMatchObject({ seller: 'richese', method: 'silent', card: 'ornithopter' });
  expect(notes(table)).toContain('This card is Ornithopter.');
  seal(table, { guild: 1 });
  expect([table.hand('guild'), cached(table)?.length, rowLength(table)]).toEqual([['ornithopter'], 9, 2]);
  expect(table.waitingOn).toEqual(['guild']);
});

test('RIC-5 RIC-8 only factions with room bid, and they are counted before the cache auction', () => {
  const table = cacheFirst(market({ hands: { emperor: FULL, guild: ['kulon', 'baliset', 'lasgun'] } }), SILENT);
  expect(table.waitingOn).toEqual(['guild', 'richese']);
  expect([rowLength(seal(table, { guild: 1 })), table.waitingOn]).toEqual([1, ['richese']]);
});

test('RIC-6 an empty cache takes nothing off the count', () => {
  const table = market({ arrange: emptyCache });
  expect([table.waitingFor, rowLength(table)]).toEqual(['auction.bid', 3]);
});

test('RIC-6 RIC-41 Karama stops the cache auction as Bidding opens, and the row is whole', () => {
  const table = cancel(market({ hands: { guild: ['karama'] }, windows: true }), 'guild', 'richese.cache-auction');
  expect(rowLength(table.passWindows())).toBe(3);
  table.pass().pass().pass();
  expect([table.waitingFor, cached(table)?.length]).toEqual(['test.halt', 10]);
});

test('RIC-7 a last auction runs after everyone has passed on the row', () => {
  const table = market().answer('richese', { when: 'last' });
  expect(notes(table)).toContain('Richese will auction a cache card last.');
  table
    .pass()
    .pass()
    .pass()
    .answer('richese', { card: 'distrans', ...SILENT });
  expect([seal(table, { emperor: 2 }).hand('emperor'), table.waitingFor]).toEqual([['distrans'], 'test.halt']);
});

test('RIC-5 RIC-7 with no room anywhere there is no row, and the cache is unchanged', () => {
  const table = market({
    factions: ['guild', 'richese'],
    hands: { guild: FULL, richese: ['snooper', 'snooper', 'snooper', 'snooper'] },
  }).answer('richese', { when: 'last' });
  expect([table.waitingFor, cached(table)?.length, table.state.treacheryDeck.length]).toEqual(['test.halt', 10, 25]);
});

test('RIC-12 Richese as buyer pays the bank when there is no Emperor', () => {
  const table = cacheFirst(market({ factions: ['guild', 'richese'] }), SILENT);
  expect(purses(seal(table, { richese: 3 }))).toEqual([10, 7]);
});

test("RIC-12 BID-11 Karama can stop the Emperor's income from Richese, and has none to stop when Richese is paid", () => {
  const won = (bids) => {
    const table = market({ hands: { guild: ['karama'] }, windows: true }).passWindows();
    return seal(cacheFirst(table, SILENT), bids);
  };
  expect(purses(cancel(won({ richese: 3 }), 'guild', 'emperor.card-income'))).toEqual([10, 10, 7]);
  const table = won({ guild: 3 });
  expect([table.waitingFor, purses(table)]).toEqual(['auction.bid', [7, 10, 13]]);
});

test.each([
  ['guild', [8, 13, 9]],
  ['emperor', [10, 8, 9]],
] as const)("RIC-13 Richese's share of a purchase by its ally, %s, does not come back", (ally, after) => {
  const table = cacheFirst(market({ allies: [[ally, 'richese']], arrange: pledging('richese', 3) }), ONCE_AROUND);
  while (table.view().auction?.lot) {
    if (table.waitingOn.includes(ally)) table.answer(ally, { amount: 5, fromAlly: 3 });
    else table.pass();
  }
  expect(purses(table)).toEqual(after);
});

test('RIC-14 Richese takes an unsold card free, or removes it', () => {
  const taken = seal(cacheFirst(market(), SILENT), {}).answer('richese', { fate: 'take' });
  expect([taken.hand('richese'), purses(taken), rowLength(taken)]).toEqual([['ornithopter'], [10, 10, 10], 2]);
  const removed = cacheFirst(market(), ONCE_AROUND).pass().pass().pass().answer('richese', { fate: 'remove' });
  expect([removed.hand('richese'), removed.state.removedCards]).toEqual([[], ['ornithopter']]);
});

test('RIC-14 without room it must remove the card', () => {
  const table = seal(cacheFirst(market({ hands: { richese: FULL } }), SILENT), {});
  expect([table.waitingFor, table.state.removedCards]).toEqual(['auction.bid', ['ornithopter']]);
});

test('RIC-15 Karama cannot take, overbid on or pay for a cache card', () => {
  const table = market({ hands: { guild: ['karama'] }, windows: true }).passWindows();
  cacheFirst(table, ONCE_AROUND);
  expect(table.offers('guild')).not.toContain('karama.take');
  expect(table.refused('guild', { backing: 'karama', amount: 11 }).reason).toContain('from 1 to 10');
  table.answer('guild', { amount: 6 }).pass().pass();
  expect([table.hand('guild'), table.spice('guild')]).toEqual([['karama', 'ornithopter'], 4]);
});

test('RIC-15 Harkonnen draws its bonus card', () => {
  const table = cacheFirst(market({ factions: ['harkonnen', 'richese'], treacheryDeck: ['lasgun'] }), SILENT);
  expect(seal(table, { harkonnen: 1 }).hand('harkonnen')).toEqual(['lasgun', 'ornithopter']);
});

test('RIC-15 RIC-16 IXI-11 a cache card is neither swapped by Technology nor replaced', () => {
  const table = market({
    factions: ['guild', 'ixians', 'richese'],
    rules: 'advanced',
    allies: [['guild', 'ixians']],
    hands: { ixians: ['kulon'] },
  });
  expect(cacheFirst(table, SILENT).waitingFor).toBe('auction.silent-bid');
  expect(seal(table, { guild: 1 }).waitingFor).toBe('ixians.put-back');
});

test('ATR-3 the look at the first card of the row can still be stopped after a cache auction', () => {
  const table = market({ factions: ['guild', 'atreides', 'richese'], hands: { guild: ['karama'] }, windows: true });
  seal(cacheFirst(table.passWindows(), SILENT), { guild: 1 });
  cancel(table, 'guild', 'atreides.auction-look').passWindows();
  expect(table.story('atreides').filter((line) => line.startsWith('The card on auction'))).toEqual([]);
});
