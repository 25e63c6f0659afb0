/** What one action costs, in CPU time and in bytes, beside the baselines. */
import { startBareColyseus, startBoardgame } from '../baselines.ts';
import { inBatches, Meter, ms, playRounds, sum, verdict } from '../measures.ts';
import { games, positionAfter } from '../recordings.ts';

const TABLES = 8;
const WARM_UP_TABLES = 16;
const ROUNDS_A_TURN = 60;
const TARGET_BYTES = 600;

function guestsAt(tables) {
  return tables.flatMap(({ guests }) => guests);
}

/** Plays at tables that are then left, and sits at new ones. */
async function warmedUp(server, open) {
  const first = await inBatches(games(WARM_UP_TABLES), async (game) => ({ table: await open(game), game }));
  await Promise.all(first.map(({ table, game }) => playRounds([table], game.actions.length)));
  await inBatches(first, ({ table }) => table.leave());
  const tables = await inBatches(games(TABLES), open);
  const meter = new Meter(server);
  const traffic = (what) => sum(guestsAt(tables).map((guest) => guest[what]));
  const before = traffic('bytes');
  return { tables, meter, traffic, bytes: () => Math.round((traffic('bytes') - before) / 6 / meter.count) };
}

async function compare(site, bareServer, boardgameServer) {
  const midway = (game) => positionAfter(game, game.actions.length >> 1).state;
  const ours = await warmedUp(site, (game) => site.open(game));
  const bare = await warmedUp(bareServer, () => bareServer.open());
  const boardgame = await warmedUp(boardgameServer, (game) => boardgameServer.open(midway(game)));
  const storedBefore = await site.storedBytes();
  while (ours.tables.some(({ left }) => left > 0)) {
    const playing = ours.tables.filter(({ left }) => left > 0).length;
    await ours.meter.add(() => playRounds(ours.tables, ROUNDS_A_TURN));
    for (const { meter, tables } of [bare, boardgame]) {
      await meter.add(() => playRounds(tables.slice(0, playing), ROUNDS_A_TURN));
    }
  }
  const stateBytes = Math.round(sum(games(TABLES).map((game) => JSON.stringify(midway(game)).length)) / TABLES);
  const [cpu, theirs] = [ours.meter, boardgame.meter.node];
  console.log(`${cpu.count} actions in ${TABLES} whole games, whose states have ${stateBytes} bytes midway`);
  console.log(
    `Sietch: ${cpu}; ${ours.bytes()} bytes to a client, in ${(ours.traffic('frames') / 6 / cpu.count).toFixed(2)} frames`,
  );
  console.log(`The database grows by ${Math.round(((await site.storedBytes()) - storedBefore) / cpu.count)} bytes`);
  console.log(`boardgame.io: ${ms(theirs)}; ${boardgame.bytes()} bytes to a client`);
  console.log(`Bare Colyseus: ${ms(bare.meter.node)}; ${bare.bytes()} bytes to a client`);
  console.log(`No more CPU than boardgame.io, Node alone: ${verdict(cpu.node <= theirs)}`);
  if (cpu.postgres >= 0) console.log(`The same with PostgreSQL's, ${ms(cpu.total)}: ${verdict(cpu.total <= theirs)}`);
  console.log(`At most ${TARGET_BYTES} bytes: ${verdict(ours.bytes() <= TARGET_BYTES)}`);
  await inBatches(ours.tables, (table) => table.check());
  await inBatches([...ours.tables, ...bare.tables, ...boardgame.tables], (table) => table.leave());
}

export async function action(run) {
  const [bare, boardgame] = [await startBareColyseus(), await startBoardgame()];
  try {
    await run((site) => compare(site, bare, boardgame));
  } finally {
    await Promise.all([bare.stop(), boardgame.stop()]);
  }
}
