import { openStore } from '../../db/store.ts';
import { createLog, reportTo } from '../log.ts';
import { openControlPort } from '../operator/control-port.ts';
import { createOperator } from '../operator/index.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';

/** A stop that takes longer is stuck on the database. Nothing acknowledged is lost by leaving. */
const STOP_MS = 8000;

/** Serves until SIGINT or SIGTERM. */
export async function serve({ json }: { json?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog(settings);
  const report = reportTo(log);
  // Listening from the start lets the embedded database finish creating itself before a stop.
  const stopped = new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  // Colyseus loads @pm2/io, whose own handler would let these pass.
  process.on('unhandledRejection', (error) => report('Unhandled rejection', error));

  const { databaseUrl, dataDir } = settings;
  const store = await openStore({ databaseUrl, dataDir, onError: (error) => report('Database', error) });
  try {
    const server = await startServer({ settings, store, log, report });
    const operator = createOperator({ store, source: 'command line' });
    const closeControlPort = store.lock && (await openControlPort(operator, store.lock, dataDir));
    const { url, port } = server;
    const storage = store.kind === 'postgres' ? 'PostgreSQL' : `the embedded database in ${dataDir}`;
    console.log(
      json
        ? JSON.stringify({ url, port, database: store.kind })
        : `Sietch is serving at ${url}\nGames are kept in ${storage}.`,
    );

    log.info({ url, database: store.kind }, 'Serving');

    log.info({ signal: await stopped }, 'Stopping');
    setTimeout(() => {
      log.error(`Stopped after waiting ${STOP_MS / 1000} seconds for the database`);
      process.exit(1);
    }, settings.drainMs + STOP_MS).unref();
    await server.close();
    await closeControlPort?.();
  } finally {
    await store.close();
  }
  log.info('Stopped');
  // Colyseus leaves timers behind for places that were reserved and never taken.
  process.exit(0);
}
