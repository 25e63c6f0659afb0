import { expect, test } from 'vitest';
import { from, type Position, plan, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const BG = 'bene-gesserit';
const advanced = (position: Omit<Position, 'rules'>) => scenario({ rules: 'advanced', ...position });

test('BEN-13 BAT-15 advisors die in an explosion between others', () => {
  const game = advanced({
    factions: ['emperor', 'guild', BG],
    phase: 'battle',
    forces: { emperor: { 'carthag:11': 2 }, guild: { 'carthag:11': 2 }, [BG]: { 'carthag:11': { advisor: 3 } } },
    hands: { emperor: ['lasgun', 'shield'] },
  });
  game
    .answer('emperor', plan('caid', 0, { weapon: 'lasgun', defense: 'shield' }))
    .answer('guild', plan('guild-rep', 0))
    .pass();
  expect([game.troops(BG, 'tanks'), game.forces(BG, 'carthag')]).toEqual([{ ordinary: 3 }, 0]);
});

test('BEN-12 BEN-13 advisors on the Shield Wall cannot set off Family Atomics, and die to it', () => {
  const game = advanced({
    factions: ['emperor', BG],
    phase: 'storm',
    windows: true,
    forces: { emperor: { 'shield-wall:8': 1 }, [BG]: { 'shield-wall:8': { advisor: 2 } } },
    hands: { emperor: ['family-atomics'], [BG]: ['shield'] },
  });
  game.answer('emperor', { dial: 1 }).answer(BG, { dial: 1 }).react('emperor');
  expect(game.troops(BG, 'tanks')).toEqual({ ordinary: 2 });

  const theirs = advanced({
    factions: ['emperor', BG],
    phase: 'storm',
    windows: true,
    forces: { emperor: { 'shield-wall:8': 1 }, [BG]: { 'shield-wall:8': { advisor: 2 } } },
    hands: { [BG]: ['family-atomics'] },
  });
  expect(theirs.answer('emperor', { dial: 1 }).answer(BG, { dial: 1 }).quote(BG).confirm).toBeNull();
});

test("BEN-13 ALL-6 advisors bar an ally's move", () => {
  const game = advanced({
    factions: ['emperor', BG, 'guild'],
    phase: 'shipment',
    allies: [['emperor', BG]],
    forces: { emperor: { 'arsunt:11': 2 }, guild: { 'carthag:11': 1 }, [BG]: { 'carthag:11': { advisor: 1 } } },
  });
  game.pass(BG).pass('guild').pass('emperor');
  expect(game.refused('emperor', { from: 'arsunt', to: 'carthag:11' }).rule).toBe('ALL-6');
});

test('BEN-13 ALL-8 advisors that go on sharing a territory with the ally are lost', () => {
  const game = advanced({
    factions: ['emperor', BG, 'atreides'],
    phase: 'shipment',
    allies: [['emperor', BG]],
    forces: { emperor: { 'carthag:11': 2 }, [BG]: { 'carthag:11': { advisor: 2 } } },
  });
  game.pass('emperor', 'emperor', BG, BG);
  expect([game.forces(BG, 'tanks'), game.forces('emperor', 'carthag')]).toEqual([2, 2]);
});

test('BEN-16 Karama stops the free advisor for one shipment, and not the next', () => {
  const game = advanced({
    factions: ['emperor', 'harkonnen', BG],
    phase: 'shipment',
    hands: { emperor: ['karama'] },
    windows: true,
  });
  game.answer('emperor', { backing: 'spice', to: 'carthag:11', forces: from('reserves', 1) }).passWindows();
  cancel(game.answer(BG, { to: 'carthag:11' }), 'emperor', 'bene-gesserit.spiritual-advisor');
  expect(game.forces(BG, 'carthag')).toBe(0);

  game
    .pass('emperor')
    .answer('harkonnen', { to: 'arrakeen:10', forces: from('reserves', 1) })
    .answer(BG, { to: 'arrakeen:10' });
  expect(game.troops(BG, 'arrakeen')).toEqual({ advisor: 1 });
});

test('BEN-10 KAR-2 a Worthless card cancels a power', () => {
  const game = advanced({ factions: ['atreides', BG], phase: 'bidding', hands: { [BG]: ['kulon'] }, windows: true });
  cancel(game, BG, 'atreides.auction-look');
  expect([game.hand(BG), game.view('atreides').seat?.notes.filter(({ area }) => area === 'auction')]).toEqual([[], []]);
});

test('BEN-10 KAR-10 a Worthless card halves a shipment, paid to the bank', () => {
  const game = advanced({ factions: [BG, 'guild'], phase: 'shipment', hands: { [BG]: ['kulon'] }, spice: { [BG]: 4 } });
  game.pass('guild').answer(BG, { backing: 'karama', to: 'carthag:11', forces: from('reserves', 7) });
  expect([game.forces(BG, 'carthag'), game.spice(BG), game.spice('guild'), game.hand(BG)]).toEqual([7, 0, 10, []]);
});
