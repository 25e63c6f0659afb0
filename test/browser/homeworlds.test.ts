import { expect, test } from 'vitest';
import { field } from '../engine/modules/homeworlds/caladan/victories.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { figure, passTraitors, show, submit } from './table.ts';

let battle: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  const forces = {
    atreides: { 'imperial-basin:10': 5, tanks: 6, junction: 3 },
    emperor: { 'imperial-basin:10': 2 },
    guild: { 'tueks-sietch:5': 5, tanks: 15 },
  };
  battle = await storePosition(server, field({ factions: ['atreides', 'emperor', 'guild'], windows: true, forces }));
});

/** What a world's card shows while it is folded. */
function standing(page, world: string) {
  const card = page.locator(`[data-world="${world}"]`);
  return Promise.all(['.natives', '.level', '.visitor'].map((part) => card.locator(part).allTextContents()));
}

test('HOM-2 CAL-2 CAL-EX1 the worlds show who is on them, and a reinforcement is made once across reloads', async () => {
  const atreides = await visit(battle.seat('atreides'));
  const emperor = await visit(battle.seat('emperor'), PHONE);
  const spectator = await visit(battle.watch);
  await spectator.locator('[data-world="caladan"]').waitFor();
  expect(await standing(spectator, 'caladan')).toEqual([['6 forces'], ['high'], []]);
  expect(await standing(spectator, 'junction')).toEqual([
    ['no forces'],
    ['low'],
    [expect.stringMatching(/Atreides 3 forces.*Occupier/)],
  ]);

  const plans = await Promise.all([atreides, emperor].map((page) => playTo(page, 'battle.plan')));
  await submit(plans[0], { leader: 'lady-jessica', dial: 3 });
  await submit(plans[1], { leader: 'bashar', dial: 0 });
  await passTraitors(atreides, emperor);
  const { id } = await playTo(atreides, 'caladan.reinforce');
  await atreides.reload();
  const offer = await playTo(atreides, 'caladan.reinforce');
  expect(offer.id).toBe(id);
  await offer.root.getByText('leaves 5 on Caladan, which turns low').waitFor();
  await spectator.getByText('Reinforce Imperial Basin from Caladan').first().waitFor();
  expect(await spectator.locator('.question').count()).toBe(0);
  await picture(atreides, 'caladan-offer');
  const phone = await visit(battle.seat('atreides'), PHONE);
  await playTo(phone, 'caladan.reinforce');
  await picture(phone, 'caladan-offer-phone');
  expect(await offer.clickMap('imperial-basin:9')).toBe(true);
  await offer.confirm();

  await atreides.reload();
  for (const page of [atreides, emperor, spectator]) {
    await page.getByText('with 1 force from Caladan').first().waitFor({ state: 'attached' });
    expect(await standing(page, 'caladan')).toEqual([['5 forces'], ['low'], []]);
    const pools = ['Board', 'Visiting', 'Reserves', 'Tanks'].map((label) => figure(page, 'atreides', label));
    expect(await Promise.all(pools)).toEqual(['3', '3', '5', '9']);
  }
  expect(await atreides.locator('[data-kind="caladan.reinforce"]').count()).toBe(0);
  await spectator.locator('[data-world="junction"] summary').click();
  await spectator.getByText('The Occupier gets the other half of each shipping payment.').waitFor();
  await picture(spectator, 'worlds');
  await show(emperor, 'Seats');
  await emperor.locator('[data-world="caladan"]').evaluate((card) => card.scrollIntoView({ block: 'center' }));
  await picture(emperor, 'worlds-phone');
  expect(await scrollsSideways(emperor)).toBe(false);
});
