import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, picture } from './chromium.ts';
import { nextForm, playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';

const tables = {};

const visit = useSite(async (server) => {
  for (const [name, code] of Object.entries({ mouse: 'MAPAAAAA', keys: 'MAPBBBBB' })) {
    tables[name] = await storePosition(
      server,
      {
        rules: 'advanced',
        factions: ['emperor', 'fremen', 'atreides', 'harkonnen', 'ixians'],
        phase: 'shipment',
        boardSpice: { 'red-chasm:7': 8, 'the-great-flat:15': 10 },
        lastBlows: ['red-chasm:7'],
        mobileStronghold: 'cielago-north:2',
        forces: {
          emperor: { 'polar-sink': { ordinary: 3, sardaukar: 2 }, 'red-chasm:7': 4, 'arsunt:11': 2 },
          fremen: { 'polar-sink': { ordinary: 2, fedaykin: 1 }, 'sietch-tabr:14': 10, 'the-great-flat:15': 3 },
          atreides: { 'polar-sink': 1, 'arrakeen:10': 10, 'the-great-flat:15': 2 },
          harkonnen: { 'polar-sink': 2, 'carthag:11': 10 },
          ixians: { 'polar-sink': { suboid: 2, cyborg: 1 } },
        },
      },
      { code },
    );
  }
  tables.worm = await storePosition(server, {
    factions: ['emperor', 'guild'],
    phase: 'storm',
    forces: { emperor: { 'hagga-basin:13': 4 } },
    lastBlows: ['hagga-basin:13'],
    spiceDeck: ['shai-hulud', 'the-minor-erg:8'],
  });
});

const space = (page: Page, id: string) => page.locator(`[data-space="${id}"]`);
const focused = (page: Page) => page.evaluate(() => document.activeElement?.getAttribute('data-space'));
const span = async (page: Page) => Number((await page.locator('.map-canvas').getAttribute('viewBox'))?.split(' ')[2]);

test('a shipment and a move are made by clicks, a refusal gives its rule, and a rival sees it happen', async () => {
  const page = await visit(tables.mouse.seat('emperor'));
  const rival = await visit(tables.mouse.watch);
  await rival.emulateMedia({ reducedMotion: 'no-preference' });
  const shipment = await playTo(page, 'shipment.ship');
  await space(page, 'habbanya-ridge-flat:18').click({ force: true });
  expect(await page.locator('.map-card-refusal [data-rule]').getAttribute('data-rule')).toMatch(/^(STO|SHP)-/);
  await shipment.clickMap('tueks-sietch');
  await page.locator('.quick-count', { hasText: '3' }).click();
  await page.locator('.map-tag', { hasText: '+3 for 3 spice' }).waitFor();
  await picture(page, 'map-ship');
  await Promise.all([
    rival.locator('[data-happening="landing"]').first().waitFor({ state: 'attached' }),
    shipment.confirm(),
  ]);
  expect(await page.locator('[data-happening]').count()).toBe(0);

  const move = await playTo(page, 'shipment.move');
  await move.clickMap('red-chasm');
  await space(page, 'arrakeen:10').click({ force: true });
  expect(await page.locator('.map-card-refusal').innerText()).toContain('Out of reach from Red Chasm.');
  await space(page, 'tueks-sietch:5').click();
  await move.root.locator('[data-field="from"] option:checked', { hasText: 'Tuek' }).waitFor({ state: 'attached' });
  await page.locator('[data-pickable][data-space="pasty-mesa:7"]').click();
  await page.locator('.map-tag', { hasText: '+3' }).waitFor();
  await page.locator('[data-pickable][data-space="false-wall-south:4"]').hover();
  await picture(page, 'map-move');
  await Promise.all([rival.locator('[data-happening="move"]').first().waitFor({ state: 'attached' }), move.confirm()]);
  await rival.waitForFunction(() => document.querySelector('.map')?.getAnimations({ subtree: true }).length === 0);
  expect(await rival.locator('.map-trail').count()).toBe(2);
  await space(rival, 'carthag:11').click();
  await rival.locator('.map-card [data-inspect="territory:carthag"]').waitFor();
  await picture(rival, 'map-watch');
});

test('the storm sweeps, a worm rises, its victims fade and spice blows', async () => {
  const pages = [await visit(tables.worm.seat('emperor')), await visit(tables.worm.seat('guild'))];
  const [page] = pages;
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await space(page, 'polar-sink').waitFor();
  const frozen = page.waitForFunction(
    () => {
      if (!document.querySelector('[data-happening="worm"]')) return false;
      for (const animation of document.querySelector('.map-motion').getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = 1100;
      }
      return [...new Set([...document.querySelectorAll('[data-happening]')].map(({ dataset }) => dataset.happening))];
    },
    null,
    { polling: 50 },
  );
  for (const dialer of pages) await (await nextForm(dialer)).confirm();
  expect(await (await frozen).jsonValue()).toEqual(['worm', 'loss', 'spice']);
  expect(await page.locator('.map-storm').getAttribute('data-storm')).not.toBe('18');
  await picture(page, 'map-worm');
});

test('the keyboard has one stop on the map, visits legal places only, zooms and ships', async () => {
  const page = await visit(tables.keys.seat('emperor'));
  await playTo(page, 'shipment.ship');
  await space(page, 'arsunt:11').press('Enter');
  await page.locator('[data-field="forces"]').waitFor();
  await page.keyboard.press('2');
  await page.locator('.map-tag', { hasText: '+2 for 4 spice' }).waitFor();
  await page.keyboard.press('c');
  await page.keyboard.press('Enter');
  await playTo(page, 'shipment.move');
  expect(await page.locator('.map-canvas [tabindex="0"]').count()).toBe(1);
  await page.locator('.map-canvas [tabindex="0"]').focus();
  const visited = [];
  for (const key of 'nnnp') {
    await page.keyboard.press(key);
    visited.push(await focused(page));
  }
  expect(visited).toEqual(['polar-sink', 'red-chasm:7', 'arsunt:11', 'red-chasm:7']);
  expect(await space(page, 'red-chasm:7').getAttribute('aria-label')).toMatch(
    /Emperor: 4 forces.*8 spice.*Move from here/,
  );
  await page.keyboard.press('+');
  expect(await span(page)).toBeCloseTo(1104 / 1.6);
  await picture(page, 'map-keys');
  await page.keyboard.press('0');
  expect(await span(page)).toBe(1104);
});

test('on a phone one finger scrolls the page, two zoom the map, and then one pans it', async () => {
  const page = await visit(tables.keys.watch, PHONE);
  const touch = await page.context().newCDPSession(page);
  await touch.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  const canvas = page.locator('.map-canvas');
  async function gesture(fingers: (step: number) => number[][]) {
    await canvas.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas.boundingBox();
    for (let step = 0; step <= 6; step++) {
      const touchPoints = fingers(step).map(([dx, dy], id) => ({ id, x: x + width / 2 + dx, y: y + height / 2 + dy }));
      await touch.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await space(page, 'polar-sink').waitFor();
  await picture(page, 'map-phone');
  await gesture((step) => [
    [0, -30 - step * 10],
    [0, 30 + step * 10],
  ]);
  await expect.poll(() => span(page)).toBeCloseTo(1104 / 3, -1);
  const zoomed = await canvas.getAttribute('viewBox');
  await gesture((step) => [[0, step * 15]]);
  await expect.poll(() => canvas.getAttribute('viewBox')).not.toBe(zoomed);
  await picture(page, 'map-phone-zoomed');
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  // The table fits a phone, so the page is lengthened to have something to scroll.
  await page.evaluate(() => document.body.style.setProperty('min-height', '200vh'));
  const { y: top } = await canvas.boundingBox();
  await gesture((step) => [[0, -step * 15]]);
  await expect.poll(async () => (await canvas.boundingBox()).y).toBeLessThan(top);
  expect(await span(page)).toBe(1104);
});
