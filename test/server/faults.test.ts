import { stat } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { decisionNames } from '../../engine/kernel/decisions.ts';
import { repeat } from '../../server/cli/repeat.ts';
import { createOperator } from '../../server/operator/index.ts';
import { scenario } from '../engine/scenario.ts';
import { plant } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();
const SHIPMENT = { to: 'arrakeen:10', forces: { 'reserves/ordinary': 3 } };

function shipping(options = {}) {
  const { state, log } = scenario({ factions: ['emperor', 'harkonnen'], phase: 'shipment' });
  return plant(site, { state, log, seed: '0'.repeat(64) }, options);
}

/** Plants a bug in one part of a decision, which first spoils the state. */
function breakRule(kind, part) {
  return vi.spyOn(decisionNames.get(kind), part).mockImplementation((...args) => {
    const game = args.find((arg) => arg.state);
    game.state.factions[0].spice = 99;
    throw new Error('A planted bug');
  });
}

function recordIn(report) {
  return /sietch repeat (\S+)"/.exec(report)[1];
}

async function repeated(path) {
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  await repeat(path, { json: true });
  const failed = process.exitCode === 1;
  process.exitCode = undefined;
  return { failed, ...JSON.parse(print.mock.lastCall[0]) };
}

test.each([
  ['the move itself', 'shipment.ship', 'resolve'],
  ['the form that it leads to', 'shipment.move', 'form'],
  ['the view that it leads to', 'shipment.move', 'title'],
])('a bug in %s changes nothing, tells the player, and can be repeated from its record', async (_, kind, part) => {
  const table = await shipping();
  const guest = await table.join('emperor');
  const before = guest.now.view;
  const move = { decision: before.seat.decisions[0].id, answer: SHIPMENT };
  const bug = breakRule(kind, part);

  expect(await guest.refusal('act', move)).toEqual({
    code: 'internal',
    message: expect.stringContaining('Nothing was changed'),
  });
  expect([await table.version(), (await guest.caughtUp()).view]).toEqual([1, before]);
  const report = site.takeReports();
  expect(report).toMatch(/table ABCD2345, version 1;.*Error\n {4}at .*faults\.test\.ts/);
  expect(report).not.toMatch(/arrakeen|A planted bug/);
  expect((await stat(recordIn(report))).mode & 0o777).toBe(0o600);
  expect(await repeated(recordIn(report))).toMatchObject({
    failed: true,
    attempt: { action: move },
    stack: expect.stringContaining('A planted bug'),
  });

  bug.mockRestore();
  expect(await repeated(recordIn(report))).toMatchObject({ failed: false, stack: null });
  await guest.must('act', move);
  expect(guest.now.view.seat.spice).toBe(7);
});

test('a bug in a quote spoils nothing, and is recorded too', async () => {
  const table = await shipping();
  const guest = await table.join('emperor');
  const decision = guest.now.view.seat.decisions[0].id;
  const bug = breakRule('shipment.ship', 'form');
  expect((await guest.refusal('quote', { decision })).code).toBe('internal');
  expect(await repeated(recordIn(site.takeReports()))).toMatchObject({ failed: true, attempt: { type: 'quote' } });
  bug.mockRestore();
  await guest.must('act', { decision, answer: SHIPMENT });
  expect(guest.now.view.seat.spice).toBe(7);
});

test("a bug in a bot's every move is told to the table, which plays on by itself once it is gone", async () => {
  const bug = breakRule('shipment.ship', 'resolve');
  const table = await shipping({ bots: ['emperor'], wakeAt: 1 });
  const guest = await table.join('harkonnen');
  await until(() => guest.now.stuck);
  expect(await table.version()).toBe(1);
  expect(await repeated(recordIn(site.reports[0]))).toMatchObject({ failed: true, attempt: { type: 'automatic' } });
  bug.mockRestore();
  await until(() => guest.now.view.seat.decisions.length > 0);
  expect(guest.now.stuck).toBe(false);
  site.takeReports();
});

test('a file that is no record of a fault is refused by name', async () => {
  await expect(repeat('package.json', {})).rejects.toThrow('package.json cannot be read as the record of a fault');
});

test.each([
  ['pause', { paused: true }],
  ['close', { closed: true }],
])('an operator can %s a table whose open form throws', async (action, halted) => {
  const { code } = await shipping();
  const bug = breakRule('shipment.ship', 'form');
  await createOperator({ store: site.store, source: 'command line' })[action]({ code });
  bug.mockRestore();
  const { document } = await site.saved(code);
  expect([document, document.game.state.factions[0].spice]).toMatchObject([halted, 10]);
});
