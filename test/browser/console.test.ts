import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createOperator } from '../../server/operator/index.ts';
import { BOTS } from '../../shared/bots.ts';
import { newToken, seatPath, tablePath } from '../../shared/codes.ts';
import { scenario } from '../engine/scenario.ts';
import { ADMIN_TOKEN, useConsole } from '../server/console.ts';
import { plant } from '../server/games.ts';
import { DESKTOP, launchChromium, openPage, PHONE, picture, scrollsSideways } from './chromium.ts';
import { withoutHalt } from './position.ts';
import { show } from './table.ts';

const TITLE = '<img src=x> שלום 🐛 a table with a rather long name to wrap';
const NAME = '<b>Irulan</b>';
const BANNER = 'Restart at <b>18:00</b> UTC. Your games are safe.';

const { site } = useConsole();
const errors: string[] = [];
let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function visit(path: string, viewport = DESKTOP): Promise<Page> {
  const page = await openPage(browser, errors, viewport);
  await page.goto(new URL(path, site.server.url).href);
  return page;
}

async function look(page: Page, name: string) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    expect([name, size.width, await scrollsSideways(page)]).toEqual([name, size.width, false]);
    await picture(page, `${name}-${size.width}`);
  }
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).press('Enter');
const notice = (page: Page, name: string) => page.locator(`[data-notice="${name}"]`);

test('an operator works the console, and the players see each change at once', async () => {
  const position = withoutHalt(scenario({ factions: ['atreides', 'emperor', 'harkonnen'], phase: 'shipment' }));
  const { code, tokens } = await plant(site, position);
  const lobbyCode = await site.create({ title: TITLE, host: { name: NAME, token: newToken() } });
  const player = await visit(seatPath(code, tokens.atreides));
  const other = await visit('/');
  await player.locator('.question').waitFor();

  const admin = await visit('/admin');
  const addresses: string[] = [];
  admin.on('request', (request) => addresses.push(request.url()));
  await admin.getByLabel('Admin token').fill('not-the-token');
  await admin.keyboard.press('Enter');
  await admin.getByText('That is not the admin token.').waitFor();
  await look(admin, 'sign-in');
  await admin.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await admin.keyboard.press('Enter');
  const rows = admin.locator('.rows > li');
  await rows.nth(1).waitFor();
  await admin.reload();
  expect([
    await rows.first().locator('a').textContent(),
    await rows.first().locator('.occupants').textContent(),
  ]).toEqual([TITLE, NAME]);
  await look(admin, 'rooms');
  await admin.getByLabel('Search').fill(site.server.url + seatPath(code, tokens.atreides));
  await rows.nth(1).waitFor({ state: 'detached' });
  expect(await rows.locator('a').textContent()).toBe('Planted');

  await follow(admin, 'Banner');
  await admin.getByLabel('Message').fill(BANNER);
  await admin.keyboard.press('Enter');
  for (const page of [admin, player, other]) expect(await notice(page, 'maintenance').textContent()).toContain(BANNER);
  await look(admin, 'banner');
  await look(other, 'lobby');

  await follow(admin, 'Stalled');
  await admin.getByLabel('Waiting at least').selectOption('0');
  expect(await rows.locator('.asked').textContent()).toBe('Waiting forPlayer 1');
  await look(admin, 'stalled');
  await follow(admin, 'Planted');
  await press(admin, 'Mute: Player 1');
  await show(player, 'Chat');
  await player.getByText('The operator has muted you.').waitFor();
  await admin.getByText('Muted.', { exact: true }).waitFor();
  await look(admin, 'room');
  await press(admin, 'Pause');
  await notice(player, 'paused').waitFor();
  expect([await player.locator('.dock :is(button, input)').count(), await player.title()]).toEqual([
    0,
    'Paused · Planted · Sietch',
  ]);
  await look(player, 'paused');
  await admin.getByText('The room is paused.').waitFor();
  // The focus has stayed on the button, which now resumes.
  await admin.keyboard.press('Enter');
  await player.locator('.question').waitFor();
  await admin.getByText('Play goes on.').waitFor();

  await press(admin, 'New link…: Player 1');
  await press(admin, 'Issue the link');
  const link = await admin.getByRole('textbox', { name: 'Seat link' }).inputValue();
  await admin.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await admin.keyboard.press('Enter');
  await admin.getByText('Copied').waitFor();
  expect(await admin.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await look(admin, 'link');
  await press(admin, 'Done');
  await admin.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await notice(player, 'seat-lost').textContent()).toContain('It has a new link.');
  await look(player, 'seat-lost');
  await other.goto(link);
  await other.locator('.question').waitFor();
  await press(admin, 'Hand to a bot…: Player 1');
  await admin.getByRole('dialog').getByLabel('Level').selectOption('hard');
  await admin.getByText(BOTS.hard.summary).waitFor();
  await look(admin, 'hand-over');
  await press(admin, 'Hand it to a bot');
  expect(await notice(other, 'seat-lost').textContent()).toContain('handed it to a bot');
  await admin.getByText('A bot has the seat.').waitFor();
  await admin.getByText('Hard bot', { exact: true }).waitFor();

  await other.goto(site.server.url + tablePath(lobbyCode));
  await admin.goto(`${site.server.url}/admin#room/${lobbyCode}`);
  await press(admin, 'Close…');
  await look(admin, 'confirm');
  await admin.keyboard.press('Enter');
  await admin.getByRole('dialog').waitFor({ state: 'detached' });
  const sit = other.getByRole('button', { name: 'Take a seat' });
  expect([(await site.saved(lobbyCode)).version, await sit.isEnabled()]).toEqual([1, true]);
  await press(admin, 'Close…');
  await press(admin, 'Close the room');
  await notice(other, 'closed').waitFor();
  expect(await sit.isEnabled()).toBe(false);
  await look(other, 'closed');

  await createOperator({ store: site.store, source: 'command line' }).delete({ code });
  await player.getByRole('heading', { name: 'This table has been deleted' }).waitFor();
  await look(player, 'deleted');
  await follow(admin, 'Audit log');
  await admin.getByText('command line').waitFor();
  expect(await rows.locator('b').allTextContents()).toEqual(
    ['banner', 'mute', 'pause', 'resume', 'new seat link', 'hand to bot', 'close', 'delete'].reverse(),
  );
  await look(admin, 'audit');

  expect(addresses.filter((url) => url.includes(ADMIN_TOKEN) || url.includes(tokens.atreides))).toEqual([]);
  expect(await admin.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, '']);
  await press(admin, 'Sign out');
  await admin.getByLabel('Admin token').waitFor();
  expect(await admin.evaluate(() => sessionStorage.length)).toBe(0);
  // Chromium logs the refusal of the wrong token, and of the deleted table.
  expect(errors).toEqual([expect.stringContaining('403'), expect.stringContaining('404')]);
});
