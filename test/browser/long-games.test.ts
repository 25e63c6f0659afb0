import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { CODE_ALPHABET, newToken, seatPath, tablePath } from '../../shared/codes.ts';
import { scenario } from '../engine/scenario.ts';
import { plant } from '../server/games.ts';
import { useServer } from '../server/harness.ts';
import { command } from '../server/long-games.ts';
import { audit } from './audit.ts';
import { DESKTOP, launchChromium, openPage, PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { withoutHalt } from './position.ts';
import { show, submit } from './table.ts';

const HOUR = 3_600_000;
const site = useServer();
const errors: string[] = [];
let browser: Browser;
let planted = 0;

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

const address = (path: string) => new URL(path, site.server.url).href;

async function visit(path: string, viewport = DESKTOP): Promise<Page> {
  const page = await openPage(browser, errors, viewport);
  page.setDefaultTimeout(10_000);
  await page.goto(address(path));
  return page;
}

/** Atreides, who are Player 1 and the host, are the first to ship. */
async function tableAt(position = {}, options = {}) {
  const game = withoutHalt(scenario({ factions: ['atreides', 'emperor'], phase: 'shipment', ...position }));
  const table = await plant(site, game, { code: `ABCD234${CODE_ALPHABET[planted++]}`, ...options });
  return { ...table, seat: (faction: string) => seatPath(table.code, table.tokens[faction]) };
}

/** Audits the page at its own size. Pictures are taken at both. */
async function look(page: Page, name: string) {
  await audit(page, name);
  expect(await scrollsSideways(page)).toBe(false);
  const own = page.viewportSize();
  for (const size of process.env.SCREENSHOTS ? [PHONE, DESKTOP, own] : []) {
    await page.setViewportSize(size);
    await page.waitForTimeout(150);
    await picture(page, `${name}-${size.width}`);
  }
}

/** By the keyboard, once the button works. */
function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true, disabled: false }).last().press('Enter');
}

async function underTable(page: Page, name?: string) {
  await show(page, 'Log');
  await page.getByRole('tab', { name: 'Table' }).click();
  if (name) await press(page, name);
}

const lossOn = (page: Page) => page.locator('[data-notice="seat-lost"]').innerText();
const inDock = (page: Page, text: string | RegExp) => page.locator('.dock').getByText(text).first().waitFor();

test('a seat is recovered on a second device, and a new link ends that without costing a good token', async () => {
  const table = await tableAt();
  const first = await visit(table.seat('atreides'));
  await underTable(first);
  await first.getByText('Play from another device').click();
  const personal = first.getByRole('textbox', { name: 'Personal link' });
  const old = await personal.inputValue();
  const second = await visit(old, PHONE);
  await playTo(second, 'shipment.ship');
  const form = await playTo(first, 'shipment.ship');
  await form.clickMap('carthag');

  await press(first, 'Replace my link…');
  await press(first, 'Replace the link');
  await press(first, 'Done');
  expect(await lossOn(second)).toContain('It has a new link.');
  expect(await second.locator('.shield, .question').count()).toBe(0);
  expect(await personal.inputValue()).not.toBe(old);
  expect(await first.locator('.notice, .toast, .connection').count()).toBe(0);
  expect(await form.root.locator('select').first().inputValue()).toContain('carthag');

  await first.goto(old);
  expect(await lossOn(first)).toContain('You are here as Player 1');
  await playTo(first, 'shipment.ship');
  expect(first.url()).toBe(address(tablePath(table.code)));
});

test('a handover link can be withdrawn, and gives the seat once, under a token of its own', async () => {
  const table = await tableAt({ hands: { atreides: ['crysknife'] } });
  const giver = await visit(table.seat('atreides'));
  async function makeLink() {
    await press(giver, 'Make a handover link');
    return giver.getByRole('textbox', { name: 'Handover link' }).inputValue();
  }
  await underTable(giver, 'Hand over my seat…');
  const withdrawn = await makeLink();
  await press(giver, 'Withdraw the link');
  const link = await makeLink();
  await look(giver, 'handover');

  const heir = await visit(withdrawn, PHONE);
  await heir.getByLabel('Your name').fill('Alia');
  await press(heir, 'Take the seat');
  expect(await heir.getByRole('alert').innerText()).toContain('used or withdrawn');
  expect(heir.url()).toBe(address(tablePath(table.code)));
  await look(heir, 'claim');
  await Promise.all([heir.waitForEvent('load'), heir.goto(link)]);
  await heir.getByLabel('Your name').fill('Alia');
  await press(heir, 'Take the seat');
  await playTo(heir, 'shipment.ship');
  expect(await heir.locator('.shield').textContent()).toContain('Crysknife');
  expect(await heir.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]))).not.toContain(
    link.slice(-64),
  );
  expect(await lossOn(giver)).toContain('Alia has taken it over');
  await giver.getByRole('dialog').waitFor({ state: 'detached' });
});

