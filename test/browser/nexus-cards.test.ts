import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { AUCTION, F, G, PAYMENT, REVIVAL, TANKS } from '../engine/modules/nexus-cards/emperor/tables.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { figure, show, submit } from './table.ts';

let revival: Awaited<ReturnType<typeof storePosition>>;
let tooFew: typeof revival;
let auction: typeof revival;

const visit = useSite(async (server) => {
  const table = { factions: [F, G], windows: true };
  const forces = { fremen: { tanks: { ordinary: 1, fedaykin: 3 } } };
  revival = await storePosition(server, { ...TANKS, ...table }, { code: 'RRRR2222' });
  tooFew = await storePosition(server, { ...TANKS, ...table, forces }, { code: 'FFFF3333' });
  auction = await storePosition(server, { ...AUCTION, ...table }, { code: 'AAAA4444' });
});

const spice = (page: Page) => page.locator('[data-spice] dd').innerText();
const heldCard = (page: Page) => page.locator('.shield .module-card');

async function expectNothingShown(...pages: Page[]): Promise<void> {
  for (const page of pages) {
    await page.locator('.seat[data-faction="fremen"] .module-card').waitFor({ state: 'attached' });
    expect(await page.content()).not.toMatch(/Nexus card: Emperor|Emperor Secret Ally|is unavailable|eligible forces/);
  }
}

test('NXE-2 NXE-9 the holder reads all three effects, and revives 3 once, across reloads', async () => {
  const fremen = await visit(revival.seat(F));
  const [guild, spectator] = [await visit(revival.seat(G), PHONE), await visit(revival.watch)];
  await heldCard(fremen).getByText('Nexus card: Emperor').waitFor();
  expect(await heldCard(fremen).locator('.effects li').allTextContents()).toEqual([
    expect.stringMatching(/^Betrayal.*pay for its ally/),
    expect.stringMatching(/^Cunning.*count as Sardaukar/),
    expect.stringMatching(/^Secret Ally, in force.*exactly 3 forces/),
  ]);
  await expectNothingShown(guild, spectator);

  await fremen.reload();
  const offer = fremen.getByRole('button', { name: 'Emperor Secret Ally: revive 3 forces free' });
  await offer.click();
  const form = await playTo(fremen, REVIVAL);
  await picture(fremen, 'emperor-revival');
  await form.confirm();
  await spectator.getByText('Nexus card for Secret Ally').first().waitFor();
  await fremen.reload();
  await playTo(fremen, 'revival.ready');
  expect([await figure(fremen, F, 'Reserves'), await figure(spectator, F, 'Tanks')]).toEqual([
    expect.stringMatching(/^7/),
    expect.stringMatching(/^5/),
  ]);
  expect([await spice(fremen), await offer.count(), await heldCard(fremen).count()]).toEqual(['2', 0, 0]);
});

test('NXE-7 NXE-EX2 the holder alone sees why the revival is unavailable', async () => {
  const fremen = await visit(tooFew.seat(F), PHONE);
  const reason = fremen.getByText('It needs 3 eligible forces in the Tanks, and you have 2.');
  await show(fremen, 'Hand');
  await reason.waitFor();
  await reason.scrollIntoViewIfNeeded();
  await picture(fremen, 'emperor-unavailable');
  expect([await fremen.getByRole('button', { name: 'Secret Ally' }).count(), await scrollsSideways(fremen)]).toEqual([
    0,
    false,
  ]);
  await expectNothingShown(await visit(tooFew.seat(G)), await visit(tooFew.watch));
});

test('NXE-13 NXE-15 NXE-16 the confirmation outlasts a reload, and the winner keeps its spice', async () => {
  const fremen = await visit(auction.seat(F));
  const guild = await visit(auction.seat(G), PHONE);
  await submit(await playTo(fremen, 'auction.bid'), { amount: 6 });
  await (await playTo(guild, 'auction.bid')).passOrConfirm();
  await playTo(fremen, PAYMENT);
  await fremen.reload();
  const payment = await playTo(fremen, PAYMENT);
  await payment.choose('with', 'emperor-card');
  await picture(fremen, 'emperor-purchase');
  await expectNothingShown(guild, await visit(auction.watch));
  await payment.confirm();
  await fremen.locator('.hand').getByText('Lasgun', { exact: true }).waitFor();
  await guild.getByText('holds at least 6 spice').first().waitFor({ state: 'attached' });
  expect([await spice(fremen), await heldCard(fremen).count()]).toEqual(['9', 0]);
  expect(await guild.content()).not.toContain('Lasgun');

  await submit(await playTo(guild, 'auction.bid'), { amount: 2 });
  await (await playTo(fremen, 'auction.bid')).passOrConfirm();
  const same = await playTo(guild, PAYMENT);
  await picture(guild, 'payment');
  await same.confirm();
  await guild.locator('[data-spice] dd', { hasText: '8' }).waitFor({ state: 'attached' });
});
