import { expect, test } from 'vitest';
import { duel, seal } from '../../phases/duel.ts';
import { from, type Position, plan, scenario } from '../../scenario.ts';
import { question } from '../tables.ts';
import { pileOf } from './piles.ts';

const SEMUTA = 'semuta-drug';
const GHOLA = 'tleilaxu-ghola';
const REVIVAL = { forces: from('tanks', 3) };

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'richese'],
    phase: 'shipment',
    windows: true,
    forces: { emperor: { tanks: 3 } },
    hands: { emperor: [GHOLA], guild: [SEMUTA, 'kulon', 'baliset', 'shield'] },
    ...more,
  }).passWindows();

test('RCC-11 RCC-12 after the effect, a full hand takes the card that another faction has discarded', () => {
  const game = table().play('emperor', GHOLA, REVIVAL);
  expect([game.forces('emperor', 'tanks'), game.view().waiting?.title]).toEqual([
    0,
    'Emperor has discarded Tleilaxu Ghola',
  ]);
  game.react('guild');
  expect(game.hand('guild')).toEqual(['baliset', 'kulon', 'shield', GHOLA]);
  expect([game.state.treacheryDiscards, game.waitingFor]).toEqual([[SEMUTA], 'shipment.ship']);
});

test('RCC-12 a chance that is passed does not come again', () => {
  const game = table({ hands: { emperor: [GHOLA, 'distrans', 'lasgun'], guild: [SEMUTA] } });
  game.play('emperor', GHOLA, REVIVAL).pass();
  game.play('emperor', 'distrans', { card: 'lasgun', to: 'richese' });
  expect(game.options('guild', 'card')).toEqual(['distrans']);
});

test('RCC-11 a faction cannot take back its own discard', () => {
  const game = table({ hands: { emperor: [GHOLA, SEMUTA] } }).play('emperor', GHOLA, REVIVAL);
  expect(game.waitingFor).toBe('shipment.ship');
});

test('RCC-11 it takes one of several cards that went together', () => {
  const game = duel({
    factions: ['emperor', 'guild', 'richese'],
    windows: true,
    hands: { guild: ['chaumas', 'shield'], richese: [SEMUTA] },
  }).passWindows();
  seal(game, plan('caid', 7), plan('master-bewt', 0, { weapon: 'chaumas', defense: 'shield' }));
  game.passWindows().pass().passWindows('discard');
  expect(game.options('richese', 'card')).toEqual(['chaumas', 'shield']);
  game.react('richese', { card: 'chaumas' });
  expect([game.hand('richese'), game.state.treacheryDiscards]).toEqual([['chaumas'], ['shield', SEMUTA]]);
});

test('RCC-12 a Karama is taken only once it has stopped its power', () => {
  const game = table({ rules: 'advanced', hands: { emperor: ['karama'], richese: [SEMUTA] } });
  game.answer('guild').react('emperor', { play: 'cancel:guild.turn-order' }).passWindows('discard');
  expect(game.log.at(-1)?.rule).toBe('KAR-2');
  expect(game.react('richese').hand('richese')).toEqual(['karama']);
});

test('RCC-12 TRE-15 a Truthtrance is taken once it is answered, and can be played again at once', () => {
  const game = table({ hands: { emperor: ['truthtrance'], guild: [SEMUTA] } });
  game.play('emperor', 'truthtrance').passWindows();
  game.answer('emperor', question('guild', [{ subject: 'spice', count: 5 }])).react('guild');
  expect([game.hand('guild'), game.offers('guild').includes('truthtrance')]).toEqual([['truthtrance'], true]);
});

test('RCC-12 Family Atomics leaves the game, and is out of reach', () => {
  const game = scenario({
    factions: ['emperor', 'guild', 'richese'],
    phase: 'storm',
    windows: true,
    forces: { emperor: { 'shield-wall:8': 1 } },
    hands: { emperor: ['family-atomics'], guild: [SEMUTA] },
  }).passWindows();
  game.answer('emperor', { dial: 1 }).answer('guild', { dial: 1 }).react('emperor').passWindows('discard');
  expect([game.state.removedCards, game.waitingFor]).toEqual([['family-atomics'], 'test.halt']);
});

test('RCC-10 RCC-12 a search ends the chance at earlier discards, and the Box itself can be taken', () => {
  const game = table({
    hands: { emperor: [GHOLA], guild: [SEMUTA], richese: ['nullentropy-box'] },
    arrange: pileOf('kulon'),
  });
  game.play('emperor', GHOLA, REVIVAL).play('richese', 'nullentropy-box').answer('richese', { card: 'kulon' });
  expect(game.options('guild', 'card')).toEqual(['nullentropy-box']);
  expect(game.pass().quote('guild').fields).toEqual([]);
});

test('RCC-11 SEC-5 everyone with cards is asked, unless the table knows that no hand holds it', () => {
  const asked = (more: Partial<Position>) => table(more).play('emperor', GHOLA, REVIVAL);
  const out = asked({ hands: { emperor: [GHOLA], guild: [SEMUTA], richese: ['kulon'] } });
  expect([out.waitingFor, out.waitingOn]).toEqual(['window', ['guild', 'richese']]);
  const hands: Position['hands'] = { emperor: [GHOLA], guild: ['kulon'] };
  expect(asked({ hands }).waitingFor).toBe('shipment.ship');
  expect(asked({ hands, arrange: pileOf(SEMUTA) }).waitingFor).toBe('shipment.ship');
});
