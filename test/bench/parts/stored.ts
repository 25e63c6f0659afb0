/** Whether the number of stored rooms slows the lobby or a join. Two servers with a database each take turns. */
import { sql } from 'drizzle-orm';
import { inBatches, Meter, ms, percentile } from '../measures.ts';
import { games, positionAfter } from '../recordings.ts';
import { join } from '../site.ts';

const SIZES = [1000, 10_000];
const WARM_UP_TURNS = 10;
const TURNS = 15;
const JOINS_A_TURN = 20;

const JOBS = {
  'Opening the live list': ({ url }) => join(url, '/lobby'),
  'Joining a table that is not loaded': ({ url }, { code, tokens }) =>
    join(url, `/games/${code}`, { token: tokens.atreides }),
};

/** The tables that will be joined are halfway through a game. The others are at its start, to be quick to store. */
async function fill(site, size) {
  const [game] = games(1);
  const store = (count, position) => inBatches(Array(count).fill(position), () => site.plant(position, 'slow'));
  const tables = await store((WARM_UP_TURNS + TURNS) * JOINS_A_TURN, positionAfter(game, game.actions.length >> 1));
  await store(size - tables.length, positionAfter(game, 0));
  // As autovacuum would soon do, but not in the middle of the measurement.
  await site.db.execute(sql`vacuum analyze`);
  return { site, size, tables };
}

async function takeTurn({ site, tables }, turn, job, times) {
  for (const table of tables.slice(turn * JOINS_A_TURN, (turn + 1) * JOINS_A_TURN)) {
    const began = performance.now();
    const { room } = await job(site, table);
    times.push(performance.now() - began);
    await room.leave();
  }
  return JOINS_A_TURN;
}

async function compare(sites) {
  const filled = await inBatches(sites, (site, index) => fill(site, SIZES[index]));
  for (const [title, job] of Object.entries(JOBS)) {
    const sets = filled.map((each) => ({ ...each, meter: new Meter(each.site), times: [] }));
    for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
      for (const set of sets) {
        if (turn < WARM_UP_TURNS) await takeTurn(set, turn, job, []);
        else await set.meter.add(() => takeTurn(set, turn, job, set.times));
      }
    }
    for (const { size, meter, times } of sets) {
      console.log(`${title}, ${size} rooms: median ${ms(percentile(times, 0.5))}; ${meter}`);
    }
  }
}

export function stored(run) {
  return run((small) => run((large) => compare([small, large])));
}
