import { expect, test, vi } from 'vitest';
import { digestOf } from '../../db/chain.ts';
import { decisionNames } from '../../engine/kernel/decisions.ts';
import { invariants } from '../../engine/kernel/hooks.ts';
import { scenario } from '../engine/scenario.ts';
import { plant } from './games.ts';
import { useServer } from './harness.ts';

const ADMIN_TOKEN = 'a-token-of-24-characters-or-more';
const site = useServer({ ADMIN_TOKEN });

function shipping() {
  const { state, log } = scenario({ factions: ['emperor', 'harkonnen'], phase: 'shipment' });
  return plant(site, { state, log, seed: '0'.repeat(64) });
}

function nameACard() {
  throw new Error('emperor holds lasgun');
}

async function storeText(text) {
  await site.sql.query('update rooms set snapshot = $1, digest = $2', [text, digestOf(text)]);
  await site.sql.query('update chain set digest = $1', [digestOf(text)]);
}

test.each([
  ['The state cannot be checked.', () => vi.spyOn(invariants, 'gather').mockImplementation(nameACard)],
  ['Its text is not JSON.', () => storeText('{"hand":[lasgun]}')],
  [
    'story or chat is not JSON.',
    (code) => site.sql.query("insert into chat (code, message) values ($1, 'lasgun')", [code]),
  ],
])('neither players nor the log are told a secret with the cause: %s', async (cause, damage) => {
  const { code } = await shipping();
  await damage(code);
  const { body } = await site.call(`/api/games/${code}`);
  const told = body.error.message + site.takeReports();
  expect(told).toContain(cause);
  expect(told).not.toContain('lasgun');
});

test("the rules' words stay out of the log when they fail a change from the console", async () => {
  const { code } = await shipping();
  vi.spyOn(decisionNames.get('shipment.ship'), 'form').mockImplementation(nameACard);
  const change = (action) =>
    site.call(`/api/admin/rooms/${code}/${action}`, {}, { authorization: `Bearer ${ADMIN_TOKEN}` });
  expect((await change('pause')).status).toBe(200);
  const { body } = await change('resume');
  const told = body.error.message + site.takeReports();
  expect(told).toContain('nameACard');
  expect(told).not.toContain('lasgun');
});
