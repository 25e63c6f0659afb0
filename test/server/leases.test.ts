import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LEASE_MS, Leases } from '../../server/cluster/leases.ts';
import { readSettings } from '../../server/settings.ts';
import { firstDifference } from '../chaos/audit.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function leased() {
  const run = vi.fn().mockResolvedValueOnce('me');
  const onLost = vi.fn();
  const leases = new Leases({ run }, 'me');
  return { run, onLost, leases, lease: await leases.claim('ABCD2345', onLost) };
}

test('a lease that is renewed lasts', async () => {
  const { run, leases, lease, onLost } = await leased();
  run.mockResolvedValue([1]);
  for (let beat = 0; beat < 20; beat++) {
    vi.advanceTimersByTime(1000);
    await leases.renew();
  }
  expect([lease.held(), onLost.mock.calls.length]).toEqual([true, 0]);
});

test('a lease that cannot be renewed is given up before Redis would grant it again', async () => {
  const { run, leases, onLost } = await leased();
  run.mockRejectedValue(new Error('Connection is closed.'));
  await leases.renew();
  expect(onLost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(LEASE_MS - 1);
  await leases.renew();
  expect(onLost).toHaveBeenCalledOnce();
});

test('a renewal that is answered after a freeze does not bring the lease back', async () => {
  const { run, leases, lease, onLost } = await leased();
  run.mockImplementation(async () => vi.advanceTimersByTime(LEASE_MS) && [1]);
  await leases.renew();
  expect([lease.held(), onLost.mock.calls.length]).toEqual([false, 1]);
});

test('a lease ends when Redis names another owner, or the machine has slept', async () => {
  const [taken, slept] = [await leased(), await leased()];
  taken.run.mockResolvedValue([0]);
  await taken.leases.renew();
  expect([taken.lease.held(), slept.lease.held()]).toEqual([false, true]);
  vi.setSystemTime(Date.now() + LEASE_MS);
  expect(slept.lease.held()).toBe(false);
});

test('releasing an old lease leaves a newer claim alone', async () => {
  const { run, leases, lease } = await leased();
  run.mockResolvedValue('me');
  const next = leases.claim('ABCD2345', () => {});
  lease.release();
  expect([(await next).held(), run.mock.calls.length]).toEqual([true, 2]);
});

const CLUSTER = { REDIS_URL: 'redis://127.0.0.1', DATABASE_URL: 'postgres://127.0.0.1/sietch' };

test.each([
  [{ REDIS_URL: CLUSTER.REDIS_URL, HOST: '127.0.0.1' }, 'REDIS_URL needs DATABASE_URL'],
  [CLUSTER, 'REDIS_URL needs PUBLIC_ADDRESS'],
  [{ ...CLUSTER, REDIS_URL: 'localhost:6379' }, 'REDIS_URL must be a URL'],
  [{ ...CLUSTER, PUBLIC_ADDRESS: 'https://a.example.org' }, 'PUBLIC_ADDRESS must be a path'],
  [{ ...CLUSTER, PUBLIC_ADDRESS: '/p/a/' }, 'PUBLIC_ADDRESS must be a path'],
])('cluster settings that cannot work are refused by name: %#', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test.each(['/p/a', 'a.example.org', '127.0.0.1:2567', '[::1]:2567/a'])('%s is a public address', (address) => {
  expect(readSettings({ ...CLUSTER, PUBLIC_ADDRESS: address }).publicAddress).toBe(address);
});

// In a process of its own, because Colyseus's test tools load Redis themselves.
test('the server loads nothing of Redis until it joins a cluster', () => {
  const script = `(async () => {
    for (const file of ['./server/cli/serve.ts', './server/cluster/cluster.ts']) {
      await import(file);
      console.log(Object.keys(require.cache).some((path) => path.includes('ioredis')));
    }
    process.exit();
  })()`;
  expect(execFileSync(process.execPath, ['--import', 'tsx', '-e', script], { encoding: 'utf8' })).toBe('false\ntrue\n');
});

test('the chaos run notices a lost, doubled or reordered action', () => {
  expect([[1, 2], [1], [1, 2, 2], [2, 1]].map((stored) => firstDifference([1, 2], stored))).toEqual([
    null,
    'number 2 was acknowledged as 2 and stored as nothing',
    'number 3 was acknowledged as nothing and stored as 2',
    'number 1 was acknowledged as 1 and stored as 2',
  ]);
});
