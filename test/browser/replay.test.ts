import axe from 'axe-core';
import { expect, test } from 'vitest';
import { openStore } from '../../db/store.ts';
import { seedHashOf } from '../../server/replay/seed.ts';
import { seatPath, tablePath } from '../../shared/codes.ts';
import { nameOf } from '../../shared/names.ts';
import { replayPath } from '../../shared/replay.ts';
import { storeGame } from '../server/replays.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { useSite } from './site.ts';
import { show } from './table.ts';

const SIX = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];
const tables = {};

const visit = useSite(async (server) => {
  const store = await openStore({ dataDir: await server.folder() });
  const fits = ({ turn, phase }) => turn === 2 && phase === 'shipment';
  tables.finished = await storeGame(store, { factions: SIX, rules: 'advanced', bots: SIX.slice(2) });
  tables.running = await storeGame(store, { code: 'RUNS2345', fits });
  tables.agreed = await storeGame(store, { code: 'ENDS2345', fits });
  const { room } = await store.load('ENDS2345');
  const listing = { status: 'finished', isPublic: false, botsOnly: false, summary: {} };
  const change = { format: room.format, engineVersion: '2', actions: [], listing, wakeAt: null };
  await store.commit(room, { ...change, document: { ...JSON.parse(room.json), ended: true } });
  await store.close();
});

const stepOf = async (page) => Number(await page.getByRole('slider').inputValue());
const chapterOf = (page) => page.getByLabel('Jump to').locator('option:checked').textContent();

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(grave.map(({ id, nodes }) => `${id} at ${nodes[0].target}`)).toEqual([]);
}

test('a finished game is stepped through from any seat, linked to, and continued for practice', async () => {
  const { code, last, seed } = tables.finished;
  const page = await visit(tablePath(code));
  await page.getByRole('dialog').getByText(seed).scrollIntoViewIfNeeded();
  await picture(page, 'replay-seed');
  await page.getByRole('dialog').getByRole('link', { name: 'Watch the replay' }).click();
  await page.locator('.open-shields').waitFor();
  expect([await stepOf(page), await chapterOf(page)]).toEqual([0, 'Setup']);

  await page.keyboard.press('End');
  expect(await page.locator('.verdict').innerText()).toContain(`Victory for ${nameOf(last.result.winners[0])}`);
  for (const { id, hand, spice } of last.factions) {
    const shown = await page.locator(`.open-shields li[data-faction="${id}"]`).textContent();
    for (const secret of [`${spice} spice`, ...hand.map(nameOf)]) expect(shown).toContain(secret);
  }
  await picture(page, 'replay-end');
  for (const key of ['Home', 'PageDown', 'PageDown']) await page.keyboard.press(key);
  expect(await chapterOf(page)).toMatch(/^Turn 2 /);
  await page.getByLabel('Jump to').selectOption({ label: 'Turn 2 · Battle' });
  await page.getByRole('button', { name: 'Play' }).click();
  const from = await stepOf(page);
  await expect.poll(() => stepOf(page), { timeout: 20_000 }).toBeGreaterThan(from);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('slider').fill(String(from + 3));
  await page.keyboard.press('ArrowRight');
  expect(await stepOf(page)).toBe(from + 4);
  await picture(page, 'replay-all');
  await expectAccessible(page);

  await page.getByLabel('Viewpoint').selectOption('harkonnen');
  await picture(page, 'replay-seat');
  const seen = (tab) => Promise.all([stepOf(tab), tab.locator('.shield .hand').textContent()]);
  await page.getByRole('button', { name: 'Share' }).click();
  const link = new URL(await page.getByRole('textbox').inputValue());
  await picture(page, 'replay-share');
  const friend = await visit(link.pathname + link.search, PHONE);
  await friend.getByRole('slider').waitFor();
  expect([await seen(friend), await scrollsSideways(friend)]).toEqual([await seen(page), false]);
  await picture(friend, 'replay-phone');
  await friend.getByLabel('Viewpoint').selectOption('all');
  await show(friend, 'Hand');
  await picture(friend, 'replay-phone-shields');
  await show(friend, 'Log');
  await picture(friend, 'replay-phone-log');
  await show(friend, 'Map');

  await friend.getByRole('button', { name: 'Practise from here' }).click();
  await friend.getByLabel('Your faction').selectOption('harkonnen');
  await picture(friend, 'replay-phone-practise');
  await friend.getByRole('button', { name: 'Start practising' }).click();
  await friend.locator('.dock').waitFor();
  expect(await friend.locator('.shield').getAttribute('data-faction')).toBe('harkonnen');
  expect(await friend.locator('.log').textContent()).toContain('Practice begins at turn 2, Battle');
});

test("a running game is replayed from the Table tab, with one's own secrets and no others", async () => {
  const { code, tokens, seed, last } = tables.running;
  const table = await visit(seatPath(code, tokens.emperor));
  await table.getByRole('tab', { name: 'Table' }).click();
  await table.getByText('Fair shuffles').click();
  await table.getByText(seedHashOf(seed)).scrollIntoViewIfNeeded();
  await picture(table, 'replay-table-tab');
  const opened = table.context().waitForEvent('page');
  await table.getByRole('link', { name: 'Replay so far' }).click();
  const page = await opened;
  const spice = () => page.locator('.shield [data-spice] dd').textContent();
  expect(Number(await spice())).toBe(last.factions.find(({ id }) => id === 'emperor').spice);
  expect(await page.getByLabel('Viewpoint').locator('option').allTextContents()).toEqual([
    'As Emperor',
    'As a spectator',
  ]);
  await picture(page, 'replay-running');
  await page.getByRole('button', { name: 'First step' }).click();
  expect([await spice(), await chapterOf(page), new URL(page.url()).search]).toEqual(['0', 'Setup', '?replay']);

  const watcher = await visit(replayPath(code, { moment: 9, viewpoint: 'all' }));
  await watcher.getByRole('slider').waitFor();
  expect(await watcher.locator('.shield, .line[data-private]').count()).toBe(0);
});

test('a game that was ended by agreement says so, and its replay is open', async () => {
  const page = await visit(tablePath(tables.agreed.code), PHONE);
  const screen = page.getByRole('dialog', { name: 'Ended by agreement' });
  await screen.getByText('The players stopped on turn 2, with no winner.').waitFor();
  await page.locator('.unshielded').first().waitFor();
  await picture(page, 'replay-agreed');
  await page.keyboard.press('Escape');
  await picture(page, 'replay-agreed-aside');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await page.getByRole('button', { name: 'Last step' }).click();
  await page.getByRole('heading', { name: 'Ended by agreement' }).waitFor();
  await picture(page, 'replay-agreed-end');
  expect(await page.getByRole('button', { name: 'Practise from here' }).isEnabled()).toBe(true);
});
