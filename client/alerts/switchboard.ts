import type { AlertStatus, WebhookStyle } from '../../shared/alerts.ts';
import { post } from '../net/http.ts';
import type { Visit } from '../table/visit.ts';
import { subscribe, subscriptionHere } from './device.ts';

export type Kind = 'push' | 'webhook';
type Errand = Kind | 'status';

/** What the server has said of this seat's alerts, and the requests that change them. */
export class Switchboard {
  status: AlertStatus | null = null;
  /** Why the latest request failed. */
  trouble: { kind: Errand; reason: string } | null = null;
  /** The kind whose request is under way. */
  busy: Errand | null = null;
  private readonly visit: Visit;

  constructor(visit: Visit) {
    this.visit = visit;
  }

  refresh(): Promise<boolean> {
    return this.run('status', () => this.ask(''));
  }

  switchDevice(on: boolean): Promise<boolean> {
    return this.run('push', async () => {
      const key = this.status?.pushKey;
      // Other tables may use the browser's subscription, so only the server is told to stop.
      if (!on || !key) return this.ask('/push', { keys: null });
      const subscription = await subscribe(key);
      return typeof subscription === 'string' ? subscription : this.ask('/push', { keys: subscription.toJSON().keys });
    });
  }

  /** Null removes it. */
  setWebhook(url: string | null, style?: WebhookStyle): Promise<boolean> {
    return this.run('webhook', () => this.ask('/webhook', { url, style }));
  }

  test(kind: Kind): Promise<boolean> {
    return this.run(kind, () => this.ask('/test', { kind }));
  }

  /** Gives the reason if it fails. */
  private async ask(route: string, fields: object = {}): Promise<string | null> {
    const { code, token } = this.visit;
    const endpoint = (await subscriptionHere())?.endpoint;
    const outcome = await post<AlertStatus>(`/api/games/${code}/alerts${route}`, { token, endpoint, ...fields });
    if (!outcome.ok) return outcome.error.message;
    this.status = outcome.result;
    return null;
  }

  /** One at a time, so that answers cannot overtake each other. Says whether it was done. */
  private async run(kind: Errand, job: () => Promise<string | null>): Promise<boolean> {
    this.visit.changed();
    if (this.busy) return false;
    this.busy = kind;
    this.trouble = null;
    const reason = await job();
    this.busy = null;
    if (reason !== null) this.trouble = { kind, reason };
    this.visit.changed();
    return reason === null;
  }
}
