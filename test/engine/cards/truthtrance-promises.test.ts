import { expect, test } from 'vitest';
import type { CardId } from '../../../shared/cards.ts';
import type { Answer } from '../../../shared/forms.ts';
import { from, type Position, plan, scenario, type Table } from '../scenario.ts';
import { duel, question } from './tables.ts';

const ask = (game: Table, conditions: Answer[], join?: string) =>
  game.play('fremen', 'truthtrance').answer('fremen', question('guild', conditions, join));
const battle = (guild: CardId[], more: Partial<Position> = {}) =>
  duel({ fremen: ['truthtrance', 'truthtrance'], guild }, more);
const against = (faction: 'bene-gesserit' | 'atreides') =>
  battle(['shield'], {
    factions: [faction, 'guild', 'fremen'],
    forces: { [faction]: { 'red-chasm:7': 4 }, guild: { 'red-chasm:7': 3 } },
  });
const SHIELD = { subject: 'plan-card', slot: 'either', value: 'shield' };
const dial = (compare: string, count: number) => ({ subject: 'plan-dial', compare, count });
const rep = (count: number, cards: Answer = {}) => plan('guild-rep', count, cards);
const YES = { answer: 'yes' };

test('TRE-EX4 a side with no Shield can only say no', () => {
  const game = ask(battle(['snooper']), [SHIELD]);
  expect(game.options('guild', 'answer')).toEqual(['no']);
  expect(game.refused('guild', YES).rule).toBe('TRE-19');
});

test('TRE-EX4 TRE-17 a promised Shield is released when the Voice forbids it', () => {
  const game = ask(against('bene-gesserit'), [SHIELD]).answer('guild', YES);
  game.answer('bene-gesserit', { order: 'not-play', what: 'projectile-defense' });
  expect(game.refused('guild', rep(0, { defense: 'shield' })).rule).toBe('BEN-6');
  expect(game.answer('guild', rep(0)).waitingOn).toEqual(['bene-gesserit']);
});

test.each<[Answer, Answer, Answer]>([
  [SHIELD, rep(0, { defense: 'shield' }), rep(0)],
  [{ subject: 'plan-leader', value: 'guild-rep' }, rep(0), plan('esmar-tuek', 0)],
  [{ subject: 'plan-leader', value: 'cheap-hero' }, plan('cheap-hero', 0), rep(0)],
  [{ subject: 'plan-card', slot: 'weapon', value: 'any' }, rep(0, { weapon: 'kulon' }), rep(0, { defense: 'kulon' })],
  [
    { subject: 'plan-card', slot: 'defense', value: 'kind:worthless' },
    rep(0, { defense: 'kulon' }),
    rep(0, { weapon: 'kulon' }),
  ],
  [
    { subject: 'plan-card', slot: 'either', value: 'kind:weapon' },
    rep(0, { weapon: 'stunner' }),
    rep(0, { weapon: 'kulon' }),
  ],
  [dial('at least', 2), rep(2), rep(1)],
  [dial('at most', 2), rep(2), rep(3)],
  [dial('exactly', 2), rep(2), rep(1)],
])('TRE-19 TRE-17 TRE-EX4 either answer to %j binds the plan', (condition, ifYes, ifNo) => {
  for (const [answer, kept, broken] of [
    ['yes', ifYes, ifNo],
    ['no', ifNo, ifYes],
  ] as const) {
    const game = ask(battle(['shield', 'kulon', 'stunner', 'cheap-hero']), [condition]).answer('guild', { answer });
    expect(game.refused('guild', broken).rule).toBe('TRE-17');
    expect(game.answer('guild', kept).waitingOn).toEqual(['emperor']);
  }
});

