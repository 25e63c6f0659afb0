import { expect, test } from 'vitest';
import { plan } from '../scenario.ts';
import { duel } from './tables.ts';

test('TRE-6 a Cheap Hero lets its side play cards, and is discarded even by a winner', () => {
  const game = duel({ emperor: ['cheap-hero', 'stunner'] });
  game.answer('emperor', plan('cheap-hero', 1, { weapon: 'stunner' })).answer('guild', plan('staban-tuek', 1));
  game.pass().answer('emperor');
  expect(game.view().lastBattle?.outcome).toEqual({ winner: 'emperor', explosion: false, bounty: 5 });
  expect(game.hand('emperor')).toEqual(['stunner']);
});

test('TRE-6 a Cheap Hero has strength 0', () => {
  const game = duel({ emperor: ['cheap-hero'] });
  game.answer('emperor', plan('cheap-hero', 0)).answer('guild', plan('guild-rep', 0)).pass();
  expect(game.view().lastBattle?.outcome?.winner).toBe('guild');
  expect(game.state.treacheryDiscards).toEqual(['cheap-hero']);
});

test('TRE-6 a Cheap Hero cannot be called traitor and is worth no bounty', () => {
  const game = duel({ emperor: ['cheap-hero'], guild: ['stunner'] });
  game.answer('emperor', plan('cheap-hero', 0)).answer('guild', plan('guild-rep', 0, { weapon: 'stunner' }));
  expect([game.waitingFor, game.waitingOn]).toEqual(['battle.traitor', ['emperor']]);
  expect(game.state.traitorDeck).not.toContain('cheap-hero');
  expect(game.pass().spice('guild')).toBe(10);
});

test('TRE-6 BAT-13 a sole traitor caller may keep its Cheap Hero', () => {
  const game = duel({ emperor: ['cheap-hero'] }, { traitors: { emperor: ['guild-rep'] } });
  game.answer('emperor', plan('cheap-hero', 0)).answer('guild', plan('guild-rep', 0));
  game.answer('emperor').answer('emperor', { cards: [] });
  expect([game.waitingFor, game.hand('emperor')]).toEqual(['test.halt', ['cheap-hero']]);
});
