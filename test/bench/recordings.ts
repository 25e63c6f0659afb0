/** Games for the load generator to play again, so that it spends no time on thinking. */
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, seedFrom } from '../../engine/index.ts';
import { playMatch } from '../../engine/simulation.ts';
import { matchOf, parseRun } from '../../server/cli/simulate/matches.ts';

const RUN = parseRun({ rules: 'advanced', factions: 'classic', bots: 'medium', games: 1, seed: 'server', jobs: 1 });
const recorded = [];

function record(match) {
  const actions = [];
  const keep = (action) => {
    if (action) actions.push(structuredClone(action));
    return action;
  };
  const seat = (level, seed) => {
    const bot = createBot(level, seed);
    return { act: (access) => keep(bot.act(access)), reply: (access) => keep(bot.reply?.(access)) };
  };
  const { failure, finalTurn } = playMatch({ ...match, seat });
  if (failure) throw new Error(`Game ${match.seed} failed: ${failure.cause}`);
  return { options: match.options, seed: seedFrom(match.seed), actions, finalTurn };
}

/** The first games of six `medium` bots under the Advanced rules that fit. */
export function games(count, fits = (_game) => true) {
  while (recorded.filter(fits).length < count) recorded.push(record(matchOf(RUN, recorded.length)));
  return recorded.filter(fits).slice(0, count);
}

/** The game when `reached` first holds, or at its end. */
export function positionIn({ options, seed, actions }, reached) {
  const { state, log } = createGame(options, seed);
  let played = 0;
  while (played < actions.length && !reached(played, state)) log.push(...apply(state, actions[played++]).log);
  return { state, log, seed, played };
}

export function positionAfter(game, actions) {
  return positionIn(game, (played) => played === actions);
}
