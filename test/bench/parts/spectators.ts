/** What 200 spectators add to an action. */
import { newToken } from '../../../shared/codes.ts';
import { inBatches, Meter, playRounds, verdict } from '../measures.ts';
import { games } from '../recordings.ts';
import { join } from '../site.ts';

const SPECTATORS = 200;
const TURNS = 10;
const ROUNDS_A_TURN = 40;
const COUNTED_ACTIONS = 100;

export function spectators(run) {
  return run(async (site) => {
    await playRounds(await inBatches(games(8), (game) => site.open(game)), 400);
    const [game] = games(1, ({ actions }) => actions.length >= TURNS * ROUNDS_A_TURN + COUNTED_ACTIONS);
    const sets = await inBatches([0, SPECTATORS], async (crowd) => {
      const table = await site.open(game);
      // Each has a token of its own and so a view of its own, which is the dearer case.
      await inBatches(Array(crowd).fill(table.code), (code) => join(site.url, `/games/${code}`, { token: newToken() }));
      return { crowd, table, meter: new Meter(site) };
    });
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { table, meter } of sets) await meter.add(() => playRounds([table], ROUNDS_A_TURN));
    }
    await site.ask('startCounting');
    const projections = [];
    for (const { crowd, table, meter } of sets) {
      await playRounds([table], COUNTED_ACTIONS);
      projections.push((await site.ask('calls', 'project')) / COUNTED_ACTIONS);
      console.log(`${crowd} spectators: ${meter}; projections an action: ${projections.at(-1)}`);
    }
    const each = ((sets[1].meter.node - sets[0].meter.node) / SPECTATORS) * 1000;
    console.log(`One projection: ${verdict(projections[1] === 1)}. A spectator adds ${each.toFixed(1)} µs an action`);
  });
}
