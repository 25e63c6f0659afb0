import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, Memories, seatAccess, seedFrom, waitingSeats } from '../../engine/index.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { CLASSIC_FACTIONS, FACTION_IDS } from '../../shared/factions.ts';
import { allowedModules } from '../../shared/modules.ts';

/** Six factions that follow from the seed, with the modules that `keeps` lets through. */
export function drawnOptions(seed: string, keeps = (_chance) => true) {
  const chance = Chance.from(`options ${seed}`);
  const seats = chance
    .shuffled(FACTION_IDS)
    .slice(0, 6)
    .map((faction, circle) => ({ faction, circle }));
  return { rules: 'advanced', modules: allowedModules('advanced').filter(() => keeps(chance)), seats };
}

export const CLASSIC = {
  rules: 'advanced',
  seats: CLASSIC_FACTIONS.map((faction, circle) => ({ faction, circle })),
};

/** Each moment of a game between bots of one level, with the entries that led to it. */
export function* moments(options, level, seed: string) {
  const { state, log: opening } = createGame(options, seedFrom(seed));
  const [bot, memories] = [createBot(level, seed), new Memories(options)];
  for (let log = opening; !state.result; ) {
    memories.add(log);
    const [seat] = waitingSeats(state);
    yield { state, memories, seat, log };
    log = apply(state, bot.act(seatAccess(state, seat, memories.of(seat)))).log;
  }
}
