/** Turn alerts: what their routes answer, and what a device is sent. */

export const WEBHOOK_STYLES = ['discord', 'slack'] as const;
export type WebhookStyle = (typeof WEBHOOK_STYLES)[number];

export const LONGEST_ALERT_URL = 2000;

/** The service worker's address. It is the same in every release, so that browsers find the newer one. */
export const ALERT_WORKER_FILE = 'alert-worker.js';

/** `failed` may go better another time. `refused` will not, and a receiver that is `gone` is forgotten. */
export const DELIVERY_OUTCOMES = ['sent', 'failed', 'refused', 'gone', 'not-allowed'] as const;

export interface Delivery {
  at: number;
  outcome: (typeof DELIVERY_OUTCOMES)[number];
  /** The receiver's HTTP status, or null without an answer. */
  status: number | null;
}

/** The answer of every route under `/api/games/:code/alerts`. It holds no receiver's address. */
export interface AlertStatus {
  /** The server's public key for `PushManager.subscribe`. Null if the operator has switched push off. */
  pushKey: string | null;
  /** Null unless the `endpoint` in the request gets this seat's alerts. */
  device: { last: Delivery | null } | null;
  /** Where the operator lets webhooks go. With none, they are off. */
  webhookHosts: string[];
  /** Only the host is told `last`. One that is `gone` gets no more alerts. */
  webhook: { host: string; gone: boolean; last: Delivery | null } | null;
}

/** What a push message decrypts to. */
export interface PushAlert {
  title: string;
  body: string;
  /** The table's path, which holds no token. */
  path: string;
}
