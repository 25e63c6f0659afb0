import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { apply, createGame, loadGame, quote, seatAccess, seedFrom, view, waitingSeats } from '../../../engine/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Action } from '../../../shared/forms.ts';
import type { GameOptions } from '../../../shared/options.ts';

const FACTIONS: FactionId[] = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];
const OPTIONS: GameOptions = { rules: 'basic', seats: FACTIONS.map((faction, circle) => ({ faction, circle })) };
const MOST_ACTIONS = 10_000;
const READ_EVERY = 7;

test.each(['first', 'second', 'third'])('the %s random game is unchanged by reading, and replays exactly', (name) => {
  const seed = seedFrom(name);
  const { state, log } = createGame(OPTIONS, seed);
  const bot = createBot('random', seed);
  const actions: Action[] = [];
  while (!state.result && actions.length < MOST_ACTIONS) {
    const before = JSON.stringify(state);
    if (actions.length % READ_EVERY === 0) {
      view(state, null);
      for (const faction of FACTIONS) {
        const { seat } = view(state, faction);
        for (const { id } of [...(seat?.decisions ?? []), ...(seat?.offers ?? [])]) quote(state, faction, id);
      }
    }
    const [seat] = waitingSeats(state);
    const action = seat && bot.act(seatAccess(state, seat));
    expect(JSON.stringify(state)).toBe(before);
    if (!action) throw new Error('The game has stalled.');
    const outcome = apply(state, action);
    if (!outcome.ok) throw new Error(outcome.refusal.reason);
    actions.push(action);
    log.push(...outcome.log);
  }
  expect(state.result).not.toBeNull();

  for (const reloads of [false, true]) {
    const again = createGame(OPTIONS, seed);
    for (const action of actions) {
      if (reloads) again.state = loadGame(JSON.parse(JSON.stringify(again.state)));
      const outcome = apply(again.state, action);
      if (outcome.ok) again.log.push(...outcome.log);
    }
    expect(JSON.stringify(again)).toBe(JSON.stringify({ state, log }));
  }
});
