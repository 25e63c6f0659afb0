import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { createTable } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';

let table: Awaited<ReturnType<typeof storePosition>>;
let penniless: typeof table;

const visit = useSite(async (server) => {
  table = await storePosition(server, {
    rules: 'advanced',
    modules: ['homeworlds'],
    factions: ['emperor', 'harkonnen'],
    phase: 'battle',
    forces: { emperor: { 'arrakeen:10': 5 }, harkonnen: { 'arrakeen:10': 4 } },
    hands: { emperor: ['lasgun', 'shield', 'baliset'] },
    dead: ['caid'],
  });
  penniless = await storePosition(
    server,
    { modules: ['homeworlds'], factions: ['fremen', 'emperor'], phase: 'shipment', spice: { fremen: 0 } },
    { code: 'PPPP2222' },
  );
});

const dialogOf = (page: Page) => page.locator('dialog[data-dialog="rules"]');
const titled = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true }).waitFor();

async function lookUp(page: Page, name: string, title = name) {
  await dialogOf(page).getByRole('link', { name: 'Search the rules' }).click();
  await page.getByRole('searchbox').fill(name);
  await page.keyboard.press('Enter');
  await titled(page, title);
}

test('the rules page opens at an anchor, follows ids, searches, and goes back to the results', async () => {
  const page = await visit('/rules#BAT-24');
  const current = page.locator('.clause[data-current]');
  expect(await current.locator('tbody tr').count()).toBe(15);
  expect((await current.boundingBox()).y).toBeLessThan(200);
  await picture(page, 'rules-anchor');
  await current.getByRole('link', { name: 'HOM-21' }).click();
  await page.getByRole('heading', { level: 1, name: 'Homeworlds' }).waitFor();
  await page.getByRole('searchbox').fill('lasgun shield');
  expect(await page.locator('.hit[href$="#BAT-15"] mark').allTextContents()).toEqual(['Lasgun', 'Shield']);
  await picture(page, 'rules-search');
  await page.locator('.hit[href$="#BAT-15"]').click();
  expect(await current.getAttribute('data-address')).toBe('BAT-15');
  await page.goBack();
  await page.locator('.findings').waitFor();
  await page.getByRole('searchbox').fill('<img src=x>zzqq');
  expect(await page.locator('.found').textContent()).toContain('Nothing matches “<img src=x>zzqq”');

  await page.setViewportSize(PHONE);
  for (const address of ['', 'HOM-4', 'territory:old-gap', 'no-such-thing']) {
    await page.evaluate((hash) => location.assign(`#${hash}`), address);
    await page.locator('article').waitFor();
    await picture(page, `rules-phone-${address.replace(':', '-')}`);
    expect(await scrollsSideways(page)).toBe(false);
  }
  await page.getByRole('heading', { name: 'No such rule' }).waitFor();
});

test('the "why?" of a disabled option opens its rule, leads on and back, and chooses nothing', async () => {
  const page = await visit(penniless.seat('fremen'));
  const rulesLoaded = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('/reader-')));
  await playTo(page, 'shipment.ship');
  expect(await rulesLoaded()).toBe(false);
  const why = page.locator('.form label:has(input:disabled) [data-rule]').first();
  const id = await why.getAttribute('data-rule');
  const chosen = await page.locator('.form input:checked').count();
  // Playwright takes anything in a disabled control's label for disabled.
  const press = async () => {
    await why.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await why.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await titled(page, `Rule ${id}`);
  };
  await picture(page, 'why-table');
  await press();
  expect(await rulesLoaded()).toBe(true);
  await dialogOf(page).getByRole('link', { name: 'Next' }).click();
  await page.getByRole('button', { name: 'Back' }).click();
  await titled(page, `Rule ${id}`);
  await lookUp(page, 'bat 22', 'Rule BAT-22');
  expect(await dialogOf(page).locator('[data-example] .clause-id').allTextContents()).toEqual(['BAT-EX2']);
  await picture(page, 'why-rule');
  await page.keyboard.press('Escape');
  expect(await why.evaluate((link) => link === document.activeElement)).toBe(true);

  await page
    .locator('.form fieldset.fields')
    .evaluate((fields) => Object.assign(fields, { disabled: true, inert: true }));
  await press();
  expect(await page.locator('.form input:checked').count()).toBe(chosen);
});

test("a spectator reaches the log's rules by arrow keys, and inspects things from the log and the search", async () => {
  const page = await visit(table.watch);
  const log = page.locator('.pane.log [tabindex="0"]').first();
  await log.focus();
  expect(await log.locator('[data-rule]:not([tabindex="-1"])').count()).toBe(0);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await titled(page, `Rule ${await log.locator('[data-rule]').last().getAttribute('data-rule')}`);
  await page.keyboard.press('Escape');

  await log.locator('[data-mention="territory:arrakeen"]').last().click();
  await titled(page, 'Arrakeen');
  expect(await page.locator('.state').textContent()).toContain('Emperor: 5 forces');
  await picture(page, 'inspect-territory');
  await lookUp(page, 'Emperor');
  await picture(page, 'inspect-faction');
  await dialogOf(page).getByRole('link', { name: 'Caid' }).click();
  expect(await page.locator('.state').textContent()).toContain('In the Tanks');
  await picture(page, 'inspect-leader');
  await page.setViewportSize(PHONE);
  for (const name of ['Lasgun', 'Kaitain']) {
    await lookUp(page, name);
    await picture(page, `inspect-phone-${name}`);
  }
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await titled(page, 'Rules');
  expect(new URL(page.url()).pathname).toBe(table.watch);
  await picture(page, 'search-phone');
});

test('a faction can be read about in the waiting room without choosing it', async () => {
  const page = await visit('/');
  await createTable(page, 'Paul', 'Reading');
  await page.getByRole('button', { name: 'About Fremen' }).click();
  await titled(page, 'Fremen');
  expect(await page.locator('.court li').count()).toBe(5);
  expect(await page.locator('.faction-card[aria-pressed="true"]').count()).toBe(0);
});
