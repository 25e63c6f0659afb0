import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage, PHONE, scrollsSideways } from './chromium.ts';
import { nextForm } from './driver.ts';
import { addBots, choosePlace, createTable, say, takeSeat } from './lobby.ts';
import { ServerProcess } from './server.ts';
import { show } from './table.ts';

const server = new ServerProcess();
const errors: string[] = [];
let browser: Browser;

beforeAll(async () => {
  await server.start();
  browser = await launchChromium();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await server.remove();
});

async function visit(url = server.url) {
  const page = await openPage(browser, errors, PHONE);
  await page.goto(url);
  return page;
}

test('a personal link carries a seat to another device and leaves the address bar', async () => {
  const first = await visit();
  const invitation = await createTable(first, 'Jessica', 'Hidden', 'unlisted');
  await first.getByText('Play from another device').click();
  const second = await visit(await first.getByRole('textbox', { name: 'Personal link' }).inputValue());
  await second.getByRole('button', { name: 'Start the game' }).waitFor();
  expect([first.url(), second.url()]).toEqual([invitation, invitation]);

  await second.goto(server.url);
  await second.getByText('Looking for tables…').waitFor({ state: 'detached' });
  expect(await second.getByLabel('Public tables').getByText('Hidden').count()).toBe(0);
  await second.getByRole('link', { name: 'Return to Hidden' }).click();
  expect(await second.getByLabel('Faction of Jessica').isEnabled()).toBe(true);
});

test('markup, emoji and right-to-left text show as typed, and a redraw leaves half-typed text alone', async () => {
  const name = '<b>🐛 شيء</b>';
  const message = `<img src=x> ${'W'.repeat(200)}`;
  const host = await visit();
  const guest = await visit(await createTable(host, name, 'W'.repeat(60)));
  await takeSeat(guest, 'W'.repeat(32));
  await guest.getByLabel('Chat message').pressSequentially('Half a');
  await say(host, message);
  await addBots(host, 1);
  await guest.getByText('Bot 1').waitFor();
  await guest.keyboard.type(' thought');
  expect(await guest.getByLabel('Chat message').inputValue()).toBe('Half a thought');
  expect(await guest.locator('.who b').first().innerText()).toBe(name);
  expect(await guest.locator('.messages p').innerText()).toBe(message);
  expect([await scrollsSideways(host), await scrollsSideways(guest)]).toEqual([false, false]);
});

test('a change of options clears readiness, and a refusal is shown', async () => {
  const host = await visit();
  const guest = await visit(await createTable(host, 'Leto', 'Options'));
  await takeSeat(guest, 'Duncan');
  await guest.getByRole('button', { name: 'I am ready' }).click();
  await host.locator('[data-ready]').waitFor();
  await host.getByLabel('Pace of bots').selectOption('Slow');
  await guest.getByRole('button', { name: 'I am ready' }).waitFor();
  await host.getByText('Not ready yet').waitFor();
  expect(await host.getByRole('button', { name: 'Start the game' }).isEnabled()).toBe(false);

  await guest.getByLabel('Your name').fill('leto');
  await guest.keyboard.press('Enter');
  expect(await guest.getByRole('alert').innerText()).toContain('already called Leto');
});

test('the lobby explains a bad code and starts a bot game to watch', async () => {
  const page = await visit();
  await page.getByLabel('Code or link').fill('nonsense!');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('neither');
  await page.getByRole('button', { name: 'Watch a bot game' }).click();
  await show(page, 'Log');
  await page.locator('.chapter').first().waitFor();
  expect([await page.locator('.seat').count(), await scrollsSideways(page)]).toEqual([6, false]);
});

test('an offer is filled in beside an open decision, and its text survives a change of view', async () => {
  const host = await visit();
  const guest = await visit(await createTable(host, 'Shaddam', 'Deals'));
  await choosePlace(host, 'Shaddam', 'emperor', 0);
  await takeSeat(guest, 'Edric');
  await choosePlace(guest, 'Edric', 'guild', 3);
  await guest.getByRole('button', { name: 'I am ready' }).click();
  await host.getByRole('button', { name: 'Start the game' }).click();
  for (const page of [host, guest]) await (await nextForm(page))?.confirm();

  await host.getByRole('button', { name: /^Other plays/ }).click();
  await host.getByRole('button', { name: 'Propose a deal' }).click();
  const deal = await nextForm(host);
  await host.getByLabel('Terms').pressSequentially('Peace <for>');
  await (await nextForm(guest))?.confirm();
  await host.locator('.seat[data-faction="guild"]:not([data-awaited])').waitFor({ state: 'attached' });
  await host.keyboard.type(' now');
  await deal?.confirm();
  await show(guest, 'Hand');
  await guest.locator('.shield').getByText('Peace <for> now').waitFor();
  expect((await nextForm(host))?.kind).toBe('storm.dial');
});

test('earlier pages of the log add up to every public entry', async () => {
  const page = await visit();
  const data = { bots: 5, botDelayMs: 0, start: true };
  const { code } = await (await page.request.post(`${server.url}/api/games`, { data })).json();
  async function game() {
    return (await page.request.get(`${server.url}/api/games/${code}`)).json();
  }
  await expect.poll(async () => (await game()).status, { timeout: 60_000, interval: 500 }).toBe('finished');
  await page.goto(`${server.url}/t/${code}`);
  await page.getByRole('button', { name: 'Look at the board' }).click();
  await show(page, 'Log');
  const older = page.locator('.log .older');
  await older.waitFor();
  while (await older.isVisible()) {
    const count = await page.locator('.chapter .line').count();
    await older.click();
    await page.locator('.chapter .line').nth(count).waitFor({ state: 'attached' });
  }
  expect(await page.locator('.chapter .line').count()).toBe((await game()).logLength);
});
