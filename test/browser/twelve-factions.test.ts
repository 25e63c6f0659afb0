import { expect, test } from 'vitest';
import { layTerror } from '../engine/factions/moritani/terror.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { addBots, choosePlace, createTable } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { figure, passTraitors, submit } from './table.ts';

let auction: Awaited<ReturnType<typeof storePosition>>;
let shipping: typeof auction;
let joint: typeof auction;

const visit = useSite(async (server) => {
  auction = await storePosition(
    server,
    { factions: ['richese', 'choam'], phase: 'bidding', windows: true },
    { code: 'AAAA2222' },
  );
  shipping = await storePosition(
    server,
    {
      factions: ['richese', 'moritani'],
      phase: 'shipment',
      windows: true,
      forces: { moritani: { 'arrakeen:10': 6 } },
      arrange: (game) => layTerror(game, { carthag: 'robbery', arrakeen: 'sabotage' }),
    },
    { code: 'NNNN3333' },
  );
  joint = await storePosition(
    server,
    {
      factions: ['ecaz', 'guild', 'harkonnen'],
      phase: 'battle',
      windows: true,
      allies: [['ecaz', 'guild']],
      forces: { ecaz: { 'carthag:11': 5 }, guild: { 'carthag:11': 4 }, harkonnen: { 'carthag:11': 3 } },
    },
    { code: 'JJJJ4444' },
  );
});

const spice = (page) => page.locator('[data-spice] dd').innerText();

test('RIC-8 RIC-10 a silent bid stays sealed through a reload, and the winner pays Richese', async () => {
  const richese = await visit(auction.seat('richese'));
  const choam = await visit(auction.seat('choam'), PHONE);
  await submit(await playTo(richese, 'richese.cache-timing'), { when: 'first' });
  const lot = await playTo(richese, 'richese.cache-card');
  await picture(richese, 'cache');
  await submit(lot, { card: 'stone-burner', method: 'silent' });

  const high = await playTo(choam, 'auction.silent-bid');
  await high.choose('amount', 7);
  await picture(choam, 'silent-bid');
  await high.confirm();
  await choam.reload();
  await choam.locator('.auction').getByText('Your sealed bid is 7.').waitFor();
  expect(await richese.content()).not.toMatch(/bid (is|of) 7/);
  await submit(await playTo(richese, 'auction.silent-bid'), { amount: 2 });
  await choam.locator('.hand').getByText('Stone Burner').waitFor({ state: 'attached' });
  await richese.getByText('The silent bid of').first().waitFor();
  expect([await spice(choam), await spice(richese), await scrollsSideways(choam)]).toEqual(['3', '17', false]);
});

test('RIC-21 RIC-24 MOR-6 a No-Field lands face down, sets off a Terror token, and is revealed', async () => {
  const richese = await visit(shipping.seat('richese'));
  const moritani = await visit(shipping.seat('moritani'), PHONE);
  const spectator = await visit(shipping.watch);
  const faces = (page, kind) => page.locator(`[data-token="${kind}"]`).allTextContents();

  const shipment = await playTo(richese, 'shipment.ship');
  await shipment.choose('route', 'no-field-5');
  expect(await shipment.clickMap('carthag')).toBe(true);
  await picture(richese, 'no-field');
  await shipment.confirm();
  const terror = await playTo(moritani, 'moritani.terror');
  for (const page of [richese, spectator]) {
    await page.locator('[data-token="no-field"]').waitFor();
    expect(await page.content()).not.toMatch(/robbery|sabotage/i);
    expect(await faces(page, 'terror')).toEqual(['', '']);
  }
  for (const page of [moritani, spectator]) {
    expect(await faces(page, 'no-field')).toEqual(['?']);
    expect(await page.content()).not.toMatch(/No-Field 5|no-field-5|is the 5/);
  }
  expect([await faces(richese, 'no-field'), (await faces(moritani, 'terror')).toSorted()]).toEqual([
    ['5'],
    ['Ro', 'Sa'],
  ]);
  await picture(moritani, 'terror');

  await submit(terror, { play: 'reveal' });
  await submit(await playTo(moritani, 'moritani.robbery'), { take: 'spice' });
  await playTo(richese, 'shipment.move');
  expect(await spice(richese)).toBe('4');
  await picture(richese, 'no-field-landed');
  await richese.getByRole('button', { name: 'Other plays' }).click();
  await richese.getByRole('button', { name: 'Reveal your No-Field' }).click();
  await (await playTo(richese, 'no-field.reveal')).confirm();
  await spectator.locator('[data-token="no-field"]').waitFor({ state: 'detached' });
  expect([await figure(spectator, 'richese', 'Board'), await figure(spectator, 'richese', 'Reserves')]).toEqual([
    '5',
    '15',
  ]);
});

test('ECA-28 ECA-EX2 Ecaz leads a joint battle, and both allies take their losses', async () => {
  const ecaz = await visit(joint.seat('ecaz'));
  const harkonnen = await visit(joint.seat('harkonnen'), PHONE);
  await submit(await playTo(ecaz, 'ecaz.lead'), { lead: 'ecaz' });
  const attack = await playTo(ecaz, 'battle.plan');
  await attack.choose('leader', 'sanya-ecaz');
  await picture(ecaz, 'joint-plan');
  await submit(attack, { dial: 5 });
  await submit(await playTo(harkonnen, 'battle.plan'), { leader: 'feyd-rautha', dial: 2 });
  await passTraitors(ecaz, harkonnen);
  await ecaz.getByText('5 dialed + 4 leader =').waitFor();
  await picture(harkonnen, 'joint-result');
  const left = await Promise.all(['ecaz', 'guild', 'harkonnen'].map((faction) => figure(ecaz, faction, 'Board')));
  expect(left).toEqual(['2', '2', '0']);
});

test('ECA-8 the four factions are chosen in the lobby, and an Ambassador is placed on the map', async () => {
  const page = await visit('/');
  await createTable(page, 'Armand', 'Ecaz');
  await choosePlace(page, 'Armand', 'ecaz', 0);
  await page.getByLabel('Pace of bots').selectOption('Instant');
  await addBots(page, 3);
  for (const [index, faction] of ['choam', 'richese', 'moritani'].entries()) {
    await page.getByLabel(`Faction of Bot ${index + 1}`).selectOption(faction);
    await page.locator(`.chair[data-faction="${faction}"]`).waitFor();
  }
  await picture(page, 'lobby');
  await page.getByRole('button', { name: 'Start the game' }).click();
  const placing = await playTo(page, 'ecaz.place-ambassador');
  await picture(page, 'ambassador');
  await placing.confirm();
  await page.locator('[data-token="ambassador"]').waitFor();
  const seats = await page.locator('.seats').textContent();
  for (const text of ['Inflation is unused', 'The cache of', 'Terror tokens in supply']) expect(seats).toContain(text);
});
