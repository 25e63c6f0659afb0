import { Tinypool } from 'tinypool';
import { expect, test } from 'vitest';
import { BOTS } from '../../shared/bots.ts';
import { BOT_LEVELS } from '../../shared/options.ts';
import { riddleAt, shipping } from '../server/riddles.ts';
import { DESKTOP, PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { addBots, createTable } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { show } from './table.ts';

let dealing: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  const position = { factions: ['emperor', 'guild'], phase: 'shipment' };
  dealing = await storePosition(server, position, { bots: ['guild'], level: 'hard' });
});

async function tableAt(page) {
  return (await fetch(page.url().replace('/t/', '/api/games/'))).json();
}

async function look(page, name, area?) {
  await picture(page, name);
  await page.setViewportSize(PHONE);
  if (area) await show(page, area);
  await picture(page, `${name}-phone`);
  expect(await scrollsSideways(page)).toBe(false);
  await page.setViewportSize(DESKTOP);
}

test('the host picks a level for each seat, starts, and changes the pace of the bots', async () => {
  const page = await visit('/');
  await createTable(page, 'Paul', 'Levels');
  await addBots(page, BOT_LEVELS.length);
  const offered = await page.getByLabel('Level of Bot 1').locator('option').allTextContents();
  expect(offered).toEqual(BOT_LEVELS.map((level) => BOTS[level].name));
  for (const [at, level] of BOT_LEVELS.entries()) {
    await page.getByLabel(`Level of Bot ${at + 1}`).selectOption(level);
    await page
      .locator('.chair', { hasText: `Bot ${at + 1}` })
      .getByText(BOTS[level].summary)
      .waitFor();
  }
  await look(page, 'levels');

  await page.getByRole('button', { name: 'Start the game' }).click();
  for (const [at, level] of BOT_LEVELS.entries())
    await page
      .locator('.seat', { hasText: `Bot ${at + 1}` })
      .getByText(`${BOTS[level].name} bot`)
      .waitFor();
  await page.getByRole('tab', { name: 'Table' }).click();
  await page.getByLabel('Pace of bots').selectOption('Slow');
  await expect.poll(async () => (await tableAt(page)).botDelayMs).toBe(2000);
  await look(page, 'levels-in-play', 'Seats');
});

test('"Play now" seats medium bots, or the level last chosen, and the guided game easy ones', async () => {
  const page = await visit('/');
  const lobby = page.url();
  async function levelsOf(start) {
    await page.getByRole('button', { name: start }).click();
    await page.locator('.shield').waitFor();
    const { seats } = await tableAt(page);
    await page.goto(lobby);
    return [...new Set(seats.flatMap(({ bot }) => bot ?? []))];
  }
  await page.getByText(BOTS.medium.summary).waitFor();
  await look(page, 'play-now');
  expect(await levelsOf('Play now')).toEqual(['medium']);
  await page.getByLabel('Level of bots').selectOption('hard');
  expect(await levelsOf('Learn to play')).toEqual(['easy']);
  expect(await levelsOf('Play now')).toEqual(['hard']);
});

test('a deal with a bot says what the bot makes of it, and is answered out of turn', async () => {
  const page = await visit(dealing.seat('emperor'));
  await playTo(page, 'shipment.ship');
  await page.getByRole('button', { name: /^Other plays/ }).click();
  await page.getByRole('button', { name: 'Propose a deal' }).click();
  const form = await playTo(page, 'deal.propose');
  await page.getByLabel('Terms').fill('Leave me in peace');
  await page.locator('.question').getByText('a bot cannot read terms. It pays nothing').waitFor();
  await form.choose('bribe', 'to-guild');
  await form.choose('amount', 8);
  await look(page, 'bot-deal');
  await form.confirm();
  await page.getByRole('tab', { name: 'Deals' }).click();
  await page.locator('.deal[data-state="made"] .bot-terms').waitFor();
  await picture(page, 'bot-deal-made');
});

test('the built worker makes the choice that the sources do', async ({ onTestFinished }) => {
  const pool = new Tinypool({ filename: new URL('../../dist/server/worker.js', import.meta.url).href, maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  const { riddle, direct } = riddleAt(shipping, 'brutal');
  expect(await pool.run(riddle)).toEqual(direct);
});
