import { expect, test } from 'vitest';
import { openStore } from '../../db/store.ts';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, seatAccess, seatView, waitingSeats } from '../../engine/index.ts';
import { changeOf } from '../../server/table/ledger.ts';
import { seatPath, tablePath } from '../../shared/codes.ts';
import { say } from '../../shared/log.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { nameOf } from '../../shared/names.ts';
import { plant } from '../server/games.ts';
import { DESKTOP, PHONE, picture, scrollsSideways } from './chromium.ts';
import { play, playTo, quietly } from './driver.ts';
import { useSite } from './site.ts';

const FACTIONS = ['bene-gesserit', 'harkonnen', 'moritani', 'tleilaxu', 'richese', 'fremen'];
const seed = '7'.repeat(64);
const seats = FACTIONS.map((faction, circle) => ({ faction, circle }));
const { state, log } = createGame({ rules: 'advanced', modules: [...MODULE_IDS], seats }, seed);
let table: Awaited<ReturnType<typeof plant>>;

/** Bots play the game out, and it is stored with a copy at each turn, as a server would. */
const visit = useSite(async (server) => {
  const store = await openStore({ dataDir: await server.folder() });
  table = await plant({ store }, { state, log, seed }, { bots: FACTIONS.slice(2) });
  const bot = createBot('easy', seed);
  while (!state.result) {
    const { turn } = state;
    while (state.turn === turn && !state.result) apply(state, bot.act(seatAccess(state, waitingSeats(state)[0])));
    const { room } = await store.load(table.code);
    const document = JSON.parse(room.json);
    document.game.state = state;
    const change = changeOf(document, { deeds: [], log: [] }, room.publicEntries, null);
    await store.commit(room, { ...change, fullCopy: state.turn !== turn });
  }
  await store.close();
});

test('the final screen shows a spectator every secret and every turn, and can be put aside', async () => {
  const page = await visit(tablePath(table.code));
  await page.locator('.unshielded').first().waitFor();
  await picture(page, 'finale');
  expect(await page.locator('.result h2').innerText()).toContain(`Victory for ${nameOf(state.result.winners[0])}`);
  for (const faction of FACTIONS) {
    const { spice, hand, traitors, notes } = seatView(state, faction);
    const shown = await page.locator(`.unshielded[data-faction="${faction}"]`).textContent();
    for (const secret of [`${spice} spice`, ...[...hand, ...traitors].map(nameOf), ...notes.map(say)]) {
      expect(shown).toContain(secret);
    }
  }
  const row = page.getByRole('table', { name: 'Spice, by turn' }).getByRole('row', { name: /^Harkonnen/ });
  const cells = await row.getByRole('cell').allTextContents();
  expect([cells.length, cells[0], Number(cells.at(-1))]).toEqual([
    state.turn + 1,
    '10',
    seatView(state, 'harkonnen').spice,
  ]);
  await page.locator('.legend').getByRole('button', { name: 'Harkonnen' }).click();
  expect(await page.locator('.plot').first().locator('.plot-line text').allTextContents()).toEqual(cells);
  await page.locator('.unshielded').last().scrollIntoViewIfNeeded();
  await picture(page, 'finale-secrets');
  expect(await page.getByRole('button', { name: 'Rematch' }).count()).toBe(0);

  await page.getByRole('button', { name: 'Look at the board' }).click();
  await page.locator('.verdict.result').waitFor();
  await picture(page, 'finale-aside');
  await page.getByRole('button', { name: 'Secrets and charts' }).click();
  await page.locator('.unshielded').first().waitFor();
});

