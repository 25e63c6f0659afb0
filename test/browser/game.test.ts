import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, openPage, PHONE, scrollsSideways } from './chromium.ts';
import { type FormDriver, nextForm, play, playTo } from './driver.ts';
import { addBots, choosePlace, createTable, say, takeSeat } from './lobby.ts';
import { ServerProcess } from './server.ts';
import { Survey } from './survey.ts';
import { show } from './table.ts';

const LOST_CONNECTION =
  /net::ERR_(CONNECTION_(REFUSED|RESET)|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)|^WebSocket (connection to|is already in)/;
/** Neither can enter Carthag before the first player has shipped, as the Guild and the Bene Gesserit can. */
const BOTS = ['emperor', 'fremen'];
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

/** Looks at each form, then passes it, or takes the first of whatever choices `eagerFor` matches. */
function player(survey: Survey, eagerFor?: RegExp) {
  return async (form: FormDriver) => {
    await survey.form(form);
    if (form.kind === 'auction.bid') return form.send('button:text-is("Pass for the rest of the auction")');
    if (!eagerFor?.test(form.kind) || (await form.root.locator('.confirm').count()) === 0) return form.passOrConfirm();
    await form.complete();
    await survey.form(form);
    await form.confirm();
  };
}

/** All that a page shows of the game, but for who is connected. */
function tableText(page: Page) {
  return page.locator('.tracker, .shield, .seat .figures, .battle, .entries').allTextContents();
}

test('two people, two bots and a spectator play an Advanced game from the lobby to a winner, through a reload and a SIGKILL', async () => {
  const errors: string[] = [];
  const paul = await openPage(browser, errors);
  const feyd = await openPage(browser, errors, PHONE);
  const watcher = await openPage(browser, errors);
  const pages = [paul, feyd, watcher];
  const [desktop, phone] = [new Survey(paul), new Survey(feyd)];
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
  await paul.getByRole('button', { name: 'Classic Advanced' }).click();
  await addBots(paul, BOTS.length);
  for (const [index, faction] of BOTS.entries())
    await paul.getByLabel(`Faction of Bot ${index + 1}`).selectOption(faction);
  await say(feyd, 'See you in Carthag.');
  await feyd.locator('.chair[data-faction="fremen"]').waitFor();
  await feyd.getByRole('button', { name: 'I am ready' }).click();
  await paul.getByRole('button', { name: 'Start the game' }).click();

  async function invade() {
    const before = await playTo(paul, 'shipment.ship', '', player(desktop));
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
    await desktop.form(shipment);
    await shipment.confirm();
    return playTo(paul, 'battle.plan', 'Carthag', player(desktop));
  }
  const [attack, defense] = await Promise.all([invade(), playTo(feyd, 'battle.plan', 'Carthag', player(phone))]);

  await defense.choose('dial', 7);
  await defense.complete();
  await phone.form(defense);
  await defense.confirm();
  await attack.choose('dial', 3);
  await attack.complete();
  await desktop.form(attack);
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

  await Promise.all([
    playTo(paul, 'battle.traitor', '', player(desktop)),
    playTo(feyd, 'battle.traitor', '', player(phone)),
  ]);
  const dials = watcher.locator('.battle .wheel-window b');
  await dials.first().waitFor();
  expect(await dials.allInnerTexts()).toEqual(['3', '7']);

  // A third page would only slow the rest of the game.
  await watcher.goto('about:blank');
  await Promise.all([play(paul, player(desktop, /^shipment\./)), play(feyd, player(phone))]);
  await watcher.goto(link);
  await Promise.all([desktop.finalScreen(), phone.finalScreen()]);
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
