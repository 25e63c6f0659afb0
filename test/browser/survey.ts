import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { picture } from './chromium.ts';
import type { FormDriver } from './driver.ts';

/** Runs in the page, in one go, since the form may be gone a moment later. */
function look() {
  const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
  const buttons = [...document.querySelectorAll<HTMLElement>('.question .actions button')];
  const hidden = buttons.filter((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= clientWidth && bottom <= clientHeight;
    return !inside || !button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
  return {
    phase: document.querySelector('.phase-now')?.textContent ?? '',
    faults: [
      ...(scrollWidth > clientWidth ? ['The page scrolls sideways.'] : []),
      ...hidden.map((button) => `"${button.textContent}" is out of sight.`),
    ],
  };
}

/** Checks a page's layout at each form, and takes a picture of each phase and kind of form when it first comes up. */
export class Survey {
  private readonly seen = new Set<string>();
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async form({ kind }: FormDriver): Promise<void> {
    const { phase, faults } = await this.page.evaluate(look);
    await this.record(`phase-${phase.toLowerCase().replaceAll(' ', '-')}`);
    await this.record(`form-${kind}`);
    expect(faults, `${kind} at ${this.width} px`).toEqual([]);
  }

  async finalScreen(): Promise<void> {
    await this.page.locator('.unshielded').first().waitFor();
    await this.record('final');
    expect((await this.page.evaluate(look)).faults).toEqual([]);
  }

  private get width(): number | undefined {
    return this.page.viewportSize()?.width;
  }

  private async record(name: string): Promise<void> {
    if (this.seen.has(name)) return;
    this.seen.add(name);
    await picture(this.page, `${this.width}-${name}`);
  }
}
