import { gzipSync } from 'node:zlib';
import type { Response } from 'playwright-core';
import { expect, test } from 'vitest';
import { MODULE_IDS } from '../../shared/modules.ts';
import { playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';

const MOST_BYTES = 150_000;
let table: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  table = await storePosition(server, {
    rules: 'advanced',
    modules: [...MODULE_IDS],
    factions: ['atreides', 'emperor'],
    phase: 'shipment',
  });
});

test('the table page loads at most 150 KB of gzipped script', async ({ annotate }) => {
  const page = await visit(table.seat('atreides'));
  await playTo(page, 'shipment.ship');
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await page.reload({ waitUntil: 'networkidle' });
  await (await playTo(page, 'shipment.ship')).complete();

  const scripts = responses.filter((response) => new URL(response.url()).pathname.endsWith('.js'));
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  await annotate(`${total} bytes of gzipped script in ${sizes.length} files`);
  expect(total).toBeGreaterThan(0);
  expect(scripts[0].headers()['content-encoding']).toMatch(/^(gzip|br)$/);
  expect(total).toBeLessThanOrEqual(MOST_BYTES);
});
