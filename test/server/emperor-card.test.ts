import { describe, expect } from 'vitest';
import { cardOf, F, G, H, REVIVAL, tanks, WITH_CARD, won } from '../engine/modules/nexus-cards/emperor/tables.ts';
import { from } from '../engine/scenario.ts';
import { deleteStep, insertStep, repeatStep, type Tampering, testOnceOnly } from './once-only.ts';

type Row = [what: string, at: Tampering['at'], alter: (state) => unknown, cause: RegExp];

const tamperings = (rows: Row[]) => rows.map(([what, at, alter, cause]) => ({ what, at, alter, cause }));
const MISCOUNTED = /do not agree with their count/;

function takeBack({ slices: { nexusCards } }): void {
  nexusCards.held.push({ holder: F, card: nexusCards.discards.pop() });
}

function recordRows(used: Tampering['at']): Row[] {
  return [
    ['the use deleted', used, ({ slices }) => slices.emperorCard.uses.pop(), MISCOUNTED],
    [
      'the use repeated',
      used,
      ({
        slices: {
          emperorCard: { uses },
        },
      }) => uses.push(uses[0]),
      MISCOUNTED,
    ],
    ['the use altered', used, ({ slices }) => Object.assign(slices.emperorCard.uses[0], { amount: 4 }), MISCOUNTED],
    ['the count of uses deleted', used, ({ marks }) => delete marks.game['emperor-card-used'], MISCOUNTED],
    ['the spent card held again', used, takeBack, /still holds one/],
  ];
}

describe('revival', () => {
  const answer = { forces: from('tanks', { ordinary: 2, fedaykin: 1 }) };
  const used = () => tanks().play(F, REVIVAL, answer);
  testOnceOnly({
    title: "NXE-9 the Emperor card's revival",
    before: tanks,
    seat: F,
    offer: REVIVAL,
    answer,
    expectOnce(after) {
      expect([after.troops(F, 'tanks'), after.forces(F, 'reserves')]).toEqual([{ ordinary: 4, fedaykin: 1 }, 7]);
      expect([after.spice(F), cardOf(after, F), after.waitingOn]).toEqual([2, undefined, [F, G, H]]);
    },
    announced: /Nexus card for/,
    secrets: { before: [/revive 3 forces free/], always: [/Nexus card: Emperor/] },
    tamperings: tamperings([
      ['the open phase deleted', tanks, ({ pauses }) => pauses.pop(), /open decisions/],
      ['the open phase repeated', tanks, ({ pauses }) => pauses.push(pauses[0]), /repeated/],
      ['the slice deleted', used, ({ slices }) => delete slices.emperorCard, /slice is missing/],
      ...recordRows(used),
    ]),
  });
});

describe('purchase', () => {
  const DUE = 'auction.payment-due';
  const MISPLACED = /confirmation of a payment is out of place/;
  const DISAGREES = /does not agree with the auction/;
  // The table waits on a Karama against the bonus card, between the choice and the settlement.
  const choosing = () =>
    won({ factions: [H, F, G], nexusCards: { harkonnen: 'emperor' }, hands: { guild: ['baliset'] }, windows: true });
  const proved = () => choosing().answer(H, WITH_CARD);
  const confirmed = () => choosing().answer(H);
  const used = () => won().answer(F, WITH_CARD);
  const owe =
    (change: object) =>
    ({ slices }) =>
      Object.assign(slices.auctionPayment.owed, change);
  const forgive = ({ slices }) => Object.assign(slices.auctionPayment, { owed: null });
  const ask =
    (change: object) =>
    ({ pauses }) =>
      Object.assign(pauses[0], change);
  testOnceOnly({
    title: "NXE-13 NXE-15 the Emperor card's purchase",
    before: won,
    seat: F,
    answer: WITH_CARD,
    expectOnce(after) {
      expect([after.spice(F), after.hand(F), cardOf(after, F)]).toEqual([9, ['lasgun'], undefined]);
      expect(after.view().auction).toMatchObject({ number: 2, bid: null });
    },
    announced: /holds at least/,
    secrets: { always: [/show that you hold 6 spice/, /Nexus card: Emperor/] },
    tamperings: tamperings([
      ['the step deleted', won, (state) => deleteStep(state, DUE), /0 "auction.payment-due"/],
      ['the step repeated', won, (state) => repeatStep(state, DUE), /2 "auction.payment-due"/],
      ['the step altered', won, ({ stack }) => Object.assign(stack.at(-1), { kind: 'bidding.over' }), MISPLACED],
      ['the settlement deleted', won, (state) => deleteStep(state, 'auction.settle'), /0 "auction.settle"/],
      ['the settlement repeated', won, (state) => repeatStep(state, 'auction.settle'), /2 "auction.settle"/],
      ['the question deleted', won, ({ pauses }) => pauses.pop(), /open decisions/],
      ['the question repeated', won, ({ pauses }) => pauses.push({ ...pauses[0], serial: 999 }), MISPLACED],
      ['the question altered', won, ask({ decision: { kind: 'auction.bid' } }), MISPLACED],
      ['the question put to a rival', won, ask({ asked: [G], open: { guild: '1-guild' } }), MISPLACED],
      ['the debt deleted', won, forgive, MISPLACED],
      ['the price altered', won, owe({ price: 1 }), DISAGREES],
      ['the price marked paid', won, ({ slices }) => Object.assign(slices.bidding.auction, { paid: true }), MISPLACED],
      ['the choice deleted', proved, forgive, /1 "auction.settle"/],
      ['the choice altered', proved, owe({ way: 'spice' }), DISAGREES],
      ['the choice forged', confirmed, owe({ way: 'emperor-card' }), DISAGREES],
      ['the step restored after use', proved, (state) => insertStep(state, { kind: DUE }), /1 "auction.payment-due"/],
      ...recordRows(used),
    ]),
  });
});
