import { expect, test } from 'vitest';
import { lineInForce } from '../../db/line.ts';
import { apply, createGame, seatView, seedFrom, waitingSeats } from '../../engine/index.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { createOperator } from '../../server/operator/index.ts';
import { verifyRoom } from '../../server/operator/verify.ts';
import { holderOf } from '../../server/table/document.ts';
import { project } from '../../server/table/projection.ts';
import { answerQuery } from '../../server/table/queries.ts';
import { newRequestId } from '../../shared/codes.ts';
import { PASS } from '../../shared/forms.ts';
import { answerFor, atBattlePlans, atWindow, plant, positionWhere, THREE, withoutProposals } from './games.ts';
import { until, useServer } from './harness.ts';
import { answer, byTurn, command, joinAll, lastUse, motionOf, passOf, useCalendar, vote } from './long-games.ts';

const site = useServer();
const jumpTo = useCalendar(site);

const plantAt = (fits, options = {}, factions = THREE) =>
  plant(site, withoutProposals(positionWhere(fits, factions)), options);
const FOUR = [...THREE, 'guild'];
const atFirstBid = ({ waiting, auction }) => waiting.kind === 'auction.bid' && auction.acted.length === 0;
const takeBackLast = async (guest) => guest.must('take-back', { move: (await guest.must('moves'))[0].id });

test('a move that revealed nothing is taken back freely, once, and its old id is dead', async () => {
  const table = await plantAt(atFirstBid);
  const [mover, other] = await byTurn(table);
  const [before, move, id] = [await table.state(), passOf(mover), newRequestId()];
  const length = mover.now.logLength;
  await mover.must('act', move);
  expect(mover.now.standing.retractable).toBe(mover.now.view.waiting.title);
  const delayed = passOf((await byTurn(table))[0]);
  await mover.must('take-back', {}, id);
  await mover.must('take-back', {}, id);

  expect([await table.state(), await table.version()]).toEqual([before, 3]);
  expect(lastUse(await other.caughtUp())).toBe('rewind');
  expect(other.now.log.at(-1).facts.count).toBe(other.now.logLength - 1 - length);
  expect((await mover.refusal('take-back')).message).toMatch(/without asking/);
  expect((await mover.refusal('act', move)).message).toMatch(/before the table was rewound/);
  await mover.must('act', passOf(mover));
  const [next] = await byTurn(table);
  expect((await next.refusal('act', delayed)).message).toMatch(/before the table was rewound/);
  const chain = await site.store.actions(table.code);
  expect([chain.length, lineInForce(chain).map(({ version }) => version)]).toEqual([4, [1, 3, 4]]);
});

test('SEC-5 a secret answer is taken back unseen, and the others keep theirs and their own takebacks', async () => {
  const table = await plantAt(atWindow, { pace: 'live' });
  const [first, second, third] = await joinAll(table);
  const before = await table.state();
  const [old, delayed] = [passOf(first), passOf(third)];
  await first.must('act', old);
  await second.must('act', passOf(second));
  for (const guest of [second, third]) await guest.caughtUp();
  for (const guest of [second, third]) guest.frames.length = 0;
  const { countdown } = (await site.saved(table.code)).document;

  await first.must('take-back');
  for (const guest of [second, third]) await guest.caughtUp();
  expect([second.frames, third.frames]).toEqual([[], []]);
  expect(waitingSeats(await table.state()).sort()).toEqual(['atreides', 'harkonnen']);
  expect((await site.saved(table.code)).document.countdown).toEqual(countdown);
  expect((await first.refusal('act', old)).message).toMatch(/rewound/);

  await third.must('act', delayed);
  await second.must('take-back');
  await third.must('take-back');
  expect(await table.state()).toEqual(before);
});

test('a private proposal made since is kept, in the game and on record', async () => {
  const table = await plantAt(atFirstBid);
  const [mover, second, third] = await byTurn(table);
  await mover.must('act', passOf(mover));
  const { faction } = third.now.view.seat;
  await second.must('act', { decision: 'deal.propose', answer: { with: [faction], terms: 'Peace', bribe: 'none' } });
  const { deals } = await third.must('records');
  expect(deals.map(({ terms }) => terms)).toContain('Peace');
  expect(second.now.standing.retractable).toBeUndefined();
  await mover.must('take-back');
  expect((await third.must('records')).deals).toEqual(deals);
  expect(third.now.view.seat.offers.map(({ kind }) => kind)).toContain('deal.answer');
});

test('SET-7 a traitor pick can be changed after another seat has made its own, which is kept', async () => {
  const table = await plantAt(
    ({ waiting }) => waiting.kind === 'setup.traitor' && waiting.factions.length === 3,
    {},
    FOUR,
  );
  const [first, second] = await joinAll(table, ['atreides', 'emperor']);
  await answer(table, first);
  await answer(table, second);
  await first.must('take-back');
  expect(first.now.view.seat.traitors).toHaveLength(4);
  expect((await second.caughtUp()).view.seat).toMatchObject({ traitors: [expect.any(String)], decisions: [] });
});

