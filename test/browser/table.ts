import type { Page } from 'playwright-core';
import { type FormDriver, playTo } from './driver.ts';

export function figure(page: Page, faction: string, label: string) {
  return page.locator(`.seat[data-faction="${faction}"] .figure`, { hasText: label }).locator('dd').textContent();
}

export async function submit(form: FormDriver, values: Record<string, string | number>) {
  for (const [name, value] of Object.entries(values)) await form.choose(name, value);
  await form.confirm();
}

export function passTraitors(...pages: Page[]) {
  return Promise.all(pages.map(async (page) => (await playTo(page, 'battle.traitor')).passOrConfirm()));
}
