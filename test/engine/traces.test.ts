import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import {
  applyTraced,
  createGame,
  disguise,
  publicView,
  seatAccess,
  seedFrom,
  waitingSeats,
} from '../../engine/index.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { mayRead } from '../../shared/log.ts';
import { MODULE_IDS } from '../../shared/modules.ts';

/** The public view, less who has answered. */
function seen(state) {
  const view = publicView(state);
  return { ...view, waiting: view.waiting?.serial, auction: view.auction && { ...view.auction, acted: null } };
}

test.each([0, 1])('in random game %i, a quiet action shows nothing, and no trace owes anything to secrets', (game) => {
  const chance = Chance.from(`traces ${game}`);
  const factions = FACTION_IDS.filter((_, index) => index % 2 === game);
  const seats = factions.map((faction, circle) => ({ faction, circle }));
  const { state } = createGame({ rules: 'advanced', modules: [...MODULE_IDS], seats }, seedFrom(`traces ${game}`));
  const bot = createBot('random', seedFrom(`bot ${game}`));
  const counts = { quiet: 0, compared: 0 };
  while (!state.result && state.turn < 4) {
    const action = bot.act(seatAccess(state, chance.pick(waitingSeats(state))));
    const before = seen(state);
    const twin =
      chance.happens(0.2) && structuredClone(disguise(state, action.seat, null, seedFrom(`${state.serial}`)));
    const trace = applyTraced(state, action);
    if (trace.quiet) {
      expect(seen(state)).toEqual(before);
      counts.quiet++;
    }
    const other = twin && applyTraced(twin, action);
    const told = ({ log }, after) => JSON.stringify([log.filter((entry) => mayRead(entry, action.seat)), seen(after)]);
    if (!other || other.reason || told(other, twin) !== told(trace, state)) continue;
    expect([other.quiet, other.revealing, other.shown]).toEqual([trace.quiet, trace.revealing, trace.shown]);
    counts.compared++;
  }
  expect(Math.min(counts.quiet, counts.compared)).toBeGreaterThan(20);
});
