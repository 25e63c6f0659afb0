import type { Page } from 'playwright-core';
import { type FormDriver, playTo } from './driver.ts';

export function figure(page: Page, faction: string, label: string) {
  return page.locator(`.seat[data-faction="${faction}"] .figure`, { hasText: label }).locator('dd').textContent();
}

/** Brings a part of the table forward, as a phone needs. */
export function show(page: Page, area: 'Map' | 'Hand' | 'Seats' | 'Log' | 'Chat') {
  return page.locator(`.areas [data-area="${area.toLowerCase()}"]`).press('Enter');
}

/** Opens the details of a seat. */
export async function unfold(page: Page, faction: string) {
  await show(page, 'Seats');
  const details = page.locator(`.seat[data-faction="${faction}"] .particulars`);
  if ((await details.getAttribute('open')) === null) await details.locator('> summary').click();
}

export async function submit(form: FormDriver, values: Record<string, string | number>) {
  for (const [name, value] of Object.entries(values)) await form.choose(name, value);
  await form.confirm();
}

export function passTraitors(...pages: Page[]) {
  return Promise.all(pages.map(async (page) => (await playTo(page, 'battle.traitor')).passOrConfirm()));
}
