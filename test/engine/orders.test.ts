import { expect, test } from 'vitest';
import { seatAccess } from '../../engine/index.ts';
import { standingAnswer } from '../../engine/orders.ts';
import { PASS } from '../../shared/forms.ts';
import { DEFAULT_ORDERS, isHeldInAdvance, isWaived } from '../../shared/orders.ts';
import { scenario } from './scenario.ts';

function ordered(table, seat, orders = {}) {
  return standingAnswer({ ...DEFAULT_ORDERS, ...orders }, seatAccess(table.state, seat));
}

function obey(table, seat, orders = {}) {
  const { decision, answer } = ordered(table, seat, orders);
  table.play(seat, decision, answer);
}

function auction(card, more = {}) {
  const factions = ['guild', 'fremen'];
  return scenario({ factions, phase: 'bidding', spice: { guild: 3 }, hands: { guild: [card] }, ...more });
}

test('the defaults claim charity, and answer for a seat that cannot claim', () => {
  const table = scenario({ factions: ['guild', 'fremen'], phase: 'charity', spice: { guild: 0 } });
  expect(ordered(table, 'fremen', { claimCharity: false })).toBeNull();
  obey(table, 'guild');
  obey(table, 'fremen');
  expect([table.spice('guild'), table.spice('fremen'), table.waitingFor]).toEqual([2, 10, 'test.halt']);
});

test.each(['karama', 'baliset', 'lasgun'])('a bidding order goes the same way with %s in hand', (card) => {
  const table = auction(card);
  const bid = { turn: 2, card: 1, upTo: 9 };
  expect(ordered(table, 'guild')).toBeNull();
  obey(table, 'guild', { bid });
  expect(table.view().auction.bid).toEqual({ faction: 'guild', amount: 1 });
  table.answer('fremen', { amount: 2 });
  expect(ordered(table, 'guild', { bid: { ...bid, upTo: 2 } }).answer).toEqual(PASS);
  obey(table, 'guild', { bid, passAuction: 2 });
  expect(table.view().auction.bid).toEqual({ faction: 'guild', amount: 3 });
  table.answer('fremen', { amount: 4 });
  expect(ordered(table, 'guild', { bid }).answer).toEqual(PASS);
  obey(table, 'guild', { bid });
  table.pass('fremen');
  expect(table.view().auction.number).toBe(2);
  expect(ordered(table, 'guild', { bid })).toBeNull();
  expect(ordered(table, 'guild', { passAuction: 1 })).toBeNull();
  expect(ordered(table, 'guild', { passAuction: 2 }).answer).toEqual(PASS);
});

test.each(['karama', 'baliset'])('a window is passed only when it is waived, with %s in hand', (card) => {
  const table = auction(card, { factions: ['guild', 'atreides'], windows: true });
  const [{ topic }] = table.view('guild').seat.decisions[0].about;
  expect(ordered(table, 'guild')).toBeNull();
  expect(ordered(table, 'guild', { waivedTopics: [topic] }).answer).toEqual(PASS);
  expect(ordered(table, 'guild', { waivedRivals: ['atreides'] }).answer).toEqual(PASS);
  expect(ordered(table, 'guild', { waivedRivals: ['atreides'], heldTopics: [topic] })).toBeNull();
});

test('a shared window is waived only as a whole, and holding all spares what is waived', () => {
  const about = [
    { topic: 'one', faction: 'emperor' },
    { topic: 'two', faction: null },
  ];
  const some = { ...DEFAULT_ORDERS, holdAll: true, waivedRivals: ['emperor'] };
  const all = { ...some, waivedTopics: ['two'] };
  expect([isWaived(some, about), isHeldInAdvance(some, about)]).toEqual([false, true]);
  expect([isWaived(all, about), isHeldInAdvance(all, about)]).toEqual([true, false]);
});

test('free revivals are taken starred first, and make nobody ready who has not asked', () => {
  const forces = { emperor: { tanks: { ordinary: 3, sardaukar: 1 } } };
  const table = scenario({ factions: ['emperor', 'guild'], rules: 'advanced', phase: 'revival', forces });
  expect(ordered(table, 'emperor')).toBeNull();
  obey(table, 'emperor', { freeRevivals: true });
  expect(table.troops('emperor', 'tanks')).toEqual({ ordinary: 3 });
  expect(ordered(table, 'emperor', { freeRevivals: true })).toBeNull();
  obey(table, 'emperor', { readyInRevival: true });
  expect([table.waitingOn, table.forces('emperor', 'tanks'), table.spice('emperor')]).toEqual([['guild'], 3, 10]);
});

test('a seat is done in the Nexus only if it has asked to be', () => {
  const table = scenario({
    factions: ['emperor', 'guild', 'atreides'],
    phase: 'spice-blow',
    spiceDeck: ['shai-hulud'],
    lastBlows: ['red-chasm:7'],
  });
  expect(table.waitingFor).toBe('nexus.done');
  expect(ordered(table, 'guild')).toBeNull();
  obey(table, 'guild', { doneInNexus: true });
  expect(table.waitingOn).toEqual(['emperor', 'atreides']);
});

test.each([{ guild: 'emperor' }, { guild: 'ecaz' }, {}])(
  'NXE-16 a bidding order pays in spice for the card that it wins, with the Nexus cards %o',
  (nexusCards) => {
    const table = auction('karama', { modules: ['nexus-cards'], nexusCards });
    const bid = { turn: 2, card: 1, upTo: 2 };
    table.answer('guild', { amount: 2 }).pass('fremen');
    for (const orders of [{}, { passAuction: 2 }, { bid: { ...bid, card: 2 } }, { bid: { ...bid, upTo: 1 } }])
      expect(ordered(table, 'guild', orders)).toBeNull();
    obey(table, 'guild', { bid });
    expect([table.spice('guild'), table.hand('guild').length, table.view().auction.number]).toEqual([1, 2, 2]);
  },
);

test('NXE-16 a bidding order leaves a bid that Karama backs to the player', () => {
  const table = auction('karama', { modules: ['nexus-cards'] });
  table.answer('guild', { amount: 6, backing: 'karama' }).pass('fremen');
  expect(table.waitingFor).toBe('auction.payment');
  expect(ordered(table, 'guild', { bid: { turn: 2, card: 1, upTo: 9 } })).toBeNull();
});
