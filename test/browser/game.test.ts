import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage, PHONE, scrollsSideways } from './chromium.ts';
import { type FormDriver, nextForm, play, playTo, quietly } from './driver.ts';
import { addBots, choosePlace, createTable, say, takeSeat } from './lobby.ts';
import { ServerProcess } from './server.ts';
import { show } from './table.ts';

const LOST_CONNECTION =
  /net::ERR_(CONNECTION_(REFUSED|RESET)|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)|^WebSocket (connection to|is already in)/;
const server = new ServerProcess();
let browser: Browser;

beforeAll(async () => {
  await server.start();
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await server.remove();
});

/** Takes what is free and whatever move comes first, and leaves the bidding and the talking to others. */
function busily(form: FormDriver) {
  return /^shipment\./.test(form.kind) ? form.confirmOrPass() : form.passOrConfirm();
}

/** All that a page shows of the game, but for who is connected. */
function tableText(page: Page) {
  return page.locator('.tracker, .shield, .seat .figures, .battle, .entries').allTextContents();
}

test('two people, four bots and a spectator play from the lobby to a winner, through a reload and a SIGKILL', async () => {
  const errors: string[] = [];
  const paul = await openPage(browser, errors);
  const feyd = await openPage(browser, errors, PHONE);
  const watcher = await openPage(browser, errors);
  const pages = [paul, feyd, watcher];
  await Promise.all(pages.map((page) => page.goto(server.url)));

  // The page offers no countdown this short. It runs out before its form can be answered.
  await paul.route(
    '**/api/games',
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), countdownMs: 50 } }),
    { times: 1 },
  );
  const link = await createTable(paul, 'Paul', 'Kanly');
  await feyd.getByRole('link', { name: 'Join Kanly' }).click();
  await takeSeat(feyd, 'Feyd');
  await watcher.getByLabel('Code or link').fill(link);
  await watcher.getByRole('button', { name: 'Go' }).click();

  // The first and last circles dial the first storm. With 0 from both, Paul ships first, into an unstormed Carthag.
  await choosePlace(paul, 'Paul', 'atreides', 0);
  await choosePlace(feyd, 'Feyd', 'harkonnen', 5);
  await paul.getByLabel('Pace of bots').selectOption('Instant');
  await addBots(paul, 4);
  await say(feyd, 'See you in Carthag.');
  await feyd.locator('.chair').nth(5).getByText('Bot 4').waitFor();
  await feyd.getByRole('button', { name: 'I am ready' }).click();
  await paul.getByRole('button', { name: 'Start the game' }).click();

  async function invade() {
    const before = await playTo(paul, 'shipment.ship');
    expect(await paul.title()).toContain('Your move: Ship forces');
    const shield = await paul.locator('.shield').innerText();
    await before.clickMap('arrakeen');
    await paul.reload();
    const shipment = await playTo(paul, 'shipment.ship');
    expect(shipment.id).toBe(before.id);
    expect(await paul.locator('.shield').innerText()).toBe(shield);

    expect(await shipment.clickMap('carthag')).toBe(true);
    await shipment.type('forces', '4');
    expect(await shipment.root.locator('.cost').innerText()).toBe('Cost 4 spice');
    await shipment.confirm();
    return playTo(paul, 'battle.plan', 'Carthag');
  }
  const [attack, defense] = await Promise.all([invade(), playTo(feyd, 'battle.plan', 'Carthag')]);

  await defense.choose('dial', 7);
  await defense.confirm();
  await attack.choose('dial', 3);
  for (const page of pages) await page.locator('[data-sealed]:visible').waitFor();
  expect(await feyd.locator('.battle .wheel-window b').allInnerTexts()).toEqual(['?', '7']);
  expect(await paul.locator('.battle .wheel').count()).toBe(0);
  expect(await scrollsSideways(feyd)).toBe(false);
  const beforeKill = await Promise.all(pages.map(tableText));
  expect(errors).toEqual([]);

  await server.kill();
  for (const page of pages) await page.getByText('Connection lost.').waitFor();
  await show(feyd, 'Chat');
  await say(feyd, 'Said while the server was down.');
  await show(feyd, 'Map');
  await server.start();
  for (const page of pages) await page.getByText('Connection lost.').waitFor({ state: 'detached' });
  expect(await Promise.all(pages.map(tableText))).toEqual(beforeKill);
  expect((await nextForm(paul))?.id).toBe(attack.id);
  expect(await attack.field('dial').locator(':checked').inputValue()).toBe('3');
  await attack.confirm();

  const dials = watcher.locator('.battle .wheel-window b');
  await dials.first().waitFor();
  expect(await dials.allInnerTexts()).toEqual(['3', '7']);

  await Promise.all([play(paul, busily), play(feyd, quietly)]);
  const results = await Promise.all(pages.map((page) => page.locator('.result h2').innerText()));
  expect(results[0]).toMatch(/^Victory for \w/);
  expect(new Set(results).size).toBe(1);
  expect(await watcher.locator('.messages p').allTextContents()).toEqual([
    'See you in Carthag.',
    'Said while the server was down.',
  ]);
  expect(await watcher.locator('.shield, [data-private]').count()).toBe(0);
  expect(errors.filter((error) => !LOST_CONNECTION.test(error))).toEqual([]);
  expect(server.errors).toBe('');
});
