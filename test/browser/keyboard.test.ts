import { expect, test } from 'vitest';
import { picture } from './chromium.ts';
import { type FormDriver, play, playTo } from './driver.ts';
import { Keys } from './keyboard.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { figure } from './table.ts';

let table: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  table = await storePosition(server, {
    rules: 'advanced',
    factions: ['atreides', 'emperor'],
    phase: 'storm',
    through: 'mentat',
    windows: true,
    forces: { atreides: { tanks: 3 }, emperor: { 'carthag:11': 3 } },
    spice: { atreides: 12 },
    hands: { emperor: ['baliset', 'kulon', 'jubba-cloak', 'trip-to-gamont'] },
    treacheryDeck: ['crysknife'],
    spiceDeck: ['red-chasm:7', 'south-mesa:5'],
  });
});

function quietlyBy(keys: Keys) {
  return async (form: FormDriver) => {
    if (form.kind === 'storm.dial') await keys.choose(form, 'dial', 2);
    await keys.send(form, (await form.root.locator('.pass').count()) > 0 ? '.pass' : '.confirm');
  };
}

test('a whole turn, with a bid, a revival, a shipment, a move and a battle, is played by keyboard alone', async () => {
  const [page, rival] = await Promise.all([visit(table.seat('atreides')), visit(table.seat('emperor'))]);
  const [keys, rivalKeys] = [new Keys(page), new Keys(rival)];
  const next = (kind: string) => playTo(page, kind, '', quietlyBy(keys));
  const turnIsOver = async (seen = page) => (await seen.locator('.tracker .turn b').textContent()) === '3';

  async function attack() {
    const bid = await next('auction.bid');
    await keys.choose(bid, 'amount', 2);
    await keys.send(bid, '.confirm');

    const revival = await next('revival.ready');
    await keys.tabTo(revival.root.locator('[type="number"]'));
    await page.keyboard.type('3');
    await revival.root.getByText('Cost 2 spice').waitFor();
    await keys.send(revival, '.confirm');

    const shipment = await next('shipment.ship');
    await keys.findOnMap('arrakeen:10');
    await page.keyboard.press('Enter');
    await shipment.field('forces').waitFor();
    await page.keyboard.type('5');
    await shipment.root.getByText('Cost 5 spice').waitFor();
    await keys.send(shipment, '.confirm');

    const move = await next('shipment.move');
    await keys.walkTo('carthag:11');
    await page.keyboard.press('Space');
    await move.field('forces').waitFor();
    await page.keyboard.type('4');
    await picture(page, 'keyboard-move');
    await keys.send(move, '.confirm');

    const plan = await next('battle.plan');
    await keys.choose(plan, 'leader', 'lady-jessica');
    await keys.choose(plan, 'dial', 2);
    await keys.choose(plan, 'support', 2);
    await keys.choose(plan, 'weapon', 'crysknife');
    await keys.choose(plan, 'defense', 'none');
    await picture(page, 'keyboard-plan');
    await keys.send(plan, '.confirm');
    await play(page, quietlyBy(keys), () => turnIsOver());
  }

  async function defend() {
    const plan = await playTo(rival, 'battle.plan', '', quietlyBy(rivalKeys));
    await rivalKeys.choose(plan, 'leader', 'bashar');
    await rivalKeys.choose(plan, 'dial', 0);
    for (const slot of ['weapon', 'defense']) await rivalKeys.choose(plan, slot, 'none');
    await rivalKeys.send(plan, '.confirm');
    await play(rival, quietlyBy(rivalKeys), () => turnIsOver(rival));
  }

  await Promise.all([attack(), defend()]);
  expect(await page.locator('.battle-verdict').textContent()).toMatch(/Won by Atreides.*7 beats 0/);
  expect(await page.locator('[data-space="carthag:11"]').getAttribute('aria-label')).toContain('Atreides: 2 forces');
  expect(await page.locator('[data-space="arrakeen:10"]').getAttribute('aria-label')).toContain('Atreides: 1 force');
  expect([await figure(page, 'atreides', 'Tanks'), await figure(page, 'emperor', 'Tanks')]).toEqual(['2', '3']);
});
