// Runs the parts of the benchmark that are named, or the usual ones. docs/performance.md describes them.
import { cpus, loadavg } from 'node:os';
import { benchEngine } from './engine.ts';

const ON_REQUEST = ['soak', 'profile'];
const USUAL = ['engine', 'action', 'turns', 'spectators', 'memory', 'stored', 'load'];
const NO_DATABASE =
  "The server's parts need PostgreSQL: set TEST_DATABASE_URL, or run `.ci/with-postgres npm run bench`.";

function fail(message) {
  console.error(message);
  process.exit(2);
}

function announce(name) {
  console.log(`\n${name}, at a load average of ${loadavg()[0].toFixed(1)}`);
}

const named = process.argv.slice(2);
const unknown = named.find((name) => ![...USUAL, ...ON_REQUEST].includes(name));
if (unknown !== undefined)
  fail(`There is no part "${unknown}". The parts are ${[...USUAL, ...ON_REQUEST].join(', ')}.`);
const parts = named.length > 0 ? named : USUAL;
const serverParts = parts.filter((name) => name !== 'engine');
const hasDatabase = Boolean(process.env.TEST_DATABASE_URL);
if (!hasDatabase && named.some((name) => name !== 'engine')) fail(NO_DATABASE);

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
if (parts.includes('engine')) {
  announce('engine');
  await benchEngine();
}
if (serverParts.length > 0 && !hasDatabase) console.log(`\n${NO_DATABASE}`);
else if (serverParts.length > 0) {
  const { withDatabase } = await import('./site.ts');
  await withDatabase(async (run) => {
    for (const name of serverParts) {
      announce(name);
      await (await import(`./parts/${name}.ts`))[name](run);
    }
  });
}
