/** What people's commands do to a table's document. A `ProblemError` means that nothing was changed. */
import { apply, createGame, type GameState, windowTopics } from '../../engine/index.ts';
import { randomHex } from '../../shared/codes.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Action } from '../../shared/forms.ts';
import type { LogEntry } from '../../shared/log.ts';
import { type ModuleId, modulesRefusal } from '../../shared/modules.ts';
import { listOf } from '../../shared/names.ts';
import { gameOptionsSchema, MIN_PLAYERS, type RuleSet } from '../../shared/options.ts';
import { type Command, ordersSchema, type TableSetup } from '../../shared/protocol.ts';
import type { SeatId } from '../../shared/table.ts';
import { ProblemError, refusedByRule } from '../problems.ts';
import { hold, keepTime } from './countdown.ts';
import {
  type Holder,
  holderOf,
  ordersOf,
  peopleAt,
  type Seat,
  type Settings,
  seatOf,
  settingsOf,
  type TableDocument,
} from './document.ts';
import { unmarked } from './prompts.ts';
import { changeSeat, drawPlaces, removeSeat, seatBot, seatPerson } from './seating.ts';

/** Chat and notes are kept beside the document, not in it, and a rematch needs the store. */
export type TableCommand = Exclude<Command, { type: 'chat' | 'notes' | 'rematch' }>;
type OtherCommand = Exclude<TableCommand, { type: 'act' }>;
type SetupCommand = Exclude<OtherCommand, { type: 'hold' | 'orders' }>;

/** Who or what gave an answer. */
export type Actor = 'person' | 'bot' | 'orders' | 'countdown';

/** An entry of the action log. */
export type Deed =
  | { type: 'create' | 'restart-countdown' }
  | { type: 'rematch'; by: SeatId; code: string }
  | { type: 'operator'; action: string }
  | { type: 'rewind'; to: number }
  | { type: 'act'; by: Actor; action: Action }
  | (OtherCommand & { by: SeatId | null });

/** What was done to a document, to be committed with it. */
export interface Work {
  deeds: Deed[];
  log: LogEntry[];
}

const SEED_BYTES = 32;
export const CLOSED = 'The operator has closed this table. It can only be read.';

export function requireUnclosed({ closed }: TableDocument): void {
  if (closed) throw new ProblemError('refused', CLOSED);
}

export function requireUnpaused({ paused }: TableDocument): void {
  if (paused) throw new ProblemError('refused', 'The operator has paused this table. You can still chat.');
}

export function requireSeat(table: TableDocument, holder: Holder | null): Seat {
  const seat = seatOf(table, holder);
  if (!seat) throw new ProblemError('forbidden', 'You are watching this table. Only someone with a seat can do that.');
  return seat;
}

export function requirePlayer(table: TableDocument, holder: Holder | null): { state: GameState; faction: FactionId } {
  const { faction } = requireSeat(table, holder);
  if (!table.game || !faction) throw new ProblemError('refused', 'The game has not started.');
  return { state: table.game.state, faction };
}

function requireHost(table: TableDocument, seat: Seat): void {
  if (table.host !== seat.id) throw new ProblemError('forbidden', 'Only the host can do that.');
}

function requireLobby(table: TableDocument): void {
  if (table.game) throw new ProblemError('refused', 'The game has started, so the seats and rules are fixed.');
}

function seatById(table: TableDocument, id: SeatId): Seat {
  const seat = table.seats.find((candidate) => candidate.id === id);
  if (!seat) throw new ProblemError('refused', 'That seat is no longer at the table.');
  return seat;
}

function startGame(table: TableDocument): LogEntry[] {
  if (table.seats.length < MIN_PLAYERS) {
    throw new ProblemError('refused', `A game needs at least ${MIN_PLAYERS} players.`, { rule: 'SET-1' });
  }
  const unready = table.seats.filter(({ id, ready }) => !ready && id !== table.host).map(({ name }) => name);
  if (unready.length > 0) throw new ProblemError('refused', `Not ready yet: ${listOf(unready)}.`);
  drawPlaces(table);
  const seats = table.seats.map(({ faction, circle }) => ({ faction, circle }));
  const seed = randomHex(SEED_BYTES);
  const { state, log } = createGame(
    gameOptionsSchema.parse({ rules: table.rules, modules: table.modules, seats }),
    seed,
  );
  table.game = { seed, botSeed: randomHex(SEED_BYTES), state };
  for (const seat of table.seats) seat.ready = true;
  return log;
}

function requireAllowed(rules: RuleSet, modules: readonly ModuleId[]): void {
  const refusal = modulesRefusal(rules, modules);
  if (refusal) throw refusedByRule(refusal);
}