test('a bot stands in for a player who steps away, is voted out or runs out of time, until they return', async () => {
  const table = await tableAt({}, { clockMs: HOUR, botDelayMs: 10_000 });
  const [late, other] = await Promise.all([visit('/', PHONE), visit(table.seat('emperor'))]);
  // A device whose clock is a day out still shows the time that is left.
  await late.clock.setSystemTime(Date.now() + 24 * HOUR);
  await late.goto(address(table.seat('atreides')));
  await late
    .getByRole('timer', { name: 'Your clock' })
    .getByText(/^(59 minutes|1 hour)$/)
    .waitFor();

  // On a phone the map comes forward as the form opens, and would cover the tabs.
  await playTo(late, 'shipment.ship');
  await underTable(late, 'Let a bot play for me…');
  await late.getByRole('dialog').getByLabel('Level').selectOption('easy');
  await press(late, 'Let the bot play');
  await inDock(late, 'You stepped away · Easy bot');
  await other.locator('.seat[data-faction="atreides"] .stand-in').waitFor();
  expect([await late.title(), await late.locator('.question').count()]).toEqual([
    'A bot is playing for you · Planted · Sietch',
    0,
  ]);
  await look(late, 'stood-in');
  await press(late, 'Take my seat back');
  await playTo(late, 'shipment.ship');

  await underTable(other, 'Ask for a stand-in…');
  await press(other, 'Start the vote');
  await inDock(late, /, a bot stands in\.$/);
  expect(await late.title()).toContain('Your move: Vote on a stand-in');
  await look(late, 'stand-in-vote');
  await press(late, 'I am still here');
  await other.locator('.vote').waitFor({ state: 'detached' });

  // The role went to the other player when the host stepped away. A running clock is never shortened.
  await other.getByRole('combobox', { name: 'Clock' }).selectOption('None');
  await late.getByRole('timer').waitFor({ state: 'detached' });
  await other.getByRole('combobox', { name: 'Clock' }).selectOption('2 minutes a decision');
  await late
    .getByRole('timer')
    .getByText(/^(2:00|1:\d\d)$/)
    .waitFor();
  for (const clockMs of [null, 1000]) await command(site, table, 'emperor', 'configure', { clockMs });
  await inDock(late, 'Your clock ran out');
  await other.getByRole('combobox', { name: 'Clock' }).selectOption('None');
  await press(late, 'Take my seat back');
  await playTo(late, 'shipment.ship');
});

test('a shipment is taken back freely, by a button that moves no other, and leaves no arrow', async () => {
  const table = await tableAt();
  const page = await visit(table.seat('atreides'));
  const shipment = await playTo(page, 'shipment.ship');
  const corner = async () => {
    const { x, y, width, height } = await page.locator('.actions .pass').boundingBox();
    return [x + width, y + height];
  };
  const before = await corner();
  await shipment.clickMap('carthag');
  await shipment.confirm();
  await page.locator('.map-trail').waitFor({ state: 'attached' });
  await page.locator('.dock:has(.take-back) .form[aria-busy="false"]').waitFor();
  expect(await corner()).toEqual(before);
  await look(page, 'take-back');

  await press(page, /^Take back/);
  const again = await playTo(page, 'shipment.ship');
  expect(await again.root.locator('select').first().inputValue()).toBe('');
  expect(await page.locator('.map-trail, .take-back').count()).toBe(0);
  expect(await page.locator('.line[data-undone]').allTextContents()).toEqual([
    expect.stringContaining('to Carthag'),
    expect.stringContaining('pays the bank'),
  ]);
  const announcement = page.locator('.line', { hasText: 'takes back a move' });
  expect([await announcement.count(), await announcement.locator('.rule').count()]).toEqual([1, 0]);
});

