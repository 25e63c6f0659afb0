import { expect, test, vi } from 'vitest';
import { pingAll } from '../../server/rooms/transport.ts';

test('sockets are pinged a few at a time, and one that leaves two pings unanswered is ended', async () => {
  const sockets = Array.from({ length: 50 }, () => ({ pingCount: 0, ping: vi.fn(), terminate: vi.fn() }));
  const called = (method) => sockets.filter((socket) => socket[method].mock.calls.length > 0);
  const round = pingAll(sockets, 2);
  expect(called('ping')).toHaveLength(20);
  await round;
  expect(called('ping')).toHaveLength(50);
  await pingAll(sockets, 2);
  expect(called('terminate')).toEqual([]);
  for (const socket of sockets.slice(0, -1)) socket.pingCount = 0;
  await pingAll(sockets, 2);
  expect(called('terminate')).toEqual([sockets.at(-1)]);
});
