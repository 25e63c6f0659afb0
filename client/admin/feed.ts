import { type Child, h } from '../dom.ts';
import { alertOf } from '../parts.ts';
import type { Session } from './session.ts';

/** The latest answer of a route. It stays on show while a newer one is on its way, or fails. */
export class Feed<Data> {
  data: Data | null = null;
  private failure: string | null = null;
  private asked = 0;
  private shown = 0;
  private readonly session: Session;
  private readonly path: () => string;

  constructor(session: Session, path: () => string) {
    this.session = session;
    this.path = path;
  }

  async refresh(): Promise<void> {
    const number = ++this.asked;
    const outcome = await this.session.ask<Data>(this.path());
    if (number < this.shown) return;
    this.shown = number;
    this.failure = outcome.ok ? null : outcome.error.message;
    if (outcome.ok) this.data = outcome.result;
    else if (outcome.error.code === 'not-found') this.data = null;
    this.session.changed();
  }

  draw(content: (data: Data) => Child): Child {
    const { data, failure } = this;
    if (failure === null) return data === null ? h('p.empty', {}, 'Loading…') : content(data);
    if (data === null) return alertOf({ reason: failure });
    return [alertOf({ reason: `${failure} What is shown may be out of date.` }), content(data)];
  }
}

/** One page of the console. */
export interface Screen {
  title(): string;
  refresh(): Promise<unknown>;
  draw(): Child;
}