test('a revealed plan is taken back only when the other player, who is told what was shown, agrees', async () => {
  const table = await tableAt({
    factions: ['emperor', 'harkonnen'],
    phase: 'battle',
    forces: { emperor: { 'carthag:11': 5 }, harkonnen: { 'carthag:11': 5 } },
  });
  const [asker, voter] = await Promise.all([visit(table.seat('emperor')), visit(table.seat('harkonnen'), PHONE)]);
  const [attack, defense] = await Promise.all([playTo(asker, 'battle.plan'), playTo(voter, 'battle.plan')]);
  await submit(defense, { dial: 2 });
  await submit(attack, { dial: 3 });
  await Promise.all([playTo(asker, 'battle.traitor'), playTo(voter, 'battle.traitor')]);
  async function ask(lookFirst = false) {
    await underTable(asker, 'Ask to take back…');
    await asker.getByRole('radio', { name: /plan/i }).first().check();
    const preview = await asker.getByRole('dialog').locator('.disclosure').textContent();
    if (lookFirst) await look(asker, 'ask-takeback');
    await press(asker, 'Ask the others');
    expect(await voter.locator('.vote .disclosure').textContent()).toBe(preview);
    expect(preview).toContain('Harkonnen');
  }

  await ask(true);
  expect(await voter.title()).toContain('Your move: Vote on a takeback');
  expect([await asker.locator('.question').count(), await voter.locator('.question').count()]).toEqual([0, 0]);
  await look(voter, 'takeback-vote');
  await press(voter, 'Refuse');
  await (await playTo(asker, 'battle.traitor')).passOrConfirm();
  await (await playTo(voter, 'battle.traitor')).passOrConfirm();
  await asker.locator('.battle-verdict').waitFor({ state: 'attached' });
  expect(await asker.locator('.entries').textContent()).toContain('is refused');

  await ask();
  await press(voter, 'Agree');
  await playTo(asker, 'battle.plan');
  expect(await asker.locator('.last-battle, .battle-verdict, .vote').count()).toBe(0);
  expect(await asker.locator('.line[data-undone]').count()).toBeGreaterThan(1);
  await show(asker, 'Log');
  await picture(asker, 'undone');
});

test('the players pass the host’s role, pause, resume and end the game by agreement', async () => {
  const table = await tableAt({}, { clockMs: 72 * HOUR });
  const [first, second] = await Promise.all([visit(table.seat('atreides')), visit(table.seat('emperor'), PHONE)]);
  await underTable(first, 'Pass the host’s role…');
  await press(first, 'Pass the role');
  await first.getByText('The host, Player 2, sets these.').waitFor();

  await underTable(second, 'Pause the game');
  await inDock(first, 'Paused by Player 2');
  await inDock(first, 'left, stopped');
  expect([await first.title(), await first.locator('.question').count()]).toEqual(['Paused · Planted · Sietch', 0]);
  await look(first, 'paused');
  await press(first, 'Resume the game');
  await playTo(first, 'shipment.ship');

  await press(first, 'Propose to end…');
  await press(first, 'Propose to end');
  await inDock(second, /, the game goes on\.$/);
  await press(second, 'Agree…');
  await press(second, 'Agree to end');
  for (const page of [first, second]) await page.locator('.result', { hasText: 'by agreement' }).last().waitFor();
  await picture(first, 'ended');
});

test('My games puts first what waits for you, and explains a seat that is gone', async () => {
  const [due, waiting, lost] = [await tableAt({}, { clockMs: 50 * HOUR }), await tableAt(), await tableAt()];
  const page = await visit(due.seat('atreides'));
  for (const table of [waiting, lost]) {
    await page.locator('.shield').waitFor();
    await page.goto(address(table.seat('emperor')));
  }
  await page.locator('.shield').waitFor();
  await page.goto('about:blank');
  await command(site, lost, 'emperor', 'replace-link', { token: newToken() });
  await page.goto(address('/'));
  const rows = page.getByRole('region', { name: 'My games' }).getByRole('listitem');
  await page.getByText('Waiting for Player 1').waitFor();
  expect(await rows.allTextContents()).toEqual([
    expect.stringMatching(/Your move: .+ · 2 days, [12] hours? left/),
    expect.stringContaining('Waiting for Player 1'),
    expect.stringContaining('no longer has the seat'),
  ]);
  expect(await page.title()).toBe('● Your move in 1 game · Sietch');
  await rows.last().scrollIntoViewIfNeeded();
  await look(page, 'my-games');
  await press(page, 'Remove Planted');
  expect(await rows.count()).toBe(2);

  await page.getByLabel('Your name').fill('Leto');
  await page.getByRole('combobox', { name: 'Clock' }).selectOption('3 days a decision');
  await press(page, 'Create table');
  await page.getByRole('button', { name: 'Start the game' }).waitFor();
  expect(await page.getByRole('combobox', { name: 'Clock' }).inputValue()).toBe(String(72 * HOUR));
});
