/** Whether an action grows dearer as a game's log grows. */
import { inBatches, Meter, playRounds } from '../measures.ts';
import { games, positionIn } from '../recordings.ts';

const GAMES = 8;
const TURNS = [1, 10];
const ROUNDS_A_TURN = 15;

export function turns(run) {
  return run(async (site) => {
    const long = games(GAMES, ({ finalTurn }) => finalTurn === 10);
    const sets = [];
    for (const turn of TURNS) {
      // Two tables a game, each played from the start, so that it has its whole log. Slow ones can wait for the rest.
      const tables = await inBatches([...long, ...long], async (game) => {
        const [from, to] = [turn, turn + 1].map((first) => positionIn(game, (_, state) => state.turn >= first).played);
        return Object.assign(await site.open(game, 0, 'slow'), { from, to });
      });
      sets.push({ turn, tables, meter: new Meter(site) });
    }
    const all = sets.flatMap(({ tables }) => tables);
    await Promise.all(all.map((table) => playRounds([table], table.from)));
    const inTurn = ({ played, to }) => played < to;
    while (all.some(inTurn)) {
      for (const { tables, meter } of sets) await meter.add(() => playRounds(tables, ROUNDS_A_TURN, inTurn));
    }
    for (const { turn, meter } of sets) console.log(`Turn ${turn}, ${meter.count} actions: ${meter}`);
    const [first, last] = sets.map(({ meter }) => meter.total || meter.node);
    console.log(`Turn 10 costs ${(last / first).toFixed(2)} times as much as turn 1`);
    await inBatches(all, (table) => table.leave());
  });
}
