import { expect, test } from 'vitest';
import { isSpecialSpent } from '../../../../../engine/cards/karama/special.ts';
import { gameOf } from '../../../../../engine/games.ts';
import type { CardId } from '../../../../../shared/cards.ts';
import { seal } from '../../../phases/duel.ts';
import { type Position, plan } from '../../../scenario.ts';
import { type Cards, M, table } from './defeats.ts';

const ARMS: Cards = { weapon: 'baliset', defense: 'shield' };

function lost(cards: Cards, held: CardId = 'karama', more: Partial<Position> = {}) {
  const hands = { emperor: Object.values(cards), moritani: [held], guild: ['karama' as const] };
  const game = table({ windows: true, hands, ...more }).passWindows();
  return seal(game, plan('caid', 2, cards), plan('vando-terboli', 0))
    .passWindows()
    .pass();
}

test('MOR-29 Moritani dictates what is kept and discarded, once, and no Karama answers it', () => {
  const game = lost(ARMS).react(M);
  game.answer(M, { cards: ['baliset', 'shield'], baliset: 'keep', shield: 'discard' });
  expect([game.hand('emperor'), game.hand(M), game.waitingFor]).toEqual([['baliset'], [], 'moritani.assassinate']);
  expect(isSpecialSpent(gameOf(game.state), M)).toBe(true);
});

test('MOR-30 the winner then chooses for the cards not named', () => {
  const game = lost(ARMS)
    .react(M)
    .answer(M, { cards: ['baliset'], baliset: 'keep' });
  expect([game.waitingFor, game.options('emperor', 'cards')]).toEqual(['battle.discard', ['shield']]);
});

test('MOR-30 a card that must be discarded is gone already', () => {
  const game = lost({ weapon: 'artillery-strike', defense: 'shield' }).react(M);
  expect([game.options(M, 'cards'), game.hand('emperor')]).toEqual([['shield'], ['shield']]);
});

test('MOR-29 SEC-5 it is asked whatever it holds, but not in Basic or if the winner played nothing', () => {
  const bluff = lost(ARMS, 'hajr');
  expect([bluff.waitingOn, bluff.refused(M).rule]).toEqual([[M], 'SEC-5']);
  expect(bluff.view('emperor')).toEqual(lost(ARMS).view('emperor'));
  expect(lost(ARMS, 'karama', { rules: 'basic' }).waitingFor).toBe('battle.discard');
  expect(lost({}).waitingFor).toBe('moritani.assassinate');
});
