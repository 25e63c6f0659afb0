import { expect, test } from 'vitest';
import type { Position } from '../engine/scenario.ts';
import { PHONE, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { addBots, choosePlace, createTable } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { figure, passTraitors, submit } from './table.ts';

let reinforcing: Awaited<ReturnType<typeof storePosition>>;
let withdrawing: typeof reinforcing;
let reviving: typeof reinforcing;

const BATTLE: Position = {
  rules: 'advanced',
  modules: ['ecaz-cards'],
  factions: ['emperor', 'guild'],
  phase: 'battle',
  windows: true,
};

const visit = useSite(async (server) => {
  reinforcing = await storePosition(
    server,
    {
      ...BATTLE,
      forces: { emperor: { 'carthag:11': 5, tanks: 8 }, guild: { 'carthag:11': 2 } },
      hands: { emperor: ['reinforcements', 'harass-and-withdraw'] },
    },
    { code: 'RRRR2222' },
  );
  withdrawing = await storePosition(
    server,
    {
      ...BATTLE,
      forces: { emperor: { 'carthag:11': { ordinary: 3, sardaukar: 1 } }, guild: { 'carthag:11': 6 } },
      hands: { emperor: ['harass-and-withdraw'] },
    },
    { code: 'HHHH3333' },
  );
  reviving = await storePosition(
    server,
    {
      rules: 'advanced',
      factions: ['tleilaxu', 'harkonnen'],
      phase: 'revival',
      windows: true,
      forces: { harkonnen: { tanks: 5 } },
      hands: { tleilaxu: ['karama'], harkonnen: ['tleilaxu-ghola'] },
    },
    { code: 'TTTT4444' },
  );
});

test('REI-10 REI-13 Reinforcements shows its cost to its owner alone, survives a reload, and is paid once', async () => {
  const emperor = await visit(reinforcing.seat('emperor'));
  const guild = await visit(reinforcing.seat('guild'), PHONE);
  const [attack, defense] = await Promise.all([playTo(emperor, 'battle.plan'), playTo(guild, 'battle.plan')]);
  await attack.root.getByText('sends 2 forces and 1 Sardaukar from your reserves').waitFor();
  await attack.choose('defense', 'reinforcements');
  await attack.root.getByText('cannot share a plan').waitFor();
  await submit(attack, { leader: 'caid', weapon: 'none', dial: 1 });
  await guild.locator('[data-sealed]:visible').waitFor();
  expect(await guild.content()).not.toMatch(/reinforcements/i);

  await emperor.reload();
  await emperor.locator('.battle').getByText('Reinforcements').waitFor();
  await submit(defense, { leader: 'staban-tuek', dial: 0.5 });
  await passTraitors(emperor, guild);
  await emperor.getByText('1 dialed + 3 leader + 2 Reinforcements =').waitFor();
  expect(await Promise.all(['Reserves', 'Tanks', 'Cards'].map((label) => figure(emperor, 'emperor', label)))).toEqual([
    '4',
    '13',
    '1/4',
  ]);
});

test('HAW-5 HAW-7 Harass & Withdraw asks which forces return, also after a reload, and a loser keeps them', async () => {
  const emperor = await visit(withdrawing.seat('emperor'), PHONE);
  const guild = await visit(withdrawing.seat('guild'));
  const [attack, defense] = await Promise.all([playTo(emperor, 'battle.plan'), playTo(guild, 'battle.plan')]);
  await submit(attack, { leader: 'bashar', weapon: 'harass-and-withdraw', dial: 1 });
  await submit(defense, { leader: 'staban-tuek', dial: 1 });

  const before = await playTo(emperor, 'harass-and-withdraw');
  await emperor.reload();
  const choice = await playTo(emperor, 'harass-and-withdraw');
  expect(choice.id).toBe(before.id);
  await choice.choose('set', '1 ordinary, 1 sardaukar');
  expect(await scrollsSideways(emperor)).toBe(false);
  await choice.confirm();
  await passTraitors(emperor, guild);
  await guild.locator('.entries').getByText('withdraws 1 force and 1 Sardaukar to reserves').waitFor();
  expect(await Promise.all(['Reserves', 'Tanks', 'Cards'].map((label) => figure(guild, 'emperor', label)))).toEqual([
    '18',
    '2',
    '0/4',
  ]);
});

test('TLE-33 TLE-35 TLE-EX3 the Tleilaxu stop a request that has waited through a reload', async () => {
  const tleilaxu = await visit(reviving.seat('tleilaxu'));
  const harkonnen = await visit(reviving.seat('harkonnen'));
  await tleilaxu.getByText("Special Karama: stop one faction's revivals").waitFor();
  expect(await harkonnen.content()).not.toContain('Special Karama');

  const request = await playTo(harkonnen, 'revival.ready');
  await request.type('forces', '3');
  await request.confirm();
  await playTo(tleilaxu, 'window', 'revive 3 forces');
  await Promise.all([tleilaxu.reload(), harkonnen.reload()]);
  const window = await playTo(tleilaxu, 'window', 'revive 3 forces');
  await window.confirm();
  await (await playTo(harkonnen, 'window')).passOrConfirm();

  await harkonnen.locator('.seat').getByText('cannot revive this phase').waitFor();
  expect([
    await figure(harkonnen, 'harkonnen', 'Tanks'),
    await harkonnen.locator('[data-spice] dd').innerText(),
  ]).toEqual(['5', '10']);
  expect(await figure(harkonnen, 'tleilaxu', 'Cards')).toBe('0/4');
});

test('IXI-7 IXI-12 the Ixians and a module are chosen in the lobby, and the stronghold is placed on the map', async () => {
  const page = await visit('/');
  await createTable(page, 'Rhombur', 'Ix');
  await choosePlace(page, 'Rhombur', 'ixians', 0);
  await page.getByLabel('Tech Tokens').click();
  await page.locator('.module input:checked').waitFor();
  await page.getByLabel('Pace of bots').selectOption('Instant');
  await addBots(page, 1);
  await page.getByLabel('Faction of Bot 1').selectOption('tleilaxu');
  await page.locator('.chair[data-faction="tleilaxu"]').waitFor();
  await page.getByRole('button', { name: 'Start the game' }).click();

  await (await playTo(page, 'ixians.draft')).confirm();
  const placing = await playTo(page, 'ixians.place-stronghold');
  expect(await placing.clickMap('polar-sink')).toBe(true);
  await placing.confirm();
  await page.locator('.seat[data-faction="ixians"]').getByText('Heighliners').waitFor();

  const shipment = await playTo(page, 'shipment.ship');
  await page.locator('[data-pickable][data-space="hidden-mobile-stronghold"]').press('Enter');
  await shipment.root.locator('.form[aria-busy="false"] [data-field="forces"]').waitFor();
  await shipment.confirm();
  await page.locator('.entries').getByText('Hidden Mobile Stronghold', { exact: true }).nth(1).waitFor();
});
