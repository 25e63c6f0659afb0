import type { Store } from '../db/store.ts';
import type { Cluster } from './cluster/cluster.ts';
import type { Drain } from './drain.ts';
import type { LobbyExpiry } from './lobby-expiry.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Report } from './problems.ts';
import type { Settings } from './settings.ts';
import type { Tables } from './table/tables.ts';

/** What routes and rooms work with. */
export interface Services {
  settings: Settings;
  store: Store;
  tables: Tables;
  report: Report;
  log: Log;
  metrics: Metrics;
  drain: Drain;
  lobbies: LobbyExpiry;
  /** Only with `REDIS_URL`. */
  cluster: Cluster | undefined;
}
