import { expect, test } from 'vitest';
import { waitingSeats } from '../../engine/index.ts';
import { playAutomatic } from '../../server/table/automatic.ts';
import { plant, positionWhere, THREE, withoutProposals } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();
const lone = withoutProposals(positionWhere(({ waiting }) => waiting.kind === 'auction.bid'));
const [mover] = waitingSeats(lone.state);
const [bot, third] = THREE.filter((faction) => faction !== mover);

function propose(guest, other, bribe = {}) {
  return guest.must('act', {
    decision: 'deal.propose',
    answer: { with: [other], terms: 'Peace', bribe: 'none', ...bribe },
  });
}

async function dealState(guest) {
  return (await guest.must('records')).deals.at(-1).state;
}

test.each([
  ['medium', 'takes a bribe', { bribe: `to-${bot}`, amount: 5 }, 'made'],
  ['hard', 'pays nothing', { bribe: `from-${bot}`, amount: 1 }, 'declined'],
  ['easy', 'declines a bribe', { bribe: `to-${bot}`, amount: 5 }, 'declined'],
])('DEA-1 the %s bot %s without waiting for its turn', async (level, _, bribe, outcome) => {
  const table = await plant(site, lone, { bots: [bot], level });
  const person = await table.join(mover);
  await propose(person, bot, bribe);
  await until(async () => (await dealState(person)) !== 'proposed');
  expect(await dealState(person)).toBe(outcome);
  expect(waitingSeats(await table.state())).toEqual([mover]);
  expect((await site.saved(table.code)).wakeAt).toBeNull();
});

test("its answer keeps the table's pace, and other commands do not put it off", async () => {
  const table = await plant(site, lone, { bots: [bot], level: 'medium', botDelayMs: 10_000 });
  const person = await table.join(mover);
  const asked = Date.now();
  await propose(person, bot);
  const { wakeAt } = await site.saved(table.code);
  expect(wakeAt).toBeGreaterThanOrEqual(asked + 10_000);
  await person.must('orders', { claimCharity: true });
  expect([(await site.saved(table.code)).wakeAt, await dealState(person)]).toEqual([wakeAt, 'proposed']);
  await person.must('act', { decision: 'deal.withdraw', answer: {} });
  expect((await site.saved(table.code)).wakeAt).toBeNull();
});

test("a private answer rides with another bot's move, whose time it does not shift", async () => {
  const wakeAt = Date.now() + 3_600_000;
  const table = await plant(site, lone, { bots: [mover, bot], level: 'medium', wakeAt });
  await propose(await table.join(third), bot);
  const { document, ...saved } = await site.saved(table.code);
  expect(saved.wakeAt).toBe(wakeAt);
  const { work } = playAutomatic(document, { version: 2, watched: true, failures: 0 });
  expect(work.deeds.map(({ action }) => action.seat)).toEqual([bot, mover]);
  expect(work.deeds[0].action.decision).toBe('deal.answer');
});
