import { expect, test } from 'vitest';
import { fight } from '../../../phases/duel.ts';
import { from, type Position, plan } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { layTerror } from '../../moritani/terror.ts';
import { E, embassy, type Layout, met, onMap, pile, SET } from './embassy.ts';

const PLACE = 'ecaz.place-ambassador';
const placing = (more: Partial<Position> = {}, layout: Layout = {}) => embassy(layout, { phase: 'revival', ...more });

test('ECA-8 ECA-EX1 three tokens cost 1 + 2 + 3, and a fourth would cost 4', () => {
  const game = placing({ spice: { ecaz: 7 }, forces: { harkonnen: { 'carthag:11': 5 } } })
    .answer(E, { token: 'choam', place: 'carthag' })
    .answer(E, { token: 'ecaz', place: 'arrakeen' })
    .answer(E, { token: 'fremen', place: 'sietch-tabr' });
  expect([game.spice(E), onMap(game)]).toEqual([1, { carthag: 'choam', arrakeen: 'ecaz', 'sietch-tabr': 'fremen' }]);
  expect(game.refused(E, { token: 'ixians', place: 'tueks-sietch' }).reason).toBe('You cannot pay 4 spice.');
  expect(game.pass().waitingFor).toBe('test.halt');
});

test('ECA-8 only a token from the supply, in a stronghold out of the storm that has none', () => {
  const game = placing({ storm: 10 }, { placed: { carthag: 'choam' } });
  expect(game.options(E, 'place').toSorted()).toEqual(['habbanya-sietch', 'sietch-tabr', 'tueks-sietch']);
  expect(game.options(E, 'token')).toEqual([E, ...SET.filter((token) => token !== 'choam')]);
});

test('ECA-9 placement follows the income of Revival, and the Hidden Mobile Stronghold is eligible', () => {
  const game = placing({
    factions: [E, 'ixians', 'tleilaxu'],
    modules: ['tech-tokens'],
    forces: { ecaz: { tanks: 1 } },
  });
  game.answer(E, { forces: from('tanks', 1) }).ready();
  expect([game.waitingFor, game.log.at(-1)?.rule]).toEqual([PLACE, 'TEC-4']);
  game.answer(E, { token: 'choam', place: 'hidden-mobile-stronghold' });
  expect(onMap(game)).toEqual({ 'hidden-mobile-stronghold': 'choam' });
});

test('ECA-9 SEC-5 the piles are public, and Ecaz is asked even with no spice', () => {
  const game = placing({ spice: { ecaz: 0 } }, { supply: ['choam'], used: ['guild'] });
  expect([pile(game, 'supply'), pile(game, 'used'), pile(game, 'pool').length]).toEqual([[E, 'choam'], ['guild'], 8]);
  expect(game.waitingFor).toBe(PLACE);
});

test('ECA-10 Karama stops that placement and the rest, unpaid, and earlier ones stay', () => {
  const game = placing({ windows: true, hands: { emperor: ['karama'] } }).passWindows();
  game.answer(E, { token: 'choam', place: 'carthag' }).passWindows().answer(E, { token: 'fremen', place: 'arrakeen' });
  cancel(game, 'emperor', PLACE);
  expect([game.waitingFor, game.spice(E), onMap(game)]).toEqual(['test.halt', 9, { carthag: 'choam' }]);
});

test('ECA-10 the price of an announced placement cannot be spent on a bribe', () => {
  const game = placing({ windows: true, spice: { ecaz: 1 }, hands: { emperor: ['karama'] } }).passWindows();
  game.answer(E, { token: 'choam', place: 'carthag' });
  const bribe = { with: ['emperor'], terms: 'Pass.', bribe: 'to-emperor', amount: 1 };
  expect(game.refused(E, bribe, 'deal.propose').rule).toBe('DEA-3');
});

test('ECA-22 an explosion sends the token back to the supply, with no refund', () => {
  const both = { 'carthag:11': 2 };
  const game = embassy(
    { placed: { carthag: 'choam', arrakeen: 'fremen' } },
    { phase: 'battle', forces: { harkonnen: both, emperor: both }, hands: { emperor: ['lasgun', 'shield'] } },
  );
  fight(game, plan('feyd-rautha', 0), plan('caid', 0, { weapon: 'lasgun', defense: 'shield' }));
  expect([onMap(game), pile(game, 'supply').includes('choam'), game.spice(E)]).toEqual([
    { arrakeen: 'fremen' },
    true,
    10,
  ]);
});

test('ECA-22 ECA-23 the storm destroys a token only in a city that has lost the Shield Wall', () => {
  const placed = { arrakeen: 'choam', carthag: 'fremen', 'sietch-tabr': 'ixians' } as const;
  const storm = () =>
    embassy(
      { placed },
      {
        phase: 'storm',
        storm: 9,
        windows: true,
        forces: { emperor: { 'gara-kulon:8': 1 } },
        hands: { emperor: ['family-atomics'] },
      },
    )
      .passWindows()
      .answer('harkonnen', { dial: 3 })
      .answer(E, { dial: 3 });
  expect(onMap(storm().passWindows())).toEqual(placed);
  expect(onMap(storm().react('emperor').passWindows())).toEqual({ 'sietch-tabr': 'ixians' });
});

test('ECA-23 the Atomics Terror token destroys one too', () => {
  const game = met('choam', {
    factions: ['harkonnen', E, 'moritani'],
    arrange: (table) => layTerror(table, { carthag: 'atomics' }),
  });
  game.pass(E).answer('moritani', { play: 'reveal' });
  expect([onMap(game), pile(game, 'supply').includes('choam')]).toEqual([{}, true]);
});
