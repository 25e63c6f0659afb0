import type { ElementHandle, Page } from 'playwright-core';
import { Chance } from '../../engine/kernel/chance.ts';
import { type FormDriver, nextForm } from './driver.ts';
import type { Survey } from './survey.ts';

const MOST_TRIES = 300;
const CONTROL_MS = 10_000;
const WORDS = ['Is it so?', '<b>No</b> & "never"', 'الكثيب 🐛'];

/**
 * Runs in the page. Any enabled control of the dock may come up, but the odds favour what leads on: a field that still
 * lacks a value, then the buttons that send the form. The two rolls are below 1.
 */
function drawControl([groupRoll, controlRoll]: number[]) {
  function groupOf(control: Element): [name: string, weight: number] {
    const field = control.closest<HTMLElement>('[data-field]');
    if (control.matches('[data-rule], [data-inspect], .fold, .what-if, .aim, summary')) return ['aside', 0.3];
    if (field) {
      const unchosen = field.querySelector('[type="radio"]') && !field.querySelector('input:checked');
      const blank = [...field.querySelectorAll<HTMLInputElement>('select, [type="text"]')].some(({ value }) => !value);
      const lacks = unchosen || blank || field.querySelector('[data-unmet]');
      return [`field ${field.dataset.field}`, lacks ? 12 : 1];
    }
    if (control.matches('.confirm')) return ['confirm', 12];
    if (control.matches('.pass')) return ['pass', 6];
    if (control.matches('.cancel')) return ['cancel', 1];
    if (control.matches('.menu .offer')) return ['menu', 30];
    return control.matches('.offer, .more') ? ['offer', 1.5] : ['other', 0.5];
  }
  const groups = new Map<string, { weight: number; controls: Element[] }>();
  for (const control of document.querySelectorAll('.dock :is(button, input, select, summary)')) {
    if (!control.checkVisibility() || control.matches(':disabled, [aria-disabled="true"], [inert] *')) continue;
    const [name, weight] = groupOf(control);
    groups.set(name, { weight, controls: [...(groups.get(name)?.controls ?? []), control] });
  }
  let left = groupRoll * [...groups.values()].reduce((total, { weight }) => total + weight, 0);
  for (const { weight, controls } of groups.values()) {
    left -= weight;
    if (left < 0) return controls[Math.floor(controlRoll * controls.length)];
  }
  return null;
}

function describe(control: Element) {
  const { type, min, max } = control as HTMLInputElement;
  return {
    type,
    min: Number(min),
    max: Number(max),
    options: [...control.querySelectorAll<HTMLOptionElement>('option:enabled')].map(({ value }) => value),
    isPlace: control.matches('[data-type="place"] select'),
    confirms: control.matches('.confirm'),
    opensDialog: control.matches('[data-rule], [data-inspect], .what-if'),
  };
}

/** Plays a seat to the end of its game by working one control after another, at random. */
export class RandomDriver {
  /** The kind of each decision or offer that it confirmed. */
  readonly confirmed: string[] = [];
  controlsWorked = 0;
  private readonly page: Page;
  private readonly chance: Chance;

  constructor(page: Page, seed: string) {
    this.page = page;
    this.chance = Chance.from(seed);
  }

  async finish(survey: Survey): Promise<void> {
    const tries = new Map<string, number>();
    for (let form = await nextForm(this.page); form; form = await nextForm(this.page)) {
      tries.set(form.id, (tries.get(form.id) ?? 0) + 1);
      if (tries.get(form.id) > MOST_TRIES) throw new Error(`No way past this form:\n${await form.root.innerText()}`);
      await survey.form(form);
      const rolls = [this.chance.below(1e6) / 1e6, this.chance.below(1e6) / 1e6];
      const control = (await this.page.evaluateHandle(drawControl, rolls)).asElement();
      if (!control) continue;
      try {
        await this.work(control, form);
        this.controlsWorked++;
      } catch (error) {
        // A bot's play may take a control away. One that is still there and cannot be worked is a fault.
        if (await control.evaluate((element) => element.isConnected)) throw error;
      }
    }
  }

  private async work(control: ElementHandle<Element>, form: FormDriver): Promise<void> {
    const { chance, page } = this;
    const { type, min, max, options, isPlace, confirms, opensDialog } = await control.evaluate(describe);
    const patience = { timeout: CONTROL_MS };
    if (options.length > 0) {
      const value = chance.pick(options);
      if (!(isPlace && chance.happens(0.5) && (await form.clickMap(value))))
        await control.selectOption(value, patience);
    } else if (type === 'number') await control.fill(String(chance.between(min, max)), patience);
    else if (type === 'text') await control.fill(chance.pick(WORDS), patience);
    else await control.click(patience);
    if (confirms) this.confirmed.push(form.kind);
    if (opensDialog) {
      await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click(patience);
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
  }
}
