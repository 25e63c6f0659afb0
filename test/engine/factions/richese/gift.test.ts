import { expect, test } from 'vitest';
import { PASS } from '../../../../shared/forms.ts';
import { isShown, swappedBefore } from '../../cards/richese/piles.ts';
import { type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const GIFT = 'richese.gift';
const BURNER = { card: 'stone-burner' };

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'richese'],
    phase: 'shipment',
    allies: [['richese', 'guild']],
    hands: { richese: ['stone-burner', 'mirror-weapon', 'lasgun'], emperor: ['karama'] },
    ...more,
  }).passWindows();

test('RIC-38 Richese gives its ally a Richese card from its hand, and only the two see which', () => {
  const game = table();
  expect(game.options('richese', 'card', {}, GIFT)).toEqual(['mirror-weapon', 'stone-burner']);
  const before = game.log.length;
  game.play('richese', GIFT, BURNER);
  expect([game.hand('guild'), game.hand('richese')]).toEqual([['stone-burner'], ['lasgun', 'mirror-weapon']]);
  expect(game.log.slice(before).find(({ audience }) => !audience)?.facts).toEqual({
    faction: 'richese',
    other: 'guild',
  });
  expect([isShown(game, 'emperor', 'stone-burner'), isShown(game, null, 'stone-burner')]).toEqual([false, false]);
});

test('RIC-38 it needs an ally with room, and the ally has no such power', () => {
  expect(table({ allies: [] }).offers('richese')).not.toContain(GIFT);
  const game = table({ hands: { richese: ['stone-burner'], guild: ['mirror-weapon', 'kulon', 'shield', 'shield'] } });
  expect([...game.offers('richese'), ...game.offers('guild')]).not.toContain(GIFT);
});

test('RIC-38 only the Karama of the cache is a Richese card', () => {
  expect(table({ hands: { richese: ['karama'] } }).offers('richese')).not.toContain(GIFT);
  const game = table({ hands: { richese: ['karama', 'richese-karama'] } });
  expect(game.play('richese', GIFT).hand('guild')).toEqual(['richese-karama']);
});

test("RIC-38 it cannot fill the slot that the ally's high bid needs", () => {
  const game = table({
    phase: 'bidding',
    hands: { richese: ['stone-burner'], guild: ['kulon', 'shield', 'shield'] },
    arrange({ state }) {
      state.removedCards = state.slices.cache?.cards.splice(0) ?? [];
    },
  });
  expect(game.pass('emperor').offers('richese')).toContain(GIFT);
  expect(game.answer('guild', { amount: 1 }).offers('richese')).not.toContain(GIFT);
});

test('RIC-41 RIC-42 a stopped card stays, and cannot be given again in that phase, though another can', () => {
  const game = cancel(table({ windows: true }).play('richese', GIFT, BURNER), 'emperor', GIFT);
  expect([game.hand('guild'), game.hand('richese')]).toEqual([[], ['lasgun', 'mirror-weapon', 'stone-burner']]);
  expect(game.refused('richese', BURNER, GIFT).rule).toBe('RIC-42');
  expect([isShown(game, 'guild', 'stone-burner'), isShown(game, 'emperor', 'stone-burner')]).toEqual([false, false]);
  game.play('richese', GIFT, { card: 'mirror-weapon' }).passWindows();
  expect(game.hand('guild')).toEqual(['mirror-weapon']);
  while (game.state.phase === 'shipment' && game.waitingFor !== 'test.halt') game.pass();
  game.resume().play('richese', GIFT, BURNER).passWindows();
  expect(game.hand('guild')).toEqual(['mirror-weapon', 'stone-burner']);
});

test("RIC-38 a gift lapses if the ally's hand is filled while it is announced", () => {
  const game = table({
    windows: true,
    hands: { richese: ['stone-burner'], guild: ['kulon', 'shield', 'shield'], emperor: ['distrans', 'baliset'] },
  });
  game.play('richese', GIFT).play('emperor', 'distrans', { card: 'baliset', to: 'guild' }).passWindows();
  expect([game.hand('richese'), game.hand('guild').length]).toEqual([['stone-burner'], 4]);
});

test('RIC-38 SEC-1 an announced gift and a stopped one pass the swap test', () => {
  const game = table({ windows: true }).play('richese', GIFT, BURNER);
  expect(swappedBefore(game, 'emperor', PASS)).toContain('richese-gift');
  expect(swappedBefore(cancel(game, 'emperor', GIFT), 'emperor', PASS)).toContain('richese-gift');
});
