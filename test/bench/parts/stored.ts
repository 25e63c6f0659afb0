/** Whether the number of stored rooms slows the lobby or a join. */
import { sql } from 'drizzle-orm';
import { inBatches, Meter, ms, percentile } from '../measures.ts';
import { games, positionAfter } from '../recordings.ts';
import { join } from '../site.ts';

const SIZES = [1000, 10_000];
const SAMPLES = 200;

async function timed(site, items, job) {
  const meter = new Meter(site);
  const times = [];
  await meter.add(async () => {
    for (const item of items) {
      const began = performance.now();
      await job(item);
      times.push(performance.now() - began);
    }
    return items.length;
  });
  return `median ${ms(percentile(times, 0.5))}; ${meter}`;
}

async function measure(site) {
  const [game] = games(1);
  const [early, midway] = [positionAfter(game, 0), positionAfter(game, game.actions.length >> 1)];
  const joined = await inBatches(Array(SAMPLES).fill(midway), (position) => site.plant(position, 'slow'));
  async function lobbyAndJoin() {
    await site.unloaded();
    const lobby = await timed(site, joined, async () => (await join(site.url, '/lobby')).room.leave());
    const table = await timed(site, joined, async ({ code, tokens }) =>
      (await join(site.url, `/games/${code}`, { token: tokens.atreides })).room.leave(),
    );
    return { lobby, table };
  }
  let rooms = SAMPLES;
  for (const size of SIZES) {
    await inBatches(Array(size - rooms).fill(early), (position) => site.plant(position, 'slow'));
    // As autovacuum would soon do, but not in the middle of the measurement.
    await site.db.execute(sql`vacuum analyze`);
    rooms = size;
    for (let warmUps = size === SIZES[0] ? 3 : 1; warmUps > 0; warmUps--) await lobbyAndJoin();
    const { lobby, table } = await lobbyAndJoin();
    console.log(`${size} rooms, opening the live list: ${lobby}`);
    console.log(`${size} rooms, joining a table that is not loaded: ${table}`);
  }
}

export function stored(run) {
  return run(measure, { IDLE_SECONDS: '1' });
}
