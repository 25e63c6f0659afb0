import { openStore } from '../../db/store.ts';
import { reportToStderr } from '../problems.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';

/** A stop that takes longer is stuck on the database. Nothing acknowledged is lost by leaving. */
const STOP_MS = 8000;

/** Serves until SIGINT or SIGTERM. */
export async function serve({ json }: { json?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  // Listening from the start lets the embedded database finish creating itself before a stop.
  const stopped = new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  // Colyseus loads @pm2/io, whose own handler would let these pass.
  process.on('unhandledRejection', (error) => reportToStderr('Unhandled rejection', error));

  const { databaseUrl, dataDir } = settings;
  const store = await openStore({ databaseUrl, dataDir, onError: (error) => reportToStderr('Database', error) });
  try {
    const server = await startServer({ settings, store });
    const { url, port } = server;
    const storage = store.kind === 'postgres' ? 'PostgreSQL' : `the embedded database in ${dataDir}`;
    console.log(
      json
        ? JSON.stringify({ url, port, database: store.kind })
        : `Sietch is serving at ${url}\nGames are kept in ${storage}.`,
    );

    await stopped;
    setTimeout(() => {
      console.error(`sietch: stopped after waiting ${STOP_MS / 1000} seconds for the database.`);
      process.exit(1);
    }, STOP_MS).unref();
    await server.close();
  } finally {
    await store.close();
  }
  // Colyseus leaves timers behind for places that were reserved and never taken.
  process.exit(0);
}
