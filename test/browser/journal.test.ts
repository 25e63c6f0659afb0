import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openStore } from '../../db/store.ts';
import { seatPath } from '../../shared/codes.ts';
import { plant, positionWhere } from '../server/games.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { createTable, say, takeSeat } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { show } from './table.ts';

const AWKWARD = '<b>x</b> &amp; 🐛 שלום!';
const FACTIONS = ['atreides', 'emperor', 'harkonnen', 'fremen', 'guild', 'bene-gesserit'];
let table: Awaited<ReturnType<typeof storePosition>>;
let long: { path: string; entries: number };

const visit = useSite(async (server) => {
  table = await storePosition(server, { factions: FACTIONS, phase: 'shipment', allies: [['atreides', 'emperor']] });
  const position = positionWhere((_view, _seats, log) => log.filter(({ audience }) => !audience).length > 300);
  // Random bots seldom pass twice in a row, so one of their passes is repeated at the end.
  const { turn, phase } = position.state;
  const pass = { ...position.log.find(({ weight }) => weight === 'pass'), turn, phase };
  position.log.push(pass, pass);
  const store = await openStore({ dataDir: await server.folder() });
  const { code, tokens } = await plant({ store }, position, { code: 'BBBB3333' });
  await store.close();
  long = { path: seatPath(code, tokens.atreides), entries: position.log.filter(({ audience }) => !audience).length };
});

async function openTab(page: Page, name: string) {
  await page.getByRole('tab', { name }).click();
}

const channel = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Talk to' }).getByRole('button', { name });
const messages = (page: Page) => () => page.locator('.messages li:not(.unsent) p').allTextContents();

test('each message reaches only its audience, and drafts and unread counts keep to their channels', async () => {
  const [writer, ally] = [await visit(table.seat('atreides')), await visit(table.seat('emperor'))];
  const [rival, watcher] = [await visit(table.seat('harkonnen'), PHONE), await visit(table.watch)];
  await writer.getByRole('tab', { name: 'Log' }).press('ArrowRight');
  await say(writer, AWKWARD);
  await channel(writer, 'ally').click();
  expect(await writer.locator('.audience').innerText()).toBe('To your ally. Only Player 2 (Emperor) reads this.');
  await say(writer, 'Strike at dawn');
  await writer.getByLabel('Chat message').fill('Half a secret');
  await channel(writer, 'Player 3').click();
  expect(await writer.getByLabel('Chat message').inputValue()).toBe('');
  await say(writer, 'I will betray him');
  await rival.locator('.herald').getByText('Player 1 says in private: I will betray him').waitFor();

  await ally.reload();
  await ally.getByRole('tab', { name: 'Chat 2 unread' }).click();
  await expect.poll(messages(ally)).toEqual([AWKWARD]);
  await ally.reload();
  await ally.getByRole('tab', { name: 'Chat 1 unread' }).click();
  await picture(ally, 'chat-table');
  await channel(ally, '1 unread').click();
  await expect.poll(messages(ally)).toEqual(['Strike at dawn']);
  await picture(ally, 'chat-ally');
  await show(rival, 'Chat');
  await channel(rival, 'Player 1').click();
  await expect.poll(messages(rival)).toEqual(['I will betray him']);
  await picture(rival, 'chat-phone');
  expect(await scrollsSideways(rival)).toBe(false);
  await watcher.getByRole('tab', { name: 'Chat 1 unread' }).click();
  await expect.poll(messages(watcher)).toEqual([AWKWARD]);
  for (const page of [ally, watcher]) expect(await page.content()).not.toContain('betray');
  for (const page of [rival, watcher]) expect(await page.content()).not.toContain('dawn');
  await channel(writer, 'ally').click();
  expect(await writer.getByLabel('Chat message').inputValue()).toBe('Half a secret');
});

