import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, publicView, seatAccess, seatView, seedFrom, waitingSeats } from '../../engine/index.ts';
import { changeOf } from '../../server/table/ledger.ts';
import { sceneAfter } from '../../shared/replay.ts';
import { plant, THREE } from './games.ts';

/** The scene after each frame. */
export function scenesOf({ start, frames }) {
  let scene = start;
  return frames.map((frame) => {
    scene = sceneAfter(scene, frame);
    return scene;
  });
}

export function sceneFor(state, factions) {
  const seats = factions.map((faction) => ({ ...seatView(state, faction), decisions: [], offers: [] }));
  return { view: publicView(state), seats };
}

/** Stores a game that bots have played until it fits or ends, with several moves to a commit, as a server would. */
export async function storeGame(
  store,
  { factions = THREE, rules = 'basic', modules = [], fits = () => false, engineVersion, tamper, ...options } = {},
) {
  const seed = seedFrom('replay');
  const seats = factions.map((faction, circle) => ({ faction, circle }));
  const { state, log } = createGame({ rules, modules, seats }, seed);
  const table = await plant({ store }, { state, log, seed }, options);
  const bot = createBot('easy', seed);
  const actions = [];
  let { room } = await store.load(table.code);
  const document = JSON.parse(room.json);
  document.game.state = state;
  while (!state.result && !fits(state)) {
    const { turn } = state;
    const work = { deeds: [], log: [] };
    while (work.deeds.length < 25 && state.turn === turn && !state.result && !fits(state)) {
      const action = bot.act(seatAccess(state, waitingSeats(state)[0]));
      work.log.push(...apply(state, action).log);
      work.deeds.push({ type: 'act', by: 'bot', action });
      actions.push(action);
    }
    tamper?.(state);
    log.push(...work.log);
    const change = { ...changeOf(document, work, room.publicEntries, null), ...(engineVersion && { engineVersion }) };
    ({ room } = await store.commit(room, { ...change, fullCopy: state.turn !== turn }));
  }
  return { ...table, seed, actions, log, last: state, commits: room.version };
}
