import { expect, test } from 'vitest';
import { transferForces } from '../../engine/core/forces.ts';
import { discoveryTokens } from '../../engine/modules/discoveries/tokens.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { addBots, choosePlace } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';

const SITES = {
  'jacurutu-sietch': 'gara-kulon:8',
  cistern: 'meridian:1',
  shrine: 'cielago-east:3',
  'orgiz-processing-station': 'pasty-mesa:7',
};

let crowded: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  crowded = await storePosition(server, {
    rules: 'advanced',
    modules: [...MODULE_IDS],
    factions: ['emperor', 'fremen', 'ixians', 'ecaz', 'moritani', 'guild'],
    phase: 'shipment',
    windows: true,
    skills: { caid: 'warmaster', stilgar: 'mentat' },
    nexusCards: { emperor: 'atreides' },
    arrange(game) {
      const { pools, placed } = discoveryTokens(game);
      game.state.sites = [...game.state.sites, ...Object.entries(SITES).map(([id, at]) => ({ id, at }))];
      placed.push({ kind: 'smuggler', place: 'plastic-basin:13', face: 'spice-stash', seenBy: [] });
      for (const kind of ['hiereg', 'smuggler'])
        pools[kind] = pools[kind].filter((id) => !(id in SITES) && id !== 'spice-stash');
      transferForces(game, [{ faction: 'fremen', place: 'reserves', kind: 'ordinary', count: 4 }], 'jacurutu-sietch');
    },
  });
});

test('DIS-12 DIS-23 with every module on, a location is picked on the map, and a token shows only to its seer', async () => {
  const emperor = await visit(crowded.seat('emperor'));
  const guild = await visit(crowded.seat('guild'), PHONE);
  await (await playTo(guild, 'guild.when')).passOrConfirm();
  const shipment = await playTo(emperor, 'shipment.ship');
  expect(await shipment.clickMap('cistern')).toBe(true);
  await shipment.complete();
  await picture(emperor, 'everything');
  await picture(guild, 'everything-phone');
  expect(await emperor.content()).not.toMatch(/spice.stash/i);
  expect(await guild.content()).toContain('Spice Stash');
  await shipment.confirm();
  await playTo(emperor, 'shipment.move');
  expect([await emperor.locator('[data-spice] dd').innerText(), await scrollsSideways(guild)]).toEqual(['9', false]);
});

test('STR-1 SKL-3 a preset sets the table, Basic says why it has no Stronghold Cards, and a skill is chosen', async () => {
  const page = await visit('/');
  await page.getByLabel('Your name').fill('Paul');
  await page.getByRole('button', { name: 'Everything' }).click();
  await picture(page, 'presets');
  await page.getByRole('button', { name: 'Create table' }).click();
  await page
    .locator('.module input:checked')
    .nth(MODULE_IDS.length - 1)
    .waitFor();
  await page.getByRole('button', { name: 'First game' }).click();
  await page.getByText('Stronghold Cards need the Advanced rules.').waitFor();
  expect(await page.locator('.module input:checked').count()).toBe(0);
  await picture(page, 'presets-table');

  await page.getByRole('button', { name: 'Everything' }).click();
  await choosePlace(page, 'Paul', 'atreides', 0);
  await page.getByLabel('Pace of bots').selectOption('Instant');
  await addBots(page, 2);
  await page.getByRole('button', { name: 'Start the game' }).click();
  const choice = await playTo(page, 'skills.choose');
  await choice.complete();
  await picture(page, 'skill');
  await choice.confirm();
  await page.locator('.seat[data-faction="atreides"] .module-card[data-kind="skill"]').waitFor();
});
