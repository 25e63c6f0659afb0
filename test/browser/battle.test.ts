import { expect, test } from 'vitest';
import type { Position } from '../engine/scenario.ts';
import { DESKTOP, PHONE, picture, scrollsSideways } from './chromium.ts';
import { playTo } from './driver.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { passTraitors, submit } from './table.ts';

let table: Awaited<ReturnType<typeof storePosition>>;

const BATTLE: Position = {
  rules: 'advanced',
  factions: ['emperor', 'guild', 'fremen'],
  phase: 'battle',
  forces: { emperor: { 'carthag:11': { ordinary: 12, sardaukar: 3 } }, guild: { 'carthag:11': 7 } },
  spice: { emperor: 14 },
  hands: { emperor: ['crysknife', 'lasgun', 'shield', 'baliset'], guild: ['chaumas', 'snooper'] },
};

const visit = useSite(async (server) => {
  table = await storePosition(server, BATTLE);
});

test('BAT-16 BAT-17 a plan is dialed, tried against a guess, and revealed with its arithmetic', async () => {
  const [emperor, guild] = await Promise.all([
    visit(table.seat('emperor'), DESKTOP),
    visit(table.seat('guild'), PHONE),
  ]);
  const [attack, defense] = await Promise.all([playTo(emperor, 'battle.plan'), playTo(guild, 'battle.plan')]);
  await picture(emperor, 'planner-empty');
  expect(await attack.root.locator('[data-field="leader"] :checked, [data-field="dial"] :checked').count()).toBe(0);
  expect(await attack.root.locator('.opposition').innerText()).toContain('7 forces, dial up to 7. You win a tie.');

  await attack.choose('leader', 'hasimir-fenring');
  await attack.choose('weapon', 'crysknife');
  await attack.choose('defense', 'shield');
  await attack.choose('dial', 4);
  await emperor.keyboard.press('ArrowRight');
  await attack.root.locator('.forecast .total').getByText('10.5').waitFor();
  await attack.root.getByRole('button', { name: 'More: Dial' }).click();
  await attack.root.locator('.forecast .total').getByText('11').waitFor();
  await attack.choose('support', 3);
  expect(await attack.root.locator('[data-losses="lost"] dd').innerText()).toBe('you lose 12 forces and 3 Sardaukar');
  expect(await attack.root.locator('.cost').innerText()).toBe('Cost 3 spice');
  await picture(emperor, 'planner');
  expect(await attack.root.locator('.sheet').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);

  await attack.root.getByRole('button', { name: 'What if' }).click();
  const calculator = emperor.getByRole('dialog');
  await calculator.getByText('11 beats 7.').waitFor();
  await calculator.getByLabel('Their weapon').selectOption('chaumas');
  await calculator.getByText('7 beats 5.').waitFor();
  await calculator.locator('[data-side="own"] [name="dial"]').selectOption('7');
  await calculator.getByText('Tied at 7, and the aggressor wins ties.').waitFor();
  await picture(emperor, 'what-if');
  await calculator.getByLabel('Their weapon').selectOption('none');
  await calculator.locator('[data-side="own"] [name="weapon"]').selectOption('lasgun');
  await calculator.getByText('A Lasgun meets a Shield').waitFor();
  await calculator.getByLabel('Their side calls a traitor').check();
  await calculator.getByText('Hasimir Fenring is a traitor').waitFor();
  await emperor.keyboard.press('Escape');
  await submit(attack, { weapon: 'crysknife' });
  await picture(emperor, 'sealed');

  await picture(guild, 'planner-phone-empty');
  for (const [name, value] of Object.entries({ leader: 'staban-tuek', dial: 7, weapon: 'chaumas', defense: 'snooper' }))
    await defense.choose(name, value);
  await picture(guild, 'planner-phone');
  await defense.root.getByRole('button', { name: 'What if' }).click();
  await guild.getByText('Would be won by').waitFor();
  await picture(guild, 'what-if-phone');
  expect(await scrollsSideways(guild)).toBe(false);
  await guild.keyboard.press('Escape');
  await defense.confirm();

  await passTraitors(emperor, guild);
  const reveal = emperor.locator('.stage');
  await reveal.getByText('Tied at 7, and the aggressor wins ties.').waitFor();
  expect(await reveal.locator('.plan-sum').allTextContents()).toEqual([
    '7 dialed + 0 leader = 7',
    '7 dialed + 0 leader = 7',
  ]);
  expect(await reveal.locator('.killed').allInnerTexts()).toEqual([
    expect.stringContaining('killed by Chaumas'),
    expect.stringContaining('killed by Crysknife'),
  ]);
  await picture(emperor, 'reveal');
  await picture(guild, 'reveal-phone');
});