test('TRE-19 an answer must fit the Voice, Prescience and earlier promises', () => {
  const voiced = against('bene-gesserit').answer('bene-gesserit', { order: 'play', what: 'projectile-defense' });
  expect(ask(voiced, [SHIELD]).options('guild', 'answer')).toEqual(['yes']);
  const foreseen = against('atreides').answer('atreides', { element: 'dial' }).answer('guild', { dial: 1 });
  expect(ask(foreseen, [dial('at least', 2)]).options('guild', 'answer')).toEqual(['no']);
  const promised = ask(battle([]), [dial('at least', 2)]).answer('guild', YES);
  expect(ask(promised, [dial('at most', 1)]).options('guild', 'answer')).toEqual(['no']);
});

test('TRE-16 TRE-19 a joined promise binds only as a whole', () => {
  const either = ask(battle(['shield']), [SHIELD, dial('exactly', 3)], 'or').answer('guild', YES);
  either.refused('guild', rep(2));
  expect([rep(3), rep(0, { defense: 'shield' })].map((made) => either.quote('guild', made).refusal)).toEqual([
    null,
    null,
  ]);
  const notBoth = ask(battle(['shield']), [SHIELD, dial('exactly', 3)]).answer('guild', { answer: 'no' });
  notBoth.refused('guild', rep(3, { defense: 'shield' }));
  expect(notBoth.answer('guild', rep(3)).waitingOn).toEqual(['emperor']);
});

test('TRE-16 a fact that settles a joined question is not shown by skipping the target', () => {
  const game = ask(battle([]), [{ subject: 'spice', compare: 'exactly', count: 10 }, dial('exactly', 3)], 'or');
  expect(game.options('guild', 'answer')).toEqual(['yes']);
});

test('TRE-17 a promise about one battle does not bind the next', () => {
  const forces = { 'red-chasm:7': 3, 'basin:9': 3 };
  const game = battle([], { forces: { emperor: forces, guild: forces } }).answer('emperor', { territory: 'basin' });
  ask(game, [dial('exactly', 3)])
    .answer('guild', YES)
    .answer('guild', rep(3))
    .answer('emperor', plan('caid', 0))
    .pass();
  expect(game.options('guild', 'dial')).toEqual([0, 1, 2, 3]);
});

const shipment = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['guild', 'emperor', 'fremen'],
    phase: 'shipment',
    hands: { fremen: ['truthtrance'] },
    spice: { guild: 3 },
    ...more,
  });
const ships = (count: number) => ({ subject: 'shipment', value: 'arrakeen', count });
const ship = (to: string, count: number) => ({ to, forces: from('reserves', count) });

test('TRE-19 a promised shipment must be made, there and at that size', () => {
  const game = ask(shipment(), [ships(4)]).answer('guild', YES);
  for (const answer of [{ pass: true }, ship('carthag:11', 4), ship('arrakeen:10', 3)]) game.refused('guild', answer);
  expect(game.answer('guild', ship('arrakeen:10', 5)).forces('guild', 'arrakeen')).toBe(5);
});

test('TRE-19 a shipment that was denied cannot be made, but a smaller one can', () => {
  const game = ask(shipment(), [ships(4)]).answer('guild', { answer: 'no' });
  game.refused('guild', ship('arrakeen:10', 4));
  expect(game.answer('guild', ship('arrakeen:10', 3)).forces('guild', 'arrakeen')).toBe(3);
});

test("TRE-19 a shipment is asked about only on the target's turn, and promised only if it can be paid", () => {
  expect(ask(shipment(), [ships(7)]).options('guild', 'answer')).toEqual(['no']);
  shipment()
    .play('fremen', 'truthtrance')
    .refused('fremen', question('emperor', [ships(1)]));
});

test('TRE-17 the spice for a promised shipment cannot be spent away', () => {
  const game = ask(shipment(), [ships(4)]).answer('guild', YES);
  const bribe = { with: ['emperor'], terms: 'Peace', bribe: 'to-emperor' };
  game.refused('guild', { ...bribe, amount: 2 }, 'deal.propose');
  expect(game.options('guild', 'amount', bribe, 'deal.propose')).toEqual([1]);
});
