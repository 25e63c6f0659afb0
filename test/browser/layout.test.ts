import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { MODULE_IDS } from '../../shared/modules.ts';
import { DESKTOP, PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { show, unfold } from './table.ts';

const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
  { width: 844, height: 390 },
  { width: 390, height: 664 },
  PHONE,
];

let crowded: Awaited<ReturnType<typeof storePosition>>;
let battle: typeof crowded;
const visit = useSite(async (server) => {
  battle = await storePosition(
    server,
    {
      rules: 'advanced',
      modules: ['ix-cards', 'ecaz-cards'],
      factions: ['harkonnen', 'emperor', 'guild'],
      phase: 'battle',
      forces: { harkonnen: { 'carthag:11': 8 }, emperor: { 'carthag:11': 5 } },
      hands: {
        harkonnen: ['crysknife', 'poison-blade', 'snooper', 'cheap-hero', 'reinforcements', 'hajr', 'kulon', 'amal'],
      },
      traitors: { harkonnen: ['caid', 'staban-tuek', 'hasimir-fenring', 'esmar-tuek'] },
      dead: ['beast-rabban'],
    },
    { code: 'BBBB3333' },
  );
  crowded = await storePosition(server, {
    rules: 'advanced',
    modules: [...MODULE_IDS],
    factions: ['emperor', 'fremen', 'ixians', 'ecaz', 'bene-gesserit', 'harkonnen'],
    phase: 'shipment',
    allies: [['fremen', 'bene-gesserit']],
    forces: { fremen: { 'sietch-tabr:14': 4, 'tueks-sietch:5': 2 }, 'bene-gesserit': { 'carthag:11': 3 } },
    hands: { emperor: ['lasgun', 'shield', 'karama', 'baliset'] },
    traitors: { emperor: ['stilgar'] },
    skills: { caid: 'warmaster', stilgar: 'mentat' },
    nexusCards: { emperor: 'atreides' },
  });
});

/** For each match, whether all of it is in the window with nothing over its middle. */
function inSight(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((all) =>
    all.map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return inside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    }),
  );
}

test('six seats, the map and the decision are in sight at every size', async () => {
  const page = await visit(crowded.seat('emperor'));
  await playTo(page, 'shipment.ship');
  await picture(page, 'layout-1440');
  expect(await inSight(page, '.seat, .decks')).toEqual(Array(7).fill(true));
  const counts = await page.locator('.seat .victory > span[aria-hidden]').allTextContents();
  expect(counts).toEqual(['0/3', '3/4', '0/3', '0/3', '3/4', '0/3']);
  expect(await page.locator('.seat .awaited').allTextContents()).toEqual(['To move: Ship forces']);
  await unfold(page, 'fremen');
  await page.getByText(/^Holds .*Sietch Tabr/).waitFor();
  await picture(page, 'layout-unfolded');
  await page.locator('.particulars[open] > summary').click();
  await page.keyboard.press('Escape');
  await page.mouse.move(0, 0);

  for (const size of SIZES) {
    await page.setViewportSize(size);
    await picture(page, `layout-${size.width}x${size.height}`);
    const seats = size.width < 1280 ? '.seat-chip' : '.seat';
    expect(await inSight(page, `${seats}, .board, .dock-title, .pass`), JSON.stringify(size)).not.toContain(false);
    expect((await page.locator('.board').boundingBox())?.height).toBeGreaterThan(280);
    expect(await scrollsSideways(page)).toBe(false);
  }
});

test('on a phone each part is one tap away, and the decision stays', async () => {
  const page = await visit(crowded.seat('emperor'), PHONE);
  await playTo(page, 'shipment.ship');
  const parts = { Hand: '.shield', Seats: '.seats', Log: '.journal', Chat: '.pane.chat', Map: '.board' };
  for (const [name, selector] of Object.entries(parts)) {
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await picture(page, `layout-phone-${name}`);
    expect(await inSight(page, `${selector}, .pass`), name).toEqual([true, true]);
  }
});

test('the fullest hand and a battle plan leave room for the map and the buttons', async () => {
  const page = await visit(battle.seat('harkonnen'));
  await playTo(page, 'battle.plan');
  await picture(page, 'layout-battle');
  expect(await inSight(page, '.shield .portrait, .confirm')).toEqual(Array(10).fill(true));
  expect(await page.locator('.hand [data-inspect^="card:"]').count()).toBe(8);
  await page.setViewportSize(PHONE);
  await picture(page, 'layout-battle-phone');
  expect(await inSight(page, '.wheel, .confirm')).toEqual([true, true]);
  // On a phone the planner takes the map's place until it is folded away.
  await page.getByRole('button', { name: 'Hide' }).click();
  expect(await inSight(page, '.board')).toEqual([true]);
  await show(page, 'Hand');
  await picture(page, 'layout-battle-hand');
  expect(await scrollsSideways(page)).toBe(false);
});

test('keys jump between the decision, the map and the log', async () => {
  const page = await visit(crowded.seat('emperor'), DESKTOP);
  await playTo(page, 'shipment.ship');
  await page.locator('.brand').press('Shift+Tab');
  await picture(page, 'layout-skip');
  expect(await inSight(page, '.areas a')).toEqual(Array(6).fill(true));
  for (const [key, selector] of Object.entries({ M: '.board', L: '.journal', H: '.shield', D: '.dock' })) {
    await page.keyboard.press(`Alt+Shift+${key}`);
    expect(await page.locator(`${selector}:focus-within`).count(), key).toBe(1);
  }
});
