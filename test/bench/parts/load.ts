/** The time from an action to its acknowledgement, with 1,000 live tables on one process. */
import { loadavg } from 'node:os';
import { atRate, inBatches, Meter, mb, ms, percentile, verdict } from '../measures.ts';

const TABLES = 1000;
const PER_SECOND = 300;
const WARM_UP_SECONDS = 20;
const SECONDS = 60;
const TARGET_MS = 50;

export function load(run) {
  return run(async (site) => {
    const actionsEach = Math.ceil((PER_SECOND * (WARM_UP_SECONDS + SECONDS)) / TABLES);
    // Clients decode the state at every tenth table, so that the generator leaves the server its core.
    const tables = await site.openMany(TABLES, { actionsEach, decodes: (index) => index % 10 === 0 });
    let next = 0;
    const move = () => tables[next++ % TABLES].move();
    await atRate(PER_SECOND, WARM_UP_SECONDS, move);
    const meter = new Meter(site);
    const began = performance.now();
    let times = [];
    await meter.add(async () => {
      times = await atRate(PER_SECOND, SECONDS, move);
      return times.length;
    });
    const rate = Math.round(times.length / ((performance.now() - began) / 1000));
    const [p50, p99, p999, most] = [0.5, 0.99, 0.999, 1].map((share) => percentile(times, share));
    console.log(
      `${TABLES} tables, ${times.length} actions at ${rate} a second, load average ${loadavg()[0].toFixed(1)}`,
    );
    console.log(`p50 ${ms(p50)}, p99 ${ms(p99)}, p99.9 ${ms(p999)}, longest ${ms(most)}`);
    console.log(`An action: ${meter}. Resident: ${mb((await site.ask('memory')).resident)}`);
    console.log(`p99 under ${TARGET_MS} ms: ${verdict(p99 < TARGET_MS)}`);
    await inBatches(tables, (table) => table.check());
  });
}
