/** Memory over 20 minutes in which games end and start, spectators come and go, and the live list is open. */
import { atRate, kb, mb, sum } from '../measures.ts';
import { games } from '../recordings.ts';
import { join } from '../site.ts';

const TABLES = 20;
const PER_SECOND = 40;
const MINUTES = 20;
/** Code is still being compiled, and the first finished games are still loaded. */
const SETTLING_MINUTES = 5;
const ACTIONS_A_VISIT = 41;

/** Of the line that fits best, for each step. */
function slopeOf(values) {
  const offsets = values.map((_, index) => index - (values.length - 1) / 2);
  return sum(values.map((value, index) => value * offsets[index])) / sum(offsets.map((offset) => offset ** 2));
}

export function soak(run) {
  return run(async (site) => {
    const recorded = games(8);
    const tables = await site.openMany(TABLES);
    const turns = tables.map(() => Promise.resolve());
    await join(site.url, '/lobby');
    let [actions, finished] = [0, 0];
    async function play(place, visited) {
      await tables[place].move();
      if (visited) await (await join(site.url, `/games/${tables[place].code}`)).room.leave();
      if (tables[place].left > 0) return;
      await tables[place].check();
      await tables[place].leave();
      tables[place] = await site.open(recorded[finished++ % recorded.length]);
    }
    const samples = [];
    for (let minute = 1; minute <= MINUTES; minute++) {
      await atRate(PER_SECOND, 60, () => {
        const [place, visited] = [actions % TABLES, actions++ % ACTIONS_A_VISIT === 0];
        turns[place] = turns[place].then(() => play(place, visited));
        return turns[place];
      });
      const { held, code, resident } = await site.ask('memory');
      samples.push({ data: held - code, code, resident });
      const sizes = Object.entries(samples.at(-1)).map(([what, bytes]) => `${what} ${mb(bytes)}`);
      console.log(`Minute ${minute}: ${sizes.join(', ')}; ${await site.tablesLoaded()} tables`);
    }
    const settled = samples.slice(SETTLING_MINUTES - 1);
    const slopes = Object.keys(settled[0]).map((what) => `${what} ${kb(slopeOf(settled.map((each) => each[what])))}`);
    console.log(`${actions} actions, and ${finished} games played to their end`);
    console.log(`Growth a minute from minute ${SETTLING_MINUTES}: ${slopes.join(', ')}`);
  });
}
