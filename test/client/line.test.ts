import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HEARTBEAT_MS, Line, type SocketEvents } from '../../client/net/line.ts';
import type { Problem } from '../../shared/protocol.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function connected(heartbeatMs?: number) {
  const server = { problem: null as Problem | null, dials: 0 };
  const sent: { type: string; id: string }[] = [];
  const sockets: SocketEvents[] = [];
  const line = new Line(
    async (events) => {
      server.dials++;
      if (server.problem) return { ok: false, error: server.problem };
      sockets.unshift(events);
      setTimeout(() => events.onState({}));
      const send = (type: string, fields: object) => sent.push({ type, id: Reflect.get(fields, 'id') });
      return { ok: true, result: { send, close() {}, heartbeatMs } };
    },
    { onState() {}, onStatus() {} },
  );
  await vi.advanceTimersByTimeAsync(1);
  return { line, server, sent, sockets };
}

test('a command that got no reply is sent again under its id, and a query is not', async () => {
  const { line, sent, sockets } = await connected();
  const action = line.command('act', { decision: '1', answer: {} });
  const quote = line.query('quote', { decision: '1' });
  sockets[0]?.onClose();
  expect([line.state.status, await quote]).toEqual(['lost', null]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(line.state.status).toBe('open');
  expect(sent.slice(2)).toEqual([sent[0]]);
  sockets[0]?.onReply({ id: sent[0]?.id ?? null, ok: true, result: null });
  expect(await action).toBeNull();
});

test('a command that meets a rate limit is sent again, and a refusal is final', async () => {
  const { line, sent, sockets } = await connected();
  const chat = line.command('chat', { text: 'Hello' });
  const id = sent[0]?.id ?? null;
  sockets[0]?.onReply({ id, ok: false, error: { code: 'too-fast', message: 'Slow down.' } });
  await vi.advanceTimersByTimeAsync(1000);
  expect(sent).toEqual([sent[0], sent[0]]);
  sockets[0]?.onReply({ id, ok: false, error: { code: 'forbidden', message: 'Take a seat.' } });
  expect(await chat).toEqual({ code: 'forbidden', message: 'Take a seat.' });
});

test('tries grow rarer while the server is away, and never stop', async () => {
  const { line, server, sockets } = await connected();
  server.problem = { code: 'unavailable', message: 'The server does not answer.' };
  sockets[0]?.onClose();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(server.dials).toBeLessThan(32);
  expect(line.state).toEqual({ status: 'lost', cause: 'The server does not answer.' });
  server.problem = null;
  await vi.advanceTimersByTimeAsync(5001);
  expect(line.state.status).toBe('open');
});

test('a table that does not exist is not tried again', async () => {
  const { line, server, sockets } = await connected();
  server.problem = { code: 'not-found', message: 'No such table.' };
  sockets[0]?.onClose();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([server.dials, line.state]).toEqual([2, { status: 'refused', cause: 'No such table.', code: 'not-found' }]);
});

test('a silent socket is replaced, and its late close is ignored', async () => {
  const { line, sent, sockets } = await connected();
  await vi.advanceTimersByTimeAsync(2 * HEARTBEAT_MS + 1000);
  expect([sent.map(({ type }) => type), sockets.length]).toEqual([['ping'], 2]);
  sockets[1]?.onClose();
  expect(line.state.status).toBe('open');
});

test('in a cluster, a silent socket is left within two quick beats, and the first tries come every second', async () => {
  const { line, server } = await connected(2500);
  server.problem = { code: 'unavailable', message: 'The table is moving.' };
  await vi.advanceTimersByTimeAsync(5000);
  expect(line.state.status).toBe('lost');
  await vi.advanceTimersByTimeAsync(6000);
  server.problem = null;
  await vi.advanceTimersByTimeAsync(1001);
  expect(line.state.status).toBe('open');
});

test('while a command cannot be saved, the cause is shown and it is sent again', async () => {
  const { line, sent, sockets } = await connected();
  const action = line.command('act', { decision: '1', answer: {} });
  const id = sent[0]?.id ?? null;
  sockets[0]?.onReply({ id, ok: false, error: { code: 'unavailable', message: 'The database did not answer.' } });
  await vi.advanceTimersByTimeAsync(1000);
  expect([line.state, sent]).toEqual([{ status: 'open', delay: 'The database did not answer.' }, [sent[0], sent[0]]]);
  sockets[0]?.onReply({ id, ok: true, result: null });
  expect([await action, line.state]).toEqual([null, { status: 'open' }]);
});

test('joining afresh is no loss, and carries the unanswered commands over', async () => {
  const { line, sent, sockets } = await connected();
  void line.command('chat', { text: 'Hello' });
  line.rejoin();
  sockets[1]?.onClose();
  expect(line.state.status).toBe('connecting');
  await vi.advanceTimersByTimeAsync(1);
  expect([line.state.status, sent]).toEqual(['open', [sent[0], sent[0]]]);
});
