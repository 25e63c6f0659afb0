import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { FormDriver } from './driver.ts';

const MOST_PRESSES = 80;

/** Works a page by key presses alone. It reads where the focus is, and never sets it. */
export class Keys {
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Tabs forward or back, as the target lies, until the focus is on it or in it, and in sight. */
  tabTo(target: Locator): Promise<void> {
    return this.reach(target, () =>
      target.evaluate((element) =>
        document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
          ? 'Shift+Tab'
          : 'Tab',
      ),
    );
  }

  /** Tabs to a field of radio buttons, and turns to a value with the arrows. */
  async choose(form: FormDriver, name: string, value: string | number): Promise<void> {
    await this.tabTo(form.field(name));
    await this.reach(form.field(name).locator('[type="radio"]'), () => 'Shift+Tab');
    await this.reach(form.field(name).locator(`[value="${value}"]`), () => 'ArrowRight');
    await this.page.keyboard.press('Space');
    await form.settled();
  }

  /** Tabs to the map and goes round its legal places. */
  async findOnMap(space: string): Promise<void> {
    await this.tabTo(this.page.locator('.map-canvas'));
    await this.reach(this.space(space), () => 'n');
  }

  /** Tabs to the map and steps over it with whichever arrow points most nearly at a space. */
  async walkTo(space: string): Promise<void> {
    const target = this.space(space);
    await this.tabTo(this.page.locator('.map-canvas'));
    await this.reach(target, () =>
      target.evaluate((element) => {
        const [from, to] = [document.activeElement, element].map((each) => each.getBoundingClientRect());
        const dx = to.left + to.right - from.left - from.right;
        const dy = to.top + to.bottom - from.top - from.bottom;
        if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'ArrowRight' : 'ArrowLeft';
        return dy > 0 ? 'ArrowDown' : 'ArrowUp';
      }),
    );
  }

  async send(form: FormDriver, button: '.confirm' | '.pass'): Promise<void> {
    await this.tabTo(form.root.locator(`${button}[aria-disabled="false"]`));
    await this.page.keyboard.press('Enter');
    await form.root.waitFor({ state: 'detached' });
  }

  private space(id: string): Locator {
    return this.page.locator(`.map-space[data-space="${id}"]`);
  }

  private isOn(target: Locator): Promise<boolean> {
    return target.evaluateAll((all) => all.some((element) => element.contains(document.activeElement)));
  }

  private async reach(target: Locator, nextKey: () => string | Promise<string>): Promise<void> {
    for (let presses = 0; !(await this.isOn(target)); presses++) {
      if (presses === MOST_PRESSES) throw new Error(`The keyboard does not reach ${target}.`);
      await this.page.keyboard.press(await nextKey());
    }
    const inSight = await this.page.evaluate(() => {
      const { left, top, right, bottom } = document.activeElement.getBoundingClientRect();
      return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
    });
    expect(inSight, `the focus on ${target} is in sight`).toBe(true);
  }
}
