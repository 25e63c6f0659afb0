import { expect, test } from 'vitest';
import { mightHold } from '../../../../engine/core/treachery.ts';
import { gameOf } from '../../../../engine/games.ts';
import { PASS } from '../../../../shared/forms.ts';
import { type Position, scenario } from '../../scenario.ts';
import { isShown, pileOf, swappedBefore } from './piles.ts';

const BOX = 'nullentropy-box';

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'richese'],
    modules: ['ix-cards'],
    phase: 'shipment',
    hands: { guild: [BOX], emperor: ['truthtrance'] },
    arrange: pileOf('lasgun', 'shield', 'amal', 'shield'),
    ...more,
  });

test('RCC-10 the user pays the bank 2, takes any one card unseen, and the Box goes on top', () => {
  const game = table().play('guild', BOX);
  expect([game.spice('guild'), game.spice('emperor'), game.spice('richese')]).toEqual([8, 10, 10]);
  expect(game.options('guild', 'card')).toEqual(['amal', 'lasgun', 'shield']);
  game.answer('guild', { card: 'lasgun' });
  expect([game.hand('guild'), game.waitingFor]).toEqual([['lasgun'], 'shipment.ship']);
  const pile = game.state.treacheryDiscards;
  expect([pile.slice(0, -1).sort(), pile.at(-1)]).toEqual([['amal', 'shield', 'shield'], BOX]);
  expect((['emperor', 'richese', null] as const).filter((viewer) => isShown(game, viewer, 'lasgun'))).toEqual([]);
});

test('RCC-10 SEC-3 the pile is not shown before the price is paid, and the search cannot be called off', () => {
  const game = table();
  expect(game.quote('guild', {}, BOX)).toMatchObject({ fields: [], cost: 2 });
  game.play('guild', BOX).refused('guild', PASS);
  expect(game.refused('emperor', {}, 'truthtrance').rule).toBe('RCC-10');
});

test('RCC-10 RCC-12 it needs 2 spice and a card in the pile, but no room', () => {
  expect(table({ spice: { guild: 1 } }).refused('guild', {}, BOX).rule).toBe('RCC-10');
  expect(table({ arrange: pileOf() }).refused('guild', {}, BOX).rule).toBe('RCC-12');
  const game = table({ hands: { guild: [BOX, 'kulon', 'baliset', 'snooper'] } });
  game.play('guild', BOX).answer('guild', { card: 'shield' });
  expect(game.hand('guild')).toEqual(['baliset', 'kulon', 'shield', 'snooper']);
});

test.each(['amal', 'lasgun'])('RCC-10 SEC-5 whether or not it took Amal (%s), Amal may be in a hand again', (card) => {
  const game = table();
  expect(mightHold(gameOf(game.state), 'guild', 'amal')).toBe(false);
  game.play('guild', BOX).answer('guild', { card });
  expect(mightHold(gameOf(game.state), 'guild', 'amal')).toBe(true);
  expect(mightHold(gameOf(game.state), 'guild', BOX)).toBe(false);
});

test('RCC-10 SEC-1 the search and the searched pile pass the swap test', () => {
  const game = table().play('guild', BOX);
  expect(swappedBefore(game, 'guild', { card: 'amal' })).not.toContain('discard-pile');
  game.answer('guild', { card: 'amal' }).pass('emperor').pass('guild');
  expect(swappedBefore(game, 'richese', PASS)).toContain('discard-pile');
});
