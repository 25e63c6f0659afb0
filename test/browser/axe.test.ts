import { test } from 'vitest';
import { MODULE_IDS } from '../../shared/modules.ts';
import { LAST_TURN } from '../../shared/phases.ts';
import { audit, auditBothSizes } from './audit.ts';
import { DESKTOP, PHONE } from './chromium.ts';
import { play, playTo, quietly } from './driver.ts';
import { addBots, choosePlace, createTable } from './lobby.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { show, submit } from './table.ts';

let table: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  table = await storePosition(server, {
    rules: 'advanced',
    modules: [...MODULE_IDS],
    factions: ['atreides', 'emperor'],
    turn: LAST_TURN,
    phase: 'shipment',
    through: 'mentat',
    forces: {
      atreides: { 'carthag:11': 8, 'arrakeen:10': 4 },
      emperor: { 'carthag:11': { ordinary: 5, sardaukar: 2 } },
    },
    hands: { atreides: ['crysknife', 'shield', 'baliset'], emperor: ['chaumas', 'snooper'] },
    traitors: { atreides: ['caid'], emperor: ['dr-wellington-yueh'] },
    skills: { 'duncan-idaho': 'mentat' },
    nexusCards: { atreides: 'emperor' },
  });
});

test('axe-core finds nothing serious in the lobby and the waiting room', async () => {
  const page = await visit('/');
  await page.getByText('Planted').waitFor();
  await auditBothSizes(page, 'lobby');
  await createTable(page, 'Paul', 'Kanly');
  await choosePlace(page, 'Paul', 'atreides', 0);
  await addBots(page, 1);
  await auditBothSizes(page, 'waiting room');
});

test('axe-core finds nothing serious in the rules', async () => {
  const page = await visit('/rules');
  await page.getByRole('searchbox').waitFor();
  await auditBothSizes(page, 'rules');
  await page.goto(`${page.url()}#BAT-24`);
  await page.getByText('BAT-24').first().waitFor();
  await auditBothSizes(page, 'a chapter of the rules');
});

test('axe-core finds nothing serious at the table, in a battle and on the final screen', async () => {
  const [page, rival] = await Promise.all([visit(table.seat('atreides')), visit(table.seat('emperor'))]);
  async function shipAndLookRound() {
    const shipment = await playTo(page, 'shipment.ship');
    await shipment.complete();
    await auditBothSizes(page, 'table');
    await page.setViewportSize(PHONE);
    for (const area of ['Hand', 'Seats', 'Log', 'Chat', 'Map'] as const) {
      await show(page, area);
      if (area !== 'Map') await audit(page, area);
    }
    await page.setViewportSize(DESKTOP);
    await shipment.passOrConfirm();
  }
  const rivalPlan = playTo(rival, 'battle.plan');
  const [plan, defense] = await Promise.all([shipAndLookRound().then(() => playTo(page, 'battle.plan')), rivalPlan]);
  await plan.choose('leader', 'thufir-hawat');
  await plan.choose('weapon', 'crysknife');
  await plan.complete();
  await auditBothSizes(page, 'planner');
  await plan.confirm();
  await submit(defense, { leader: 'bashar', weapon: 'chaumas' });

  await Promise.all([playTo(page, 'battle.traitor'), playTo(rival, 'battle.traitor')]);
  await page.locator('.battle .played').first().waitFor();
  await auditBothSizes(page, 'reveal');

  await Promise.all([play(page, quietly), play(rival, quietly)]);
  await page.locator('.unshielded').first().waitFor();
  await auditBothSizes(page, 'final screen');
  await page.getByRole('button', { name: 'Look at the board' }).click();
  await page.locator('.last-battle > summary').click();
  await page.locator('.battle-verdict').waitFor();
  await auditBothSizes(page, 'the outcome of a battle');
});