test('a right-to-left name with markup shows as typed and reorders nothing, under a strict policy', async () => {
  const host = await visit('/');
  const policy = (await host.request.get(host.url())).headers()['content-security-policy'];
  expect(policy).toMatch(/default-src '(self|none)'/);
  expect(policy).not.toMatch(/unsafe|\*/);
  const name = 'שלום <i>🐛</i> עולם';
  const link = await createTable(host, name, 'Names');
  await say(host, AWKWARD);
  const guest = await visit(new URL(link).pathname);
  await takeSeat(guest, 'Bo');
  await expect.poll(messages(guest)).toEqual([AWKWARD]);
  // Without isolation, the digits of the time would join the name's run and jump to its left.
  const [writer, time] = await Promise.all(
    ['bdi', 'time'].map((tag) => guest.locator(`.messages ${tag}`).boundingBox()),
  );
  expect(time.x).toBeGreaterThanOrEqual(writer.x + writer.width);
  await channel(guest, name).click();
  expect(await guest.locator('.audience').innerText()).toBe(`Private. Only ${name} reads this.`);
  await picture(guest, 'chat-lobby');
});

test('notes reach another device, and text typed while cut off outlasts a reload and is merged', async () => {
  const [desk, other] = [await visit(table.seat('fremen')), await visit(table.seat('fremen'))];
  for (const page of [desk, other]) await openTab(page, 'Notes');
  const notes = (page: Page) => page.getByLabel('Private notes');
  await notes(desk).fill(AWKWARD);
  await expect.poll(() => notes(other).inputValue()).toBe(AWKWARD);

  // As on a dead network: frames go nowhere, and no close arrives.
  await other.evaluate(() => {
    WebSocket.prototype.send = () => {};
  });
  await notes(other).fill(`${AWKWARD}\nFrom the train`);
  await other.locator('.saving[data-state="saving"]').waitFor();
  const address = other.url();
  await other.goto('about:blank');
  await notes(desk).fill(`At home\n${AWKWARD}`);
  await desk.locator('.saving[data-state="saved"]').waitFor();
  await other.goto(address);
  await expect.poll(() => notes(desk).inputValue(), { timeout: 10_000 }).toBe(`At home\n${AWKWARD}\nFrom the train`);
  await picture(desk, 'notes');
});

test('on return the log sums up what was missed, from older pages too, and folds passes away', async () => {
  const page = await visit(long.path);
  await page.locator('.chapter').first().waitFor();
  expect(await page.locator('.recap, .left').count()).toBe(0);
  await page.evaluate(() => localStorage.setItem('sietch.journal.BBBB3333.1.seen', '{"index":20,"aside":99}'));
  await page.reload();
  await page.locator('.recap li').first().waitFor();
  await picture(page, 'recap');
  await page.getByRole('button', { name: 'Read from there' }).click();
  const [marker, frame] = await Promise.all(
    ['.chapter .left', '.log .scroller'].map((part) => page.locator(part).boundingBox()),
  );
  expect(marker.y - frame.y).toBeGreaterThanOrEqual(0);
  expect(marker.y - frame.y).toBeLessThan(60);
  expect(await page.locator('.line:not([data-private])').count()).toBe(long.entries);
  await picture(page, 'log');
  const fold = page.locator('.passes').last();
  expect(await fold.locator('.line').first().isVisible()).toBe(false);
  await fold.locator('summary').click();
  expect(await fold.locator('.line').first().innerText()).toMatch(/passes|does not/);
  await page.locator('.line[data-weight="major"]').last().scrollIntoViewIfNeeded();
  await picture(page, 'log-major');
});

test('a hidden page sounds its move only if asked to, and marks where it was left', async () => {
  const [first, second] = [await visit(table.seat('atreides')), await visit(table.seat('emperor'))];
  await openTab(second, 'Table');
  const sound = second.getByLabel('Play a sound');
  expect(await sound.isChecked()).toBe(false);
  await sound.check();
  await second.reload();
  await openTab(second, 'Table');
  expect(await sound.isChecked()).toBe(true);
  await picture(second, 'sound');
  const hide = (hidden: boolean) =>
    second.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await second.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.audio = this.context.state;
      start.call(this, when);
    };
  });
  await hide(true);
  await (await playTo(first, 'shipment.ship')).passOrConfirm();
  await second.locator('body[data-audio="running"]').waitFor();
  expect(await second.title()).toContain('Your move');
  await hide(false);
  await openTab(second, 'Log');
  expect(await second.locator('.left + li').textContent()).toContain('Atreides does not ship.');
});
