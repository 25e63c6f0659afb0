import { errors, type Locator, type Page } from 'playwright-core';

const READY = '.question:has(.form[aria-busy="false"])';
const MOST_EDITS = 40;
/** How long a control may take to appear before we look whether a reaction has replaced its form. */
const CONTROL_MS = 5000;
const STALL_MS = 90_000;

/** One decision or offer on a page, worked only through the controls that a person has. */
export class FormDriver {
  readonly kind: string;
  readonly id: string;
  readonly root: Locator;
  private readonly page: Page;

  constructor(page: Page, id: string, kind: string) {
    this.page = page;
    this.id = id;
    this.kind = kind;
    this.root = page.locator(`.question[data-prompt="${id}"]`);
  }

  field(name: string): Locator {
    return this.root.locator(`[data-field="${name}"]`);
  }

  async choose(name: string, value: string | number): Promise<void> {
    const select = this.field(name).locator('select');
    if ((await select.count()) > 0) await select.selectOption(String(value), { timeout: CONTROL_MS });
    else await this.press(this.field(name).locator(`input[value="${value}"]`));
    await this.settled();
  }

  async type(name: string, text: string): Promise<void> {
    await this.field(name).locator('input').first().fill(text, { timeout: CONTROL_MS });
    await this.settled();
  }

  /** Clicks a lit place of the map, at a point where nothing covers it. Says whether there was one. */
  async clickMap(place: string): Promise<boolean> {
    const spaces = this.page.locator(`[data-pickable]:is([data-space="${place}"], [data-territory="${place}"])`);
    const point = await spaces.evaluateAll((paths) => {
      const steps = [0.5, 0.35, 0.65, 0.2, 0.8];
      for (const path of paths) {
        const { x, y, width, height } = path.getBoundingClientRect();
        const points = steps.flatMap((across) => steps.map((down) => [x + width * across, y + height * down]));
        const inner = points.find(([left, top]) =>
          [-2, 2].every((dx) => [-2, 2].every((dy) => document.elementFromPoint(left + dx, top + dy) === path)),
        );
        if (inner) return inner;
      }
      return null;
    });
    if (point) await this.page.mouse.click(point[0], point[1]);
    await this.settled();
    return point !== null;
  }

  /** Fills whatever is still empty with its first legal value, until the form can be confirmed. */
  async complete(): Promise<void> {
    await this.settled();
    for (let edits = 0; !(await this.offers('.confirm')); edits++) {
      if (edits === MOST_EDITS) throw new Error(`This form cannot be completed:\n${await this.root.innerText()}`);
      await this.fillOne();
      await this.settled();
    }
  }

  async confirm(): Promise<void> {
    await this.complete();
    await this.send('.confirm');
  }

  async passOrConfirm(): Promise<void> {
    if (await this.offers('.pass')) await this.send('.pass');
    else await this.confirm();
  }

  async confirmOrPass(): Promise<void> {
    if ((await this.root.locator('.confirm').count()) > 0) await this.confirm();
    else await this.send('.pass');
  }

  async send(button: string): Promise<void> {
    await this.press(this.root.locator(button));
    await this.root.waitFor({ state: 'detached', timeout: CONTROL_MS });
  }

  private async offers(button: string): Promise<boolean> {
    return (await this.root.locator(`${button}[aria-disabled="false"]`).count()) > 0;
  }

  private press(control: Locator): Promise<void> {
    return control.first().click({ timeout: CONTROL_MS });
  }

  settled(): Promise<void> {
    return this.root.locator('.form[aria-busy="false"]').waitFor({ timeout: CONTROL_MS });
  }

  private async fillOne(): Promise<void> {
    const place = this.root.locator('select:has(option[value=""]:checked)').first();
    if ((await place.count()) > 0) {
      const value = String(await place.locator('option:enabled').first().getAttribute('value'));
      if (!(await this.clickMap(value))) await place.selectOption(value, { timeout: CONTROL_MS });
      return;
    }
    const clicks = [
      ':is([data-type="one"], [data-type="number"]):not(:has(:checked)) [type="radio"]:enabled',
      '[data-type="forces"]:has([data-unmet]) [aria-label^="More"][aria-disabled="false"]',
      '[data-type="number"]:has([data-unmet]) [aria-label^="More"]',
      '[data-type="some"]:has([data-unmet]) [type="checkbox"]:enabled:not(:checked)',
    ];
    const control = this.root.locator(clicks.join(', '));
    const text = this.root.locator('[type="text"]');
    if ((await control.count()) > 0) await this.press(control);
    else if ((await text.count()) > 0) await text.first().fill('Is it so?', { timeout: CONTROL_MS });
  }
}

/** The next form that the page is ready to take an answer to, or null once the game is over. */
export async function nextForm(page: Page): Promise<FormDriver | null> {
  for (;;) {
    const next = page.locator(`${READY}, .result`);
    await next.waitFor({ timeout: STALL_MS });
    const [shown] = await next.evaluateAll((all) => all.map(({ dataset }) => [dataset.prompt, dataset.kind]));
    if (shown) return shown[0] && shown[1] ? new FormDriver(page, shown[0], shown[1]) : null;
  }
}

/** Answers one form after another. Returns the first that `stopAt` accepts, unanswered, or null at the game's end. */
export async function play(
  page: Page,
  answer: (form: FormDriver) => Promise<void>,
  stopAt: (form: FormDriver) => boolean | Promise<boolean> = () => false,
): Promise<FormDriver | null> {
  let stuck: string | undefined;
  for (;;) {
    const form = await nextForm(page);
    if (!form || (await stopAt(form))) return form;
    try {
      await answer(form);
    } catch (error) {
      // Another seat's play may interrupt a decision at any moment, but not twice at the same spot.
      if (!(error instanceof errors.TimeoutError) || stuck === form.id) throw error;
      stuck = form.id;
    }
  }
}

export function quietly(form: FormDriver): Promise<void> {
  return form.passOrConfirm();
}

/** Answers until a form of this kind comes up whose heading holds `title`, and returns it unanswered. */
export async function playTo(page: Page, kind: string, title = '', answer = quietly): Promise<FormDriver> {
  const form = await play(
    page,
    answer,
    async (next) => next.kind === kind && (await next.root.locator('h2').allInnerTexts()).join().includes(title),
  );
  if (!form) throw new Error(`The game ended before ${kind}.`);
  return form;
}
