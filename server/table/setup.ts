/** Making a table, and what people do to it before the game. */
import { createGame } from '../../engine/index.ts';
import { randomHex } from '../../shared/codes.ts';
import type { LogEntry } from '../../shared/log.ts';
import { type ModuleId, modulesRefusal } from '../../shared/modules.ts';
import { listOf } from '../../shared/names.ts';
import { gameOptionsSchema, MIN_PLAYERS, type RuleSet } from '../../shared/options.ts';
import type { Command, TableSetup } from '../../shared/protocol.ts';
import { ProblemError, refusedByRule } from '../problems.ts';
import { type Holder, holderOf, peopleAt, type Settings, settingsOf, type TableDocument } from './document.ts';
import { requireHost, requireLobby, requireSeat, seatById } from './requirements.ts';
import { changeSeat, drawPlaces, removeSeat, seatBot, seatPerson } from './seating.ts';
import { keepTime } from './time.ts';
import { announcement, type Work } from './work.ts';

type SetupCommand = Extract<
  Command,
  { type: 'sit' | 'leave-seat' | 'set-seat' | 'ready' | 'add-bot' | 'free-seat' | 'configure' | 'start' }
>;

export interface NewTable {
  document: TableDocument;
  work: Work;
  /** The version of the engine that did the work, if that was not this one. */
  engine?: string | undefined;
}

export const SEED_BYTES = 32;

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
    clockMs = table.clockMs ?? null,
  } = options;
  if (rules !== table.rules || modules.join() !== table.modules.join() || factionPool !== table.factionPool)
    requireLobby(table);
  requireAllowed(rules, modules);
  Object.assign(table, { title, visibility, rules, modules, factionPool, pace, countdownMs, botDelayMs });
  // A running clock is not shortened, so that a change cannot unseat whoever is awaited by surprise.
  if ((clockMs ?? 0) > (table.clockMs ?? 0)) delete table.clock;
  table.clockMs = clockMs ?? undefined;
}

export function setUp(table: TableDocument, holder: Holder | null, command: SetupCommand): LogEntry[] {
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
    case 'configure': {
      requireHost(table, own);
      const { clockMs } = table;
      configure(table, command);
      if (!table.game || table.clockMs === clockMs) break;
      return [
        announcement(table, 'clock', table.clockMs ? 'The host sets a new clock.' : 'The host removes the clock.'),
      ];
    }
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

function defaultTitle({ host, start }: TableSetup): string {
  if (host) return `${host.name}'s table`;
  return start ? 'Bots at play' : 'Open table';
}

export function emptyTable(code: string, settings: Settings): TableDocument {
  return { code, ...settingsOf(settings), host: null, nextSeat: 1, seats: [], game: null, countdown: null, holds: [] };
}

export function newTable(code: string, setup: TableSetup): NewTable {
  const { title = defaultTitle(setup), host } = setup;
  requireAllowed(setup.rules, setup.modules);
  const document = emptyTable(code, { ...setup, title, clockMs: setup.clockMs ?? undefined });
  if (host) seatPerson(document, holderOf(host.token), { name: host.name, faction: host.faction });
  for (let count = 0; count < setup.bots; count++) seatBot(document, setup.botLevel);
  const log = setup.start ? startGame(document) : [];
  keepTime(document, Date.now());
  return { document, work: { deeds: [{ type: 'create' }], log } };
}
