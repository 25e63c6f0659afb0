import { expect, test } from 'vitest';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { FormDriver, playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { submit } from './table.ts';

const TERMS = '<b>Stay out</b> of Arrakeen 🐛 שלום';
let auction: Awaited<ReturnType<typeof storePosition>>;
let tanks: typeof auction;

const visit = useSite(async (server) => {
  const full = ['shield', 'snooper', 'kulon', 'baliset'];
  auction = await storePosition(
    server,
    {
      factions: ['guild', 'atreides', 'emperor', 'fremen'],
      phase: 'bidding',
      hands: { emperor: full, fremen: ['shield', 'snooper', 'hajr', 'chaumas'] },
      treacheryDeck: ['lasgun', 'crysknife'],
    },
    { code: 'AAAA2222', pace: 'live', countdownMs: 1000 },
  );
  tanks = await storePosition(
    server,
    {
      factions: ['atreides', 'guild'],
      phase: 'revival',
      forces: { atreides: { tanks: 9 }, guild: { tanks: 2 } },
      dead: ['thufir-hawat', 'lady-jessica', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'],
    },
    { code: 'RRRR3333' },
  );
});

const stances = (page) => page.locator('.bidders li').evaluateAll((all) => all.map(({ dataset }) => dataset.stance));
const openTab = (page, name) => page.getByRole('tab', { name }).click();

test('BID-4 ATR-2 the auction is one panel, and the tracker follows the card to its buyer through a reload', async () => {
  const atreides = await visit(auction.seat('atreides'));
  const guild = await visit(auction.seat('guild'), PHONE);
  const [opening] = await Promise.all([
    playTo(guild, 'auction.bid'),
    atreides.locator('.on-sale .card-face').waitFor(),
  ]);
  await opening.field('amount').locator('input[value="3"]').click();
  await guild.getByRole('button', { name: 'Bid 3' }).waitFor();
  await picture(guild, 'auction-phone');
  expect([await guild.locator('.auction').count(), await scrollsSideways(guild)]).toEqual([1, false]);
  expect(await guild.content()).not.toContain('Lasgun');
  await opening.confirm();

  const reply = await playTo(atreides, 'auction.bid');
  expect(await stances(atreides)).toEqual(['high', 'due', 'full', 'full']);
  expect(await reply.root.locator('.on-sale').innerText()).toContain('Lasgun');
  await picture(atreides, 'auction');
  await picture(guild, 'auction-waiting-phone');
  await reply.passOrConfirm();
  await atreides.getByText('Auction: card 2').waitFor();
  await atreides.reload();
  await openTab(atreides, 'Cards');
  await atreides.locator('[data-holder="guild"]').getByText('Lasgun').waitFor();
  expect(await atreides.locator('[data-holder="emperor"]').innerText()).toContain('4 unknown');
  await atreides.getByText('Unaccounted for').click();
  await picture(atreides, 'cards');
  expect(await guild.locator('#tab-cards').count()).toBe(0);
});

test('REV-1 DEA-3 the Tanks show what is free and what is paid, and a bribe goes on record as typed', async () => {
  const atreides = await visit(tanks.seat('atreides'));
  const guild = await visit(tanks.seat('guild'), PHONE);
  const watcher = await visit(tanks.watch);
  await playTo(atreides, 'revival.ready');
  await atreides.locator('.tank-counter').nth(2).click();
  await atreides.locator('.cost', { hasText: 'Cost 2' }).waitFor();
  expect(await atreides.locator('.tank-counter small').allInnerTexts()).toEqual(['free', 'free', 'paid']);
  await picture(atreides, 'revival');
  await picture(guild, 'revival-phone');
  await atreides.getByRole('button', { name: 'Revive a leader' }).click();
  await playTo(atreides, 'revival.leader');
  await picture(atreides, 'revival-leader');

  await openTab(atreides, 'Deals');
  await atreides.locator('.deal-plays').getByText('Propose').click();
  const proposal = new FormDriver(atreides, 'deal.propose', 'deal.propose');
  await atreides.locator('[data-kind="deal.propose"] .form[aria-busy="false"]').waitFor();
  await proposal.type('terms', TERMS);
  await submit(proposal, { bribe: 'to-guild', amount: 4 });
  await atreides.locator('.deal[data-state="proposed"]').waitFor();
  await openTab(watcher, 'Deals');
  await watcher.getByText('No deal has been made.').waitFor();
  await guild.locator('.offer[data-kind="deal.answer"]').click();
  await submit(await playTo(guild, 'deal.answer'), { reply: 'accept' });
  const deal = watcher.locator('.deal[data-state="made"]');
  expect(await deal.locator('blockquote').textContent()).toBe(TERMS);
  expect(await deal.innerText()).toMatch(/Atreides\s+paid\s+.*Guild 4 spice/);
  await picture(atreides, 'deals');
});