test('a hold is public, and ends a free takeback', async () => {
  const table = await plantAt(atWindow, { pace: 'live' });
  const [first, second] = await joinAll(table);
  await first.must('act', passOf(first));
  await second.must('hold', { decision: passOf(second).decision });
  expect((await first.refusal('take-back')).message).toMatch(/without asking/);
});

async function afterPlans(options = {}) {
  const table = await plantAt(atBattlePlans, options);
  const guests = await joinAll(table);
  const [first, last] = waitingSeats(await table.state()).map((faction) => guests[THREE.indexOf(faction)]);
  await answer(table, first);
  const before = await table.state();
  await answer(table, last);
  return { table, before, first, last, bystander: guests.find((guest) => guest !== first && guest !== last) };
}

test('a plan that has been revealed needs everyone, who are told what was shown, and one no refuses it', async () => {
  const { table, first, last, bystander } = await afterPlans();
  const after = await table.state();
  expect(last.now.standing.retractable).toBeUndefined();
  const [move] = await last.must('moves');
  const disclosure = await last.must('disclosure', { move: move.id });
  expect(disclosure.unsealed).toBe(1);
  expect(disclosure.shown.map(({ facts }) => facts.faction)).toContain(first.now.view.seat.faction);
  expect((await first.refusal('take-back', { move: move.id })).message).toMatch(/not one of your latest moves/);

  await last.must('take-back', { move: move.id });
  expect(await motionOf(bystander)).toMatchObject({ kind: 'takeback', disclosure, voters: [1, 2, 3] });
  expect((await first.refusal('act', { decision: 'any', answer: PASS })).message).toMatch(/waits for the vote/);
  await vote(bystander, true);
  await vote(first, false);
  expect([await table.state(), await motionOf(last), lastUse(last.now)]).toEqual([after, undefined, 'motion-lost']);
  expect((await last.refusal('take-back', { move: move.id })).message).toMatch(/once play has moved on/);
});

test('an agreed takeback restores the position, also when the vote spans a restart', async () => {
  const { table, before, last, first } = await afterPlans();
  await takeBackLast(last);
  await vote(first, true);
  await site.restart();
  const guests = await joinAll(table);
  const { agreed, disclosure } = await motionOf(guests[0]);
  await vote(
    guests.find(({ now }) => !agreed.includes(now.you)),
    true,
  );
  expect(await table.state()).toEqual(before);
  expect((await guests[0].caughtUp()).table.motions).toBeUndefined();
  expect(guests[0].now.log.at(-1).facts.count).toBe(disclosure.lines);
});

test('silence is no consent, nor is a stand-in for someone who was playing', async () => {
  const { table, before, first, last, bystander } = await afterPlans({ botDelayMs: 10_000 });
  await first.must('step-away');
  await takeBackLast(last);
  await vote(bystander, true);
  await jumpTo((await motionOf(last)).endsAt, table.code);
  await until(() => !last.now.table.motions);
  expect(last.now.log.at(-1).template).toMatch(/lapses/);
  expect(await table.state()).not.toEqual(before);
});

test('the only player left cannot take a move back over the heads of those who are away', async () => {
  const table = await plantAt(atFirstBid, { botDelayMs: 10_000 });
  const [mover, ...others] = await byTurn(table);
  for (const guest of others) await guest.must('step-away');
  await mover.must('act', passOf(mover));
  await mover.must('step-away');
  await mover.must('return');
  await takeBackLast(mover);
  expect((await motionOf(mover)).voters).toEqual([1, 2, 3]);
});

/** The first bidder passes, and so does the second. */
async function afterTwoPasses(meanwhile = async () => {}) {
  const table = await plantAt(atFirstBid, { botDelayMs: 10_000 });
  const [first] = await byTurn(table);
  await meanwhile(table, first);
  await first.must('act', passOf(first));
  const [second, ...rest] = await byTurn(table);
  if (second.now.table.seats[second.now.you - 1].standIn) await second.must('return');
  await second.must('act', passOf(second));
  return { table, first, second, third: rest.find(({ now }) => now.you !== first.now.you) };
}

test('a person who came and went has a vote on undoing their move', async () => {
  const { first, second, third } = await afterTwoPasses(async (table, { now }) => {
    for (const faction of THREE)
      if (faction !== now.view.seat.faction) await command(site, table, faction, 'step-away');
  });
  await third.must('return');
  await second.must('step-away');
  await takeBackLast(first);
  expect((await motionOf(first)).voters).toContain(second.now.you);
});

test('play goes on if the operator removes the last silent voter', async () => {
  const { table, first, second, third } = await afterTwoPasses();
  await takeBackLast(first);
  await vote(second, true);
  await createOperator({ store: site.store, source: 'command line' }).handToBot({
    code: table.code,
    seat: third.now.you,
  });
  expect((await site.saved(table.code)).document.motions).toBeUndefined();
});

