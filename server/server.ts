import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server } from '@colyseus/core';
import type { Store } from '../db/store.ts';
import { LIMITS } from '../shared/limits.ts';
import { AlertRounds } from './alerts/rounds.ts';
import { Drain } from './drain.ts';
import { CLIENT_DIR, createApp } from './http/app.ts';
import { originCheck } from './http/origin.ts';
import { LobbyExpiry } from './lobby-expiry.ts';
import { createLog, type Log, reportTo } from './log.ts';
import { Metrics } from './metrics.ts';
import { messageOf, type Report, systemCodeOf } from './problems.ts';
import { colyseusLogger, socketGate } from './rooms/gate.ts';
import { Transport } from './rooms/transport.ts';
import { Usher } from './rooms/usher.ts';
import type { Settings } from './settings.ts';
import { Tables } from './table/tables.ts';
import { isDatabaseError, watchedStore } from './watched-store.ts';

/** A message over the limit is read and refused by name. One over this closes its socket unread, with code 1009. */
export const MOST_FRAME_BYTES = 8 * LIMITS.messageBytes;
const PING_MS = 10_000;
/** How long sockets get to hear why they are closed. */
const GOODBYE_MS = 500;

export interface ServerOptions {
  settings: Settings;
  /** It stays open when the server closes. */
  store: Store;
  log?: Log;
  /** By default, failures go to the log. */
  report?: Report;
  clientDir?: string;
}

export interface RunningServer {
  port: number;
  url: string;
  colyseus: Server;
  tables: Tables;
  lobbies: LobbyExpiry;
  alerts: AlertRounds;
  /** Finishes the commits under way, tells every connection, and stops listening. */
  close(): Promise<void>;
}

function listenFailure(error: unknown, { port, host }: Settings): Error {
  const code = systemCodeOf(error);
  if (code === 'EADDRINUSE') return new Error(`Port ${port} is in use. Stop what holds it, or set PORT to another.`);
  if (code === 'EACCES') return new Error(`This user may not listen on port ${port}. Set PORT to 1024 or above.`);
  return new Error(
    `Cannot listen on ${host ?? 'this machine'}, port ${port}. Check HOST and PORT. (${messageOf(error)})`,
  );
}

function addressOf(http: HttpServer, host: string | undefined): { port: number; url: string } {
  const address = http.address();
  if (address === null || typeof address === 'string') throw new Error('The server is not listening on a port.');
  const name = host === undefined || host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return { port: address.port, url: `http://${isIPv6(name) ? `[${name}]` : name}:${address.port}` };
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer({
  settings,
  store: bareStore,
  log = createLog(settings),
  report: tell = reportTo(log),
  clientDir = CLIENT_DIR,
}: ServerOptions): Promise<RunningServer> {
  const http = createServer();
  const metrics = new Metrics();
  const store = watchedStore(bareStore, metrics, log);
  const report: Report = (context, error) => {
    if (!isDatabaseError(error)) metrics.faults.inc();
    tell(context, error);
  };
  const cluster = settings.redisUrl
    ? await (await import('./cluster/cluster.ts')).Cluster.connect(settings.redisUrl, report)
    : undefined;
  const drain = new Drain();
  const checkOrigin = originCheck(settings.allowedOrigins, log);
  const colyseus = new Server({
    transport: new Transport({
      server: http,
      maxPayload: MOST_FRAME_BYTES,
      pingInterval: PING_MS,
      verifyClient: socketGate(checkOrigin),
    }),
    logger: colyseusLogger(log, (context, error) => http.listening && report(context, error)),
    ...cluster?.colyseusOptions,
    greet: false,
    gracefullyShutdown: false,
  });
  const tables = new Tables(store, settings, report, cluster?.leases);
  const lobbies = new LobbyExpiry({ settings, store, tables, report, log, metrics });
  const services = { settings, store, tables, report, log, metrics, drain, lobbies, cluster };
  const alerts = new AlertRounds(services);
  const usher = new Usher(colyseus, services);
  metrics.gauge('tables_loaded', 'Tables in memory', () => tables.loadedCount);
  metrics.gauge('connections', 'Sockets in a table or the live list', () => matchMaker.stats.local.ccu);
  // This drops Colyseus's /matchmake routes, which let anyone create rooms and read bodies of any size.
  http.removeAllListeners('request');
  http.on('request', createApp(services, usher, checkOrigin, clientDir));

  const stopListening = await store.listen((signal) => void tables.hear(signal));
  await tables.hear({ kind: 'banner' });
  try {
    await colyseus.listen(settings.port, settings.host);
  } catch (error) {
    await colyseus.gracefullyShutdown(false);
    await stopListening();
    await cluster?.close();
    throw listenFailure(error, settings);
  }
  const address = addressOf(http, settings.host);
  await cluster?.start(settings.publicAddress ?? new URL(address.url).host, tables, (code, holder) =>
    usher.toOwnTable(code, holder),
  );
  tables.start();
  lobbies.start();
  alerts.start();

  async function close(): Promise<void> {
    const closed = once(http, 'close');
    await drain.begin(settings.drainMs);
    await Promise.all([stopListening(), tables.close(), lobbies.close(), alerts.close(), drain.answered()]);
    // The last commits' replies are sent in this turn, and must go before their sockets close.
    await nextTurn();
    await colyseus.gracefullyShutdown(false);
    await cluster?.close();
    await Promise.race([closed, sleep(GOODBYE_MS)]);
    http.closeAllConnections();
  }
  return { ...address, colyseus, tables, lobbies, alerts, close };
}
