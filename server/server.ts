import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Store } from '../db/store.ts';
import { LIMITS } from '../shared/limits.ts';
import { CLIENT_DIR, createApp } from './http/app.ts';
import { messageOf, type Report, reportToStderr } from './problems.ts';
import { Usher } from './rooms/usher.ts';
import type { Settings } from './settings.ts';
import { Tables } from './table/tables.ts';

/** A message over the limit is read and refused by name. One over this closes its socket unread, with code 1009. */
export const MOST_FRAME_BYTES = 8 * LIMITS.messageBytes;
const PING_MS = 10_000;
/** How long sockets get to hear why they are closed. */
const GOODBYE_MS = 500;

export interface ServerOptions {
  settings: Settings;
  /** It stays open when the server closes. */
  store: Store;
  report?: Report;
  clientDir?: string;
}

export interface RunningServer {
  port: number;
  url: string;
  colyseus: Server;
  tables: Tables;
  /** Finishes the commits under way, tells every connection, and stops listening. */
  close(): Promise<void>;
}

function listenFailure(error: unknown, { port, host }: Settings): Error {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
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
  store,
  report = reportToStderr,
  clientDir = CLIENT_DIR,
}: ServerOptions): Promise<RunningServer> {
  const http = createServer();
  const log = (message: unknown): unknown => http.listening && report('Colyseus', message);
  const quiet = (): void => undefined;
  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http, maxPayload: MOST_FRAME_BYTES, pingInterval: PING_MS }),
    logger: { error: log, warn: log, info: quiet, debug: quiet, trace: quiet },
    greet: false,
    gracefullyShutdown: false,
  });
  const tables = new Tables(store, settings, report);
  const services = { settings, store, tables, report };
  // This drops Colyseus's /matchmake routes, which let anyone create rooms and read bodies of any size.
  http.removeAllListeners('request');
  http.on('request', createApp(services, new Usher(colyseus, services), clientDir));

  try {
    await colyseus.listen(settings.port, settings.host);
  } catch (error) {
    await colyseus.gracefullyShutdown(false);
    throw listenFailure(error, settings);
  }
  tables.start();

  async function close(): Promise<void> {
    const closed = once(http, 'close');
    await tables.close();
    await colyseus.gracefullyShutdown(false);
    await Promise.race([closed, sleep(GOODBYE_MS)]);
    http.closeAllConnections();
  }
  return { ...addressOf(http, settings.host), colyseus, tables, close };
}
