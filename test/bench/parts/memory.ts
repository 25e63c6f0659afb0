/** What a table with six connections holds, and what is left when it is unloaded. */
import { startBareColyseus, startBoardgame } from '../baselines.ts';
import { inBatches, kb, playRounds, verdict } from '../measures.ts';
import { games, positionAfter } from '../recordings.ts';

const TABLES = 200;
const ROUNDS = 10;
const TARGET_BYTES = 500 * 1024;

async function fill(open) {
  const tables = await open();
  await Promise.all(tables.map((table) => playRounds([table], ROUNDS)));
  return tables;
}

/** What further tables cost a process that has as many open already. */
async function weigh(name, server, open) {
  const first = await fill(open);
  const before = await server.ask('memory');
  const second = await fill(open);
  const after = await server.ask('memory');
  const [held, resident] = ['held', 'resident'].map((what) => (after[what] - before[what]) / TABLES);
  console.log(`${name}: ${kb(held)} held, ${kb(resident)} resident`);
  await inBatches([...first, ...second], (table) => table.leave());
  return Math.max(held, resident);
}

async function weighOurs(site) {
  // A table with a running countdown is not unloaded, and a slow one has none.
  const open = () => site.openMany(TABLES, { actionsEach: ROUNDS, decodes: () => false, pace: 'slow' });
  async function heldWhenEmpty() {
    await site.unloaded();
    return (await site.ask('memory')).held;
  }
  const most = await weigh('Sietch', site, open);
  const before = await heldWhenEmpty();
  await inBatches(await fill(open), (table) => table.leave());
  const left = ((await heldWhenEmpty()) - before) / TABLES;
  console.log(`At most ${kb(TARGET_BYTES)}: ${verdict(most <= TARGET_BYTES)}`);
  console.log(`Held once it is unloaded: ${(left / 1024).toFixed(1)} KB`);
}

async function weighBaseline(name, server) {
  const [game] = games(1);
  const { state } = positionAfter(game, game.actions.length >> 1);
  try {
    await weigh(name, server, () => inBatches(Array(TABLES).fill(state), server.open));
  } finally {
    await server.stop();
  }
}

export async function memory(run) {
  console.log(`For each of ${TABLES} tables. Held is the heap and the buffers after a collection`);
  await run(weighOurs, { IDLE_SECONDS: '2' });
  await weighBaseline('Bare Colyseus', await startBareColyseus());
  await weighBaseline('boardgame.io', await startBoardgame());
}
