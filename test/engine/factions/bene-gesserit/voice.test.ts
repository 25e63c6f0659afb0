import { expect, test } from 'vitest';
import type { CardId } from '../../../../shared/cards.ts';
import { type Position, plan, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const battle = (hand: CardId[], more: Partial<Position> = {}) =>
  scenario({
    factions: ['bene-gesserit', 'emperor', 'atreides'],
    phase: 'battle',
    forces: { 'bene-gesserit': { 'red-chasm:7': 4 }, emperor: { 'red-chasm:7': 4 } },
    hands: { emperor: hand },
    ...more,
  });
const voiced = (order: string, what: string, hand: CardId[], more?: Partial<Position>) =>
  battle(hand, more).answer('bene-gesserit', { order, what });
const leaderless: Partial<Position> = { dead: ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'] };

test.each([
  ['projectile-weapon', 'weapon', 'stunner'],
  ['poison-weapon', 'weapon', 'chaumas'],
  ['projectile-defense', 'defense', 'shield'],
  ['poison-defense', 'defense', 'snooper'],
  ['worthless', 'weapon', 'kulon'],
  ['worthless', 'defense', 'kulon'],
  ['lasgun', 'weapon', 'lasgun'],
  ['hero', 'leader', 'cheap-hero'],
] as const)('BEN-5 BEN-6 BEN-7 the Voice demands or bars a %s as %s', (what, slot, card) => {
  const withCard = plan('caid', 0, { [slot]: card });
  const must = voiced('play', what, [card]);
  expect(must.refused('emperor', plan('caid', 0)).rule).toBe('BEN-6');
  must.answer('emperor', withCard);
  const mustNot = voiced('not-play', what, [card]);
  expect(mustNot.refused('emperor', withCard).rule).toBe('BEN-6');
  mustNot.answer('emperor', plan('caid', 0));
});

test('BEN-6 the opponent chooses among such cards, and one unable to obey plans freely and unseen', () => {
  const able = voiced('play', 'poison-weapon', ['chaumas', 'gom-jabbar']);
  const unable = voiced('play', 'poison-weapon', ['stunner', 'lasgun']);
  expect(able.options('emperor', 'weapon', { leader: 'caid' }).toSorted()).toEqual(['chaumas', 'gom-jabbar']);
  expect(unable.options('emperor', 'weapon', { leader: 'caid' }).toSorted()).toEqual(['lasgun', 'none', 'stunner']);
  expect([unable.view(), unable.story()]).toEqual([able.view(), able.story()]);
});

test('BEN-6 BEN-7 with no leader, or only a forbidden Cheap Hero, a side fights without one', () => {
  expect(
    voiced('play', 'poison-weapon', ['chaumas'], leaderless).options('emperor', 'weapon', { leader: 'none' }),
  ).toEqual(['none']);
  expect(voiced('not-play', 'hero', ['cheap-hero'], leaderless).options('emperor', 'leader')).toEqual(['none']);
});

test('BEN-8 ATR-5 the Voice serves an ally, and comes before Prescience', () => {
  const game = voiced('play', 'poison-weapon', ['chaumas', 'stunner'], {
    allies: [['bene-gesserit', 'atreides']],
    forces: { atreides: { 'red-chasm:7': 4 }, emperor: { 'red-chasm:7': 4 } },
  });
  expect(game.answer('atreides', { element: 'weapon' }).options('emperor', 'weapon')).toEqual(['chaumas']);
});

test('BEN-5 Karama lifts the order, and an empty hand gets none', () => {
  const game = cancel(
    voiced('play', 'lasgun', ['lasgun', 'karama'], { windows: true }),
    'emperor',
    'bene-gesserit.voice',
  );
  expect(game.answer('emperor', plan('caid', 0)).waitingOn).toEqual(['bene-gesserit']);
  expect(battle([]).waitingFor).toBe('battle.plan');
});
