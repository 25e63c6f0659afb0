import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { show } from './table.ts';

let auction: Awaited<ReturnType<typeof storePosition>>;
let battle: typeof auction;

const visit = useSite(async (server) => {
  auction = await storePosition(
    server,
    {
      factions: ['atreides', 'guild', 'fremen'],
      phase: 'bidding',
      windows: true,
      hands: { guild: ['karama'], fremen: ['baliset'] },
    },
    { code: 'AAAA2222' },
  );
  battle = await storePosition(
    server,
    {
      rules: 'advanced',
      factions: ['atreides', 'bene-gesserit', 'emperor'],
      phase: 'battle',
      windows: true,
      allies: [['atreides', 'bene-gesserit']],
      forces: {
        atreides: { 'carthag:11': 3 },
        emperor: { 'carthag:11': { ordinary: 10, sardaukar: 2 } },
        'bene-gesserit': { 'arrakeen:10': 1 },
      },
      hands: { atreides: ['karama'], emperor: ['crysknife', 'chaumas'] },
    },
    { code: 'BBBB3333', pace: 'live' },
  );
});

function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

test('a countdown is calm, can be held without a name, and runs out; standing orders play the auction', async () => {
  const atreides = await visit(auction.seat('atreides'));
  const guild = await visit(auction.seat('guild'));
  const fremen = await visit(auction.seat('fremen'), PHONE);
  await playTo(fremen, 'window');
  expect(await fremen.title()).toContain('Your move');

  await atreides.getByRole('tab', { name: 'Table' }).click();
  await atreides.getByLabel('Length of a countdown').selectOption('30 seconds');
  await atreides.getByLabel('Pace of the table').selectOption('live');
  await fremen.locator('.dock[data-calm] .countdown').waitFor();
  expect(await fremen.title()).not.toContain('Your move');
  expect(await guild.title()).toContain('Your move');

  await press(fremen, 'Hold');
  await guild.getByText('Held open').waitFor();
  await fremen.reload();
  await fremen.getByText('Held until you answer').waitFor();
  expect([await fremen.title(), await scrollsSideways(fremen)]).toEqual([expect.stringContaining('Your move'), false]);
  await atreides.getByLabel('Length of a countdown').selectOption('1 second');
  await guild.getByRole('tab', { name: 'Orders' }).click();
  await guild.getByLabel('Most to bid').fill('3');
  await press(guild, 'Bid up to');
  await press(fremen, 'Pass for the rest of the auction');
  await press(fremen, 'Do not ask me about this again');

  // The Guild never answers a window: its countdowns run out.
  const bid = await playTo(atreides, 'auction.bid');
  await bid.choose('amount', 2);
  await bid.confirm();
  await atreides.locator('.auction .bid', { hasText: '3 spice bid by' }).waitFor();
  await press(atreides, 'Pass on this card');
  await guild.getByText('Auction: card 2').waitFor();
  expect(await guild.locator('[data-spice] dd').innerText()).toBe('7');
  await playTo(guild, 'auction.bid', '', () => guild.locator('.countdown').waitFor({ state: 'detached' }));

  await fremen.reload();
  await fremen.getByText('You pass for the rest of the auction.').waitFor();
  await show(fremen, 'Log');
  await fremen.getByRole('tab', { name: 'Orders' }).click();
  await fremen.locator('.orders summary', { hasText: 'Atreides' }).getByText('1 set').waitFor();
  await fremen.getByLabel('Take my free revivals').check();
  await fremen.locator('.orders summary', { hasText: 'Atreides' }).click();
  expect(await scrollsSideways(fremen)).toBe(false);
});

test('an Advanced battle: Voice, then Prescience, a Karama cancellation, spice support and a choice of losses', async () => {
  const atreides = await visit(battle.seat('atreides'));
  const sisters = await visit(battle.seat('bene-gesserit'));
  const emperor = await visit(battle.seat('emperor'), PHONE);

  const voice = await playTo(sisters, 'voice.command');
  await atreides.locator('.idle', { hasText: 'The Voice against' }).waitFor();
  expect(await atreides.locator('.dock').getByText('Prescience').count()).toBe(0);
  await voice.choose('order', 'not-play');
  await voice.choose('what', 'projectile-weapon');
  await voice.confirm();

  // Passing first gains the Atreides nothing: the Voice is settled before they may ask.
  const objection = await playTo(emperor, 'window', 'the Voice');
  await (await playTo(atreides, 'window', 'the Voice')).passOrConfirm();
  expect(await atreides.locator('.dock').getByText('Prescience').count()).toBe(0);
  await objection.passOrConfirm();

  const question = await playTo(atreides, 'prescience.ask');
  await question.choose('element', 'weapon');
  await question.confirm();
  const answer = await playTo(emperor, 'prescience.answer');
  expect(await answer.field('weapon').locator('[value="crysknife"]').isDisabled()).toBe(true);
  await answer.choose('weapon', 'chaumas');
  await answer.confirm();
  await atreides.locator('.battle').getByText('Chaumas').waitFor();
  expect(await sisters.locator('.battle').getByText('Chaumas').count()).toBe(0);

  const karama = await playTo(atreides, 'window', 'Sardaukar');
  await press(atreides, 'Hold');
  await sisters.getByText('Held open').waitFor();
  await karama.root.getByLabel('stop Emperor').check();
  await karama.confirm();
  const [attack, defense] = await Promise.all([playTo(atreides, 'battle.plan'), playTo(emperor, 'battle.plan')]);
  await attack.choose('leader', 'duncan-idaho');
  await attack.choose('dial', 0.5);
  await attack.confirm();

  await emperor.reload();
  await playTo(emperor, 'battle.plan');
  // With the Sardaukar at full strength the twelve forces would reach 13 with 10 spice.
  expect(await defense.field('dial').locator('input').last().inputValue()).toBe('11');
  await defense.choose('leader', 'bashar');
  await defense.choose('dial', 2.5);
  await defense.choose('support', 2);
  expect([await defense.root.locator('.cost').innerText(), await scrollsSideways(emperor)]).toEqual([
    'Cost 2 spice',
    false,
  ]);
  await defense.confirm();

  const [losses] = await Promise.all([
    playTo(emperor, 'battle.casualties'),
    playTo(atreides, 'battle.traitor').then((form) => form.passOrConfirm()),
  ]);
  expect(await sisters.locator('.battle .plan-sum .total').allInnerTexts()).toEqual(['0.5', '4.5']);
  await losses.choose('set', '2 ordinary, 1 sardaukar');
  await losses.confirm();
  await sisters.locator('.seat[data-faction="emperor"]').getByText('Sardaukar: 1 board, 3 reserves, 1 Tanks').waitFor();
});
