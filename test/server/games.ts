import { createHash } from 'node:crypto';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, loadGame, publicView, seatAccess, seatView, waitingSeats } from '../../engine/index.ts';
import { wakeTime } from '../../server/table/automatic.ts';
import { holderOf } from '../../server/table/document.ts';
import { changeOf } from '../../server/table/ledger.ts';
import { keepTime } from '../../server/table/time.ts';
import { newToken } from '../../shared/codes.ts';
import { DEFAULT_ORDERS } from '../../shared/orders.ts';

export const THREE = ['atreides', 'emperor', 'harkonnen'];

function seedOf(...parts) {
  return createHash('sha256').update(parts.join()).digest('hex');
}

export function botAction(state, seat, salt = 0) {
  return createBot('random', seedOf(state.serial, seat, salt)).act(seatAccess(state, seat));
}

/** A legal answer to the seat's decision, as the fields of an `act` message. */
export function answerFor(state, seat) {
  const open = seatView(state, seat).decisions.map(({ id }) => id);
  for (let salt = 0; salt < 100; salt++) {
    const { decision, answer } = botAction(state, seat, salt);
    if (open.includes(decision)) return { decision, answer };
  }
  throw new Error(`${seat} has nothing to answer.`);
}

/** Plays seeded games until one reaches a position that fits. */
export function positionWhere(fits, factions = THREE) {
  for (let attempt = 0; attempt < 20; attempt++) {
    const seed = seedOf('game', attempt);
    const { state, log } = createGame(
      { rules: 'basic', seats: factions.map((faction, circle) => ({ faction, circle })) },
      seed,
    );
    for (let moves = 0; !state.result; moves++) {
      if (fits(publicView(state), waitingSeats(state), log)) return { state, log, seed };
      log.push(...apply(state, botAction(state, waitingSeats(state)[0], moves)).log);
    }
  }
  throw new Error('No game reached such a position.');
}

/** Withdraws the deals that the random bots have left on the table, which any other bot would answer first. */
export function withoutProposals(position) {
  for (const seat of position.state.stormOrder) {
    const outcome = apply(position.state, { seat, decision: 'deal.withdraw', answer: {} });
    if (outcome.ok) position.log.push(...outcome.log);
  }
  return position;
}

export const atStart = () => true;
export const atBattlePlans = ({ waiting }, seats) => waiting.kind === 'battle.plan' && seats.length === 2;
export const atWindow = ({ waiting }, seats) => waiting.manner === 'window' && seats.length === 3;
export const atLoneTurn = ({ waiting, turn }, seats) => turn > 1 && waiting.manner === 'open' && seats.length === 1;

const NO_ORDERS = { ...DEFAULT_ORDERS, claimCharity: false };

/** Stores a table at a position, with a person in every seat but the bots'. By default nothing answers for them. */
export async function plant(
  site,
  { state, log, seed },
  {
    code = 'ABCD2345',
    bots = [],
    level = 'random',
    botDelayMs = 0,
    wakeAt = null,
    pace = 'slow',
    countdownMs = 60_000,
    clockMs = undefined,
    orders = NO_ORDERS,
  } = {},
) {
  const tokens = {};
  const seats = state.options.seats.map(({ faction, circle }, index) => {
    const bot = bots.includes(faction) ? level : null;
    if (!bot) tokens[faction] = newToken();
    return {
      id: index + 1,
      name: `Player ${index + 1}`,
      bot,
      faction,
      circle,
      ready: true,
      orders,
      holder: bot ? null : holderOf(tokens[faction]),
    };
  });
  const game = { seed, botSeed: seedOf('bots'), state };
  const document = {
    code,
    title: 'Planted',
    visibility: 'public',
    rules: state.options.rules,
    modules: state.options.modules ?? [],
    pace,
    countdownMs,
    botDelayMs,
    clockMs,
    host: 1,
    nextSeat: 7,
    seats,
    game,
    countdown: null,
    holds: [],
  };
  keepTime(document, Date.now());
  await site.store.create(
    code,
    changeOf(document, { deeds: [], log }, 0, wakeAt ?? (clockMs ? wakeTime(document, null) : null)),
  );
  return {
    code,
    tokens,
    join: (faction) => site.join(code, tokens[faction]),
    state: async () => loadGame((await site.saved(code)).document.game.state),
    version: async () => (await site.saved(code)).version,
  };
}

/** A view with its forces in one order, since the order in which they are synced means nothing. */
export function comparable(view) {
  const forces = view.forces.map((stack) => JSON.stringify(stack)).sort();
  return JSON.parse(JSON.stringify({ ...view, forces }));
}
