import { afterEach, expect, test, vi } from 'vitest';
import { alertsPanel } from '../../client/alerts/panel.ts';

afterEach(() => vi.unstubAllGlobals());

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A panel in sight, whose requests wait until the test answers them. */
async function openPanel() {
  const asked = [];
  const waiting = [];
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('fetch', (_path, { body }) => {
    asked.push(JSON.parse(body).token);
    return new Promise((resolve) => waiting.push(resolve));
  });
  const visit = { code: 'ABCD2345', token: 'old', changed: () => queueMicrotask(() => draw(true, false)) };
  const draw = alertsPanel(visit);
  async function useToken(token, seenAs = token) {
    Object.assign(visit, { token, seenAs });
    visit.changed();
    await settled();
  }
  async function answer() {
    waiting.shift()({ ok: true, json: () => ({ pushKey: null, device: null, webhookHosts: [], webhook: null }) });
    await settled();
  }
  await useToken('old');
  return { asked, useToken, answer };
}

test('the alerts panel asks again, once, when the link is replaced', async () => {
  const { asked, useToken, answer } = await openPanel();
  await answer();
  expect(asked).toEqual(['old']);
  await useToken('new');
  await answer();
  expect(asked).toEqual(['old', 'new']);
});

test('a link that is replaced during a request is asked about after it', async () => {
  const { asked, useToken, answer } = await openPanel();
  await useToken('new');
  expect(asked).toEqual(['old']);
  await answer();
  expect(asked).toEqual(['old', 'new']);
});

test('a token is not asked about until the table has been seen under it', async () => {
  const { asked, useToken, answer } = await openPanel();
  await answer();
  await useToken('new', 'old');
  expect(asked).toEqual(['old']);
  await useToken('new');
  expect(asked).toEqual(['old', 'new']);
});
