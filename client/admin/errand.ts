import { type Child, h } from '../dom.ts';
import { alertOf } from '../parts.ts';
import type { Session } from './session.ts';

/** Sends a screen's changes one at a time, and tells how the latest went. */
export class Errand {
  busy = false;
  private done = '';
  private failure: string | null = null;
  private readonly session: Session;
  private readonly refresh: () => Promise<unknown>;

  constructor(session: Session, refresh: () => Promise<unknown>) {
    this.session = session;
    this.refresh = refresh;
  }

  /** Null unless it was carried out. */
  async run<Result>(path: string, body: object, done: string): Promise<Result | null> {
    if (this.busy) return null;
    this.busy = true;
    this.done = '';
    this.failure = null;
    this.session.changed();
    const outcome = await this.session.ask<Result>(path, body);
    // Also after a failure: a change whose answer was lost may have been made.
    await this.refresh();
    if (outcome.ok) this.done = done;
    else this.failure = outcome.error.message;
    this.busy = false;
    this.session.changed();
    return outcome.ok ? outcome.result : null;
  }

  draw(): Child {
    return h(
      'div.errand',
      {},
      h('p', { role: 'status' }, this.done),
      this.failure && alertOf({ reason: this.failure }),
    );
  }
}