export function configure(
  table: TableDocument,
  options: Omit<Extract<Command, { type: 'configure' }>, 'type' | 'id'>,
): void {
  const {
    title = table.title,
    visibility = table.visibility,
    rules = table.rules,
    modules = table.modules,
    factionPool = table.factionPool,
    pace = table.pace,
    countdownMs = table.countdownMs,
    botDelayMs = table.botDelayMs,
  } = options;
  if (rules !== table.rules || modules.join() !== table.modules.join() || factionPool !== table.factionPool)
    requireLobby(table);
  requireAllowed(rules, modules);
  Object.assign(table, { title, visibility, rules, modules, factionPool, pace, countdownMs, botDelayMs });
}

function giveOrders(
  seat: Seat,
  state: GameState,
  { type, id, ...changes }: Extract<Command, { type: 'orders' }>,
): void {
  const orders = ordersSchema.parse({ ...ordersOf(seat), ...changes });
  const known = windowTopics(state).map(({ topic }) => topic);
  const stray = [...(changes.waivedTopics ?? []), ...(changes.heldTopics ?? [])].find(
    (topic) => !known.includes(topic),
  );
  if (stray !== undefined) throw new ProblemError('refused', `No window of this game is about "${stray}".`);
  seat.orders = orders;
}

function setUp(table: TableDocument, holder: Holder | null, command: SetupCommand): LogEntry[] {
  if (command.type === 'sit') {
    requireLobby(table);
    if (holder === null) throw new ProblemError('forbidden', 'To take a seat, join the table with a seat token.');
    seatPerson(table, holder, command);
    return [];
  }
  const own = requireSeat(table, holder);
  if (command.type !== 'configure') requireLobby(table);
  switch (command.type) {
    case 'leave-seat':
      removeSeat(table, own);
      break;
    case 'ready':
      own.ready = command.ready;
      break;
    case 'set-seat': {
      const seat = seatById(table, command.seat ?? own.id);
      if (seat.bot) requireHost(table, own);
      else if (seat !== own) throw new ProblemError('forbidden', `Only ${seat.name} can change that seat.`);
      changeSeat(table, seat, command);
      break;
    }
    case 'add-bot':
      requireHost(table, own);
      seatBot(table, command.level, command);
      break;
    case 'free-seat':
      requireHost(table, own);
      removeSeat(table, seatById(table, command.seat));
      break;
    case 'configure':
      requireHost(table, own);
      configure(table, command);
      break;
    case 'start':
      requireHost(table, own);
      return startGame(table);
  }
  return [];
}

/** What a person agrees to by being ready. */
function termsOf(table: TableDocument): string {
  const seating = table.seats.map(({ id, bot, faction, circle }) => [id, bot, faction, circle]);
  return JSON.stringify([settingsOf(table), seating]);
}

/** Makes a change, after which people are no longer ready if it altered what they had agreed to. */
export function keepingTerms<Result>(table: TableDocument, change: () => Result): Result {
  const terms = termsOf(table);
  const result = change();
  if (!table.game && termsOf(table) !== terms) for (const seat of peopleAt(table)) seat.ready = false;
  return result;
}

function carryOut(table: TableDocument, holder: Holder | null, command: TableCommand): Work {
  if (command.type === 'act') {
    const { state, faction } = requirePlayer(table, holder);
    const action = { seat: faction, decision: unmarked(table, command.decision), answer: command.answer };
    const outcome = apply(state, action);
    if (!outcome.ok) throw refusedByRule(outcome.refusal);
    return { deeds: [{ type: 'act', by: 'person', action }], log: outcome.log };
  }
  const by = seatOf(table, holder)?.id ?? null;
  if (command.type === 'hold' || command.type === 'orders') {
    const { state, faction } = requirePlayer(table, holder);
    if (command.type === 'hold') hold(table, state, faction, unmarked(table, command.decision));
    else giveOrders(requireSeat(table, holder), state, command);
    return { deeds: [{ ...command, by }], log: [] };
  }
  const log = keepingTerms(table, () => setUp(table, holder, command));
  return { deeds: [{ ...command, by }], log };
}

export function runCommand(table: TableDocument, holder: Holder | null, command: TableCommand): Work {
  requireUnclosed(table);
  if (command.type !== 'orders') requireUnpaused(table);
  const work = carryOut(table, holder, command);
  keepTime(table, Date.now());
  return work;
}

function defaultTitle({ host, start }: TableSetup): string {
  if (host) return `${host.name}'s table`;
  return start ? 'Bots at play' : 'Open table';
}

export function emptyTable(code: string, settings: Settings): TableDocument {
  return { code, ...settingsOf(settings), host: null, nextSeat: 1, seats: [], game: null, countdown: null, holds: [] };
}

export function newTable(code: string, setup: TableSetup): { document: TableDocument; work: Work } {
  const { title = defaultTitle(setup), host } = setup;
  requireAllowed(setup.rules, setup.modules);
  const document = emptyTable(code, { ...setup, title });
  if (host) seatPerson(document, holderOf(host.token), { name: host.name, faction: host.faction });
  for (let count = 0; count < setup.bots; count++) seatBot(document, setup.botLevel);
  const log = setup.start ? startGame(document) : [];
  keepTime(document, Date.now());
  return { document, work: { deeds: [{ type: 'create' }], log } };
}
