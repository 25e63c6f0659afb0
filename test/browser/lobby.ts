import type { Page } from 'playwright-core';

/** Opens a table from the lobby page and returns its invitation link. */
export async function createTable(page: Page, name: string, title: string, visibility = 'public'): Promise<string> {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Table name').fill(title);
  await page.getByLabel('Who can find it').selectOption(visibility);
  await page.getByRole('button', { name: 'Create table' }).click();
  return page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function takeSeat(page: Page, name: string): Promise<void> {
  const form = page.locator('form.sit');
  await form.getByLabel('Your name').fill(name);
  await form.getByRole('button', { name: 'Take a seat' }).click();
  await page.getByRole('button', { name: 'Leave seat' }).waitFor();
}

export async function choosePlace(page: Page, name: string, faction: string, circle: number): Promise<void> {
  await page.getByLabel(`Circle of ${name}`).selectOption(String(circle));
  await page.locator(`.faction-card[data-faction="${faction}"]`).click();
  await page.locator(`.chair[data-faction="${faction}"]`).waitFor();
}

export async function addBots(page: Page, count: number): Promise<void> {
  for (let number = 1; number <= count; number++) {
    await page.getByRole('button', { name: 'Add a bot' }).click();
    await page.getByLabel(`Level of Bot ${number}`).waitFor();
  }
}

export async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel('Chat message').fill(text);
  await page.keyboard.press('Enter');
}
