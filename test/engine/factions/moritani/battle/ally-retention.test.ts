import { expect, test } from 'vitest';
import { canPlay } from '../../../../../engine/core/treachery.ts';
import { gameOf } from '../../../../../engine/games.ts';
import { seal } from '../../../phases/duel.ts';
import { type Position, plan } from '../../../scenario.ts';
import { fight, led } from '../../ecaz/occupy/joint.ts';
import { cancel } from '../../karama.ts';
import { beaten, type Cards, CHASM, M, table } from './defeats.ts';

const ASKED = 'moritani.retention';
const ARMS: Cards = { weapon: 'stunner', defense: 'snooper' };

/** The Emperor is about to beat the Guild, Moritani's ally. */
const losing = (cards: Cards, more: Partial<Position> = {}, emperor: Cards = {}) =>
  seal(
    table({
      forces: { emperor: { [CHASM]: 7 }, guild: { [CHASM]: 2 } },
      allies: [[M, 'guild']],
      hands: { emperor: Object.values(emperor), guild: Object.values(cards) },
      ...more,
    }).passWindows(),
    plan('caid', 2, emperor),
    plan('guild-rep', 0, cards),
  );

test.each(['basic', 'advanced'] as const)('MOR-27 the losing ally keeps one card, or none (%s)', (rules) => {
  const game = losing(ARMS, { rules }).pass().answer('guild', { card: 'snooper' });
  expect([game.hand('guild'), game.state.treacheryDiscards]).toEqual([['snooper'], ['stunner']]);
  expect(losing(ARMS, { rules }).pass().pass('guild').hand('guild')).toEqual([]);
});

test('MOR-27 only a card that a winner could have kept', () => {
  const game = losing({ leader: 'cheap-hero', weapon: 'artillery-strike', defense: 'shield' }).pass();
  expect([game.options('guild', 'card'), game.hand('guild')]).toEqual([['shield'], ['shield']]);
  expect(losing({ defense: 'harass-and-withdraw' }).pass().waitingFor).toBe('test.halt');
  expect(losing({ weapon: 'poison-tooth' }).pass('guild').pass().waitingFor).toBe(ASKED);
  expect(losing({ weapon: 'poison-tooth' }).answer('guild').pass().waitingFor).toBe('test.halt');
});

test('MOR-27 after one traitor, but not after two or an explosion, and never for Moritani', () => {
  const traitors: Position['traitors'] = { emperor: ['guild-rep'], guild: ['caid'] };
  expect(losing(ARMS, { traitors }).answer('emperor').pass().waitingFor).toBe(ASKED);
  expect(losing(ARMS, { traitors }).answer('emperor').answer('guild').hand('guild')).toEqual([]);
  expect(losing(ARMS, {}, { weapon: 'lasgun', defense: 'shield' }).pass().hand('guild')).toEqual([]);
  expect(
    beaten({ rules: 'basic', allies: [[M, 'guild']] }, {}, ARMS)
      .pass()
      .hand(M),
  ).toEqual([]);
});

test('MOR-27 a winning ally chooses as any winner does', () => {
  const game = losing({}, { allies: [[M, 'emperor']] }, { defense: 'shield' })
    .pass()
    .answer('emperor');
  expect([game.waitingFor, game.hand('emperor')]).toEqual(['test.halt', ['shield']]);
});

test('MOR-28 Karama comes once the card is named, and all are discarded', () => {
  const game = losing(ARMS, {
    windows: true,
    hands: { emperor: ['karama'], guild: ['stunner', 'snooper', 'snooper'] },
  });
  game.pass().answer('guild', { card: 'snooper' });
  expect(game.view().waiting?.title).toContain('Snooper');
  expect(cancel(game, 'emperor', ASKED).hand('guild')).toEqual(['snooper']);
});

test("MOR-27 the choice follows the winner's, and until then the cards cannot be used", () => {
  const game = table({
    factions: ['emperor', M, 'bene-gesserit'],
    forces: { emperor: { [CHASM]: 7 }, 'bene-gesserit': { [CHASM]: 2 } },
    allies: [[M, 'bene-gesserit']],
    hands: { emperor: ['shield'], 'bene-gesserit': ['baliset'] },
  }).pass('bene-gesserit');
  seal(game, plan('hasimir-fenring', 2, { defense: 'shield' }), plan('alia', 0, { weapon: 'baliset' })).pass();
  expect([game.waitingFor, canPlay(gameOf(game.state), 'bene-gesserit', 'baliset')]).toEqual(['battle.discard', false]);
  expect(game.answer('emperor').waitingFor).toBe(ASKED);
});

test.each([
  ['ecaz', 'sanya-ecaz', ASKED],
  [M, 'vando-terboli', 'moritani.assassinate'],
] as const)(
  'MOR-27 MOR-22 ECA-28 after a joint defeat only the power of the lead applies: %s',
  (lead, leader, next) => {
    const game = led(lead, { rules: 'advanced', ally: M, hands: { [lead]: ['shield'] } });
    fight(game, { [lead]: plan(leader, 3, { defense: 'shield' }), emperor: plan('hasimir-fenring', 4) });
    expect([game.waitingFor, game.pass().waitingFor]).toEqual([next, 'test.halt']);
  },
);
