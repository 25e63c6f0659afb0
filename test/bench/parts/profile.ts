/** Where the Node process spends its time on an action. */
import { writeFileSync } from 'node:fs';
import { inBatches, Meter, playRounds, sum } from '../measures.ts';
import { games } from '../recordings.ts';

const TABLES = 8;
const ROUNDS = 400;
const FILE = 'server.cpuprofile';
const LINES = 40;

/** Samples in each function and all that it calls. A function that calls itself counts once. */
function samplesByName({ nodes }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const totals = new Map();
  function count({ callFrame: { functionName: name }, hitCount = 0, children = [] }, callers) {
    const total = hitCount + sum(children.map((id) => count(byId.get(id), [...callers, name])));
    if (name && !callers.includes(name)) totals.set(name, (totals.get(name) ?? 0) + total);
    return total;
  }
  count(nodes[0], []);
  return totals;
}

export function profile(run) {
  return run(async (site) => {
    const open = () => inBatches(games(TABLES), (game, index) => site.open(game, index * 40));
    await playRounds(await open(), ROUNDS);
    const [plain, profiled] = [await open(), await open()];
    const meter = new Meter(site);
    await meter.add(() => playRounds(plain, ROUNDS));
    console.log(`An action, before the profiler starts: ${meter}`);
    await site.ask('startProfile');
    await playRounds(profiled, ROUNDS);
    const taken = await site.ask('profile');
    writeFileSync(FILE, JSON.stringify(taken));
    const totals = samplesByName(taken);
    const busy = totals.get('(root)') - totals.get('(idle)');
    const ranked = [...totals].filter(([name]) => !['(root)', '(idle)'].includes(name)).sort(([, a], [, b]) => b - a);
    for (const [name, samples] of ranked.slice(0, LINES)) {
      console.log(`${((100 * samples) / busy).toFixed(1).padStart(5)}%  ${name}`);
    }
    console.log(`A function's share includes what it calls. The whole profile is in ${FILE}`);
  });
}