test("a free takeback leaves another seat's hold", async () => {
  const table = await plantAt(atWindow, { pace: 'live' });
  const [first, second, third] = await joinAll(table);
  await first.must('act', { decision: 'deal.propose', answer: { with: ['harkonnen'], terms: 'Peace', bribe: 'none' } });
  const deal = (await third.must('quote', { decision: 'deal.answer' })).fields[0].options[0].value;
  await third.must('act', { decision: 'deal.answer', answer: { deal, reply: 'accept' } });
  await second.must('hold', { decision: passOf(second).decision });
  await first.must('act', { decision: 'deal.cancel', answer: { deal } });
  await first.must('take-back');
  expect(await second.caughtUp()).toMatchObject({ standing: { holding: true }, countdown: { held: true } });
});

test('requests about takebacks have a small budget of their own', async () => {
  await site.restart({ LIMIT_MESSAGE_BURST: '8' });
  const guest = await (await plantAt(atFirstBid)).join('emperor');
  const replies = await Promise.all([1, 2, 3, 4].map(() => guest.send('moves')));
  expect(replies.at(-1).error.message).toBe('Too fast: a connection may send 60 requests about takebacks a minute.');
  await guest.must('ping');
});

test('among bots alone a takeback needs no vote', async () => {
  const position = withoutProposals(positionWhere(atFirstBid));
  const [faction] = waitingSeats(position.state);
  const table = await plant(site, position, { bots: THREE.filter((other) => other !== faction), level: 'hard' });
  const person = await table.join(faction);
  const before = await table.state();
  await person.must('act', passOf(person));
  await until(() => !person.now.standing.retractable);
  await takeBackLast(person);
  expect(await table.state()).toEqual(before);
});

test.each(['basic', 'advanced'])(
  'in random %s games a takeback restores the position, refuses a delayed answer, and re-rolls nothing',
  async (rules) => {
    const chance = Chance.from(`takebacks ${rules}`);
    const seed = seedFrom(rules);
    const seats = THREE.map((faction, circle) => ({ faction, circle }));
    const table = await plant(site, { ...createGame({ rules, seats }, seed), seed });
    const loaded = await site.server.tables.open(table.code);
    const holder = (faction) => holderOf(table.tokens[faction]);
    const read = () =>
      loaded.read((ledger) => ({
        state: structuredClone(ledger.document.game.state),
        version: ledger.version,
        motion: ledger.document.motions?.[0]?.id,
        of: (
          ({ seats }) =>
          (faction) =>
            seats.get(holder(faction))
        )(structuredClone(project(ledger, false))),
      }));
    const deadIds = new Set();
    const counts = { free: 0, kept: 0, agreed: 0 };
    /** The line in force: each move, and the state before it. */
    let line = [];

    async function move(faction) {
      const { state, of } = await read();
      const { decision, answer } = answerFor(state, faction);
      const sent = { decision: of(faction).seat.decisions[0].id, answer };
      expect(deadIds).not.toContain(sent.decision);
      deadIds.add(sent.decision);
      await command(site, table, faction, 'act', sent);
      line.push({ before: state, sent, action: { seat: faction, decision, answer } });
    }

    for (let now = await read(); line.length < 150 && !now.state.result; now = await read()) {
      const faction = chance.pick(THREE);
      const own = line.filter(({ action }) => action.seat === faction).slice(-3);
      const free = now.of(faction).standing.retractable !== undefined;
      if (own.length === 0 || !chance.happens(free ? 0.3 : 0.04)) {
        await move(chance.pick(waitingSeats(now.state)));
        continue;
      }
      const undone = free ? own.at(-1) : chance.pick(own);
      const later = line.slice(line.indexOf(undone) + 1);
      const redone = structuredClone(undone.before);
      for (const { action } of [undone, ...later]) apply(redone, action);
      line = line.slice(0, line.indexOf(undone));
      const expected = structuredClone(undone.before);
      if (free) {
        await command(site, table, faction, 'take-back');
        for (const each of later) {
          const before = structuredClone(expected);
          if (!apply(expected, each.action).ok) continue;
          line.push({ ...each, before });
          counts.kept++;
        }
      } else {
        const listed = await answerQuery(loaded, holder(faction), { type: 'moves', id: 'q' });
        await command(site, table, faction, 'take-back', { move: listed[own.length - 1 - own.indexOf(undone)].id });
        const { motion } = await read();
        for (const voter of THREE)
          if (voter !== faction) await command(site, table, voter, 'vote', { motion, agree: true });
      }
      counts[free ? 'free' : 'agreed']++;

      const after = await read();
      expect(after.state).toEqual(expected);
      expect(after.version).toBeGreaterThan(now.version);
      expect(redone.chance).toEqual(now.state.chance);
      expect(seatView(after.state, faction).decisions[0].id).toBe(undone.action.decision);
      await expect(command(site, table, faction, 'act', undone.sent)).rejects.toThrow(/rewound/);
    }

    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
    expect((await verifyRoom(site.store, table.code)).verdict).toBe('sound');
  },
);