test('a rematch is offered to everyone, and each lands in their own seat', async () => {
  const asker = await visit(seatPath(table.code, table.tokens.harkonnen));
  const other = await visit(seatPath(table.code, table.tokens['bene-gesserit']), PHONE);
  await asker.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
  await other.getByRole('dialog').getByText('Player 2 has opened a rematch.').waitFor();
  await picture(other, 'finale-phone');
  await other.locator('.unshielded').first().scrollIntoViewIfNeeded();
  await picture(other, 'finale-phone-secrets');
  expect(await other.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await other.keyboard.press('Escape');
  await picture(other, 'finale-phone-aside');
  await other.locator('.verdict').getByRole('button', { name: 'Join the rematch' }).click();
  const own = (page) => page.locator('.chair:has(.badge.you) .who b').textContent();
  expect([await own(asker), await own(other), other.url()]).toEqual(['Player 2', 'Player 1', asker.url()]);
  await picture(asker, 'waiting-room');
  await picture(other, 'waiting-room-phone');

  await asker.getByRole('link', { name: 'Sietch: the lobby' }).click();
  await asker.locator('.own').waitFor();
  expect(await asker.locator('.own li').count()).toBe(2);
  await picture(asker, 'lobby');
});

test('"Play now" seats a newcomer at an unlisted game in one click, where the guide can be turned on', async () => {
  const page = await visit('/', PHONE);
  await picture(page, 'lobby-phone');
  expect(await scrollsSideways(page)).toBe(false);
  await page.setViewportSize(DESKTOP);
  await page.getByRole('button', { name: 'Play now' }).click();
  await page.locator('.shield').waitFor();
  const game = await (await fetch(page.url().replace('/t/', '/api/games/'))).json();
  expect(game).toMatchObject({ status: 'playing', visibility: 'unlisted' });
  expect(game.seats.filter(({ bot }) => !bot).map(({ name }) => name)).toEqual(['Traveller']);
  expect(await page.locator('.guide').count()).toBe(0);
  await page.getByRole('tab', { name: 'Table' }).click();
  await page.getByLabel('Guide me').check();
  await page.locator('.guide[data-lesson="goal"]').waitFor();
});

test('the guide keeps what flew past, survives a reload and leaves the decision clear', async () => {
  const page = await visit('/');
  const lesson = (id) => page.locator(`.guide[data-lesson="${id}"]`).waitFor();
  const next = () => page.locator('.guide-next').click();
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await page.locator('.guide', { hasText: 'You play Atreides' }).waitFor();
  await picture(page, 'guide-goal');
  await page.getByRole('tab', { name: 'Table' }).click();
  await page.getByLabel('Pace of bots').selectOption('0');
  await page.getByLabel('Pace of the table').selectOption('slow');
  await page.getByRole('tab', { name: 'Log' }).click();
  await next();
  await playTo(page, 'auction.bid');
  await page.reload();
  await lesson('traitors');
  await page.setViewportSize(PHONE);
  await page.locator('.dock .pass').waitFor();
  await picture(page, 'guide-phone');
  const [guide, dock] = await Promise.all(['.guide', '.dock'].map((part) => page.locator(part).boundingBox()));
  expect(guide.y + guide.height).toBeLessThanOrEqual(dock.y);
  expect([dock.y + dock.height <= PHONE.height, await scrollsSideways(page)]).toEqual([true, false]);
  await page.setViewportSize(DESKTOP);

  await page.getByRole('button', { name: 'Now: Bidding' }).click();
  await lesson('bidding');
  await picture(page, 'guide-bidding');
  for (const id of ['traitors', 'storm', 'spice-blow', 'charity']) {
    await next();
    await lesson(id);
  }
  await page.getByRole('button', { name: 'Previous lesson' }).click();
  await lesson('spice-blow');
  await next();
  await next();
  await page.getByText('You are up to date').waitFor();

  await page.setViewportSize(PHONE);
  await play(page, quietly, ({ kind }) => kind.startsWith('ship'));
  await lesson('revival');
  await next();
  await lesson('shipment');
  await picture(page, 'guide-shipment');
  await page.locator('.dock .pass').click({ trial: true });
  await page.getByRole('button', { name: 'Turn the guide off' }).click();
  await page.reload();
  await page.locator('.dock').waitFor();
  expect(await page.locator('.guide').count()).toBe(0);
});
