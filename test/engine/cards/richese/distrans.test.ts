import { expect, test } from 'vitest';
import { duel, seal } from '../../phases/duel.ts';
import { type Position, plan, scenario } from '../../scenario.ts';
import { isShown } from './piles.ts';

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'fremen', 'richese'],
    phase: 'shipment',
    hands: { guild: ['distrans', 'lasgun'], fremen: ['shield', 'shield', 'snooper', 'karama'] },
    ...more,
  });

test('RCC-4 Distrans hands a card to a faction with room, and only those two see it', () => {
  const game = table();
  expect(game.options('guild', 'to', {}, 'distrans')).toEqual(['emperor', 'richese']);
  expect(game.options('guild', 'card', {}, 'distrans')).toEqual(['lasgun']);
  game.refused('guild', { card: 'lasgun', to: 'fremen' }, 'distrans');
  game.play('guild', 'distrans', { card: 'lasgun', to: 'emperor' });
  expect([game.hand('guild'), game.hand('emperor')]).toEqual([[], ['lasgun']]);
  const viewers = ['guild', 'emperor', 'fremen', 'richese', null] as const;
  expect(viewers.map((viewer) => isShown(game, viewer, 'lasgun'))).toEqual([true, true, false, false, false]);
});

test('RCC-4 it needs another card to give', () => {
  expect(table({ hands: { guild: ['distrans'] } }).offers('guild')).not.toContain('distrans');
});

test('RCC-2 a used Richese card opens no window for Karama, and goes to the discard pile', () => {
  const game = table({ windows: true }).passWindows().play('guild', 'distrans', { card: 'lasgun', to: 'emperor' });
  expect([game.waitingFor, game.hand('emperor')]).toEqual(['shipment.ship', ['lasgun']]);
  expect(game.state.treacheryDiscards).toEqual(['distrans']);
  expect(game.state.slices.cache?.cards).not.toContain('distrans');
});

test('RCC-2 it is reshuffled into the deck with the other discards', () => {
  const game = table({
    phase: 'charity',
    through: 'bidding',
    arrange({ state }) {
      state.removedCards = [...state.treacheryDeck.splice(0), ...(state.slices.cache?.cards.splice(0) ?? [])];
    },
  });
  game.play('guild', 'distrans', { card: 'lasgun', to: 'emperor' }).pass();
  game.answer('emperor', { amount: 1 }).pass('guild').pass('richese');
  expect(game.hand('emperor')).toEqual(['distrans', 'lasgun']);
});

const auction = (hands: Position['hands']) =>
  table({
    phase: 'bidding',
    hands,
    arrange({ state }) {
      state.removedCards = state.slices.cache?.cards.splice(0) ?? [];
    },
  });

test('RCC-5 it is barred from the first bid or pass until the card is awarded', () => {
  const game = auction({ guild: ['distrans', 'lasgun'] });
  expect(game.offers('guild')).toContain('distrans');
  game.pass('emperor');
  expect(game.refused('guild', { card: 'lasgun', to: 'emperor' }, 'distrans').rule).toBe('RCC-5');
  game.answer('guild', { amount: 1 }).pass('fremen').pass('richese');
  expect(game.offers('guild')).not.toContain('distrans');
  expect(game.pass('emperor').offers('guild')).toContain('distrans');
});

test('RCC-5 an opener whose hand it fills can no longer bid', () => {
  const game = auction({ guild: ['distrans', 'kulon'], emperor: ['shield', 'shield', 'snooper'] });
  game.play('guild', 'distrans', { card: 'kulon', to: 'emperor' });
  game.refused('emperor', { amount: 1 });
  expect(game.pass('emperor').waitingOn).toEqual(['guild']);
});

test('RCC-4 BAT-6 TRE-14 it cannot give away a card of a sealed plan, nor be played after the reveal', () => {
  const battle = () =>
    duel({ factions: ['emperor', 'guild', 'richese'], hands: { emperor: ['distrans', 'lasgun', 'kulon'] } });
  const armed = plan('caid', 1, { weapon: 'lasgun' });
  expect(battle().answer('emperor', armed).options('emperor', 'card', {}, 'distrans')).toEqual(['kulon']);
  const revealed = seal(battle(), armed, plan('master-bewt', 1));
  expect(revealed.refused('emperor', { card: 'kulon', to: 'guild' }, 'distrans').rule).toBe('TRE-14');
});
