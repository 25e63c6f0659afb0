/** What people's commands do to a table's document. A `ProblemError` means that nothing was changed. */
import { type GameState, windowTopics } from '../../engine/index.ts';
import type { LogEntry } from '../../shared/log.ts';
import { type Command, ordersSchema } from '../../shared/protocol.ts';
import { ProblemError, refusedByRule } from '../problems.ts';
import { comeBack, makeHost, pause, resume, stepAway } from './absence.ts';
import { hold } from './countdown.ts';
import { botOf, type Holder, ordersOf, type Seat, seatOf, type TableDocument } from './document.ts';
import { countVote, proposeEnd, proposeStandIn, settleMotions, withVote } from './motions.ts';
import { unmarked } from './prompts.ts';
import {
  type Player,
  refuse,
  requireHost,
  requireMoving,
  requirePlayer,
  requirePresent,
  requireSeat,
  requireUnclosed,
  requireUnpaused,
  seatById,
} from './requirements.ts';
import { keepingTerms, setUp } from './setup.ts';
import { takeBack, takeBackAgreed } from './takebacks.ts';
import { keepTime } from './time.ts';
import { claimSeat, offerSeat, replaceLink } from './transfers.ts';
import type { WayBack } from './way-back.ts';
import { type Deed, play, type Work } from './work.ts';

/** Chat and notes are kept beside the document, not in it, and a rematch needs the store. */
export type TableCommand = Exclude<Command, { type: 'chat' | 'notes' | 'rematch' }>;
type PlainCommand = Exclude<TableCommand, { type: 'act' | 'take-back' }>;

/** Neither is a move, and a link that has leaked cannot wait. */
const WHILE_PAUSED: readonly TableCommand['type'][] = ['orders', 'replace-link'];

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

function requireMover(table: TableDocument, holder: Holder | null): Player {
  const player = requirePlayer(table, holder);
  requireMoving(table);
  requirePresent(player.seat);
  return player;
}

function act(table: TableDocument, holder: Holder | null, command: Extract<Command, { type: 'act' }>): Work {
  const { seat, state, faction } = requireMover(table, holder);
  const action = { seat: faction, decision: unmarked(table, seat, command.decision), answer: command.answer };
  const work: Work = { deeds: [], log: [] };
  const outcome = play(table, state, 'person', action, work);
  if ('reason' in outcome) throw refusedByRule(outcome);
  return work;
}

function passHost(table: TableDocument, own: Seat, heir: Seat): LogEntry[] {
  requireHost(table, own);
  if (botOf(heir)) refuse('A bot plays that seat, and cannot be the host.');
  return heir === own ? [] : makeHost(table, heir);
}

function obey(table: TableDocument, holder: Holder | null, command: PlainCommand): LogEntry[] {
  switch (command.type) {
    case 'hold': {
      const { seat, state, faction } = requireMover(table, holder);
      hold(table, state, faction, unmarked(table, seat, command.decision));
      return [];
    }
    case 'orders': {
      const { seat, state } = requirePlayer(table, holder);
      giveOrders(seat, state, command);
      return [];
    }
    case 'replace-link':
      replaceLink(table, requireSeat(table, holder), command.token);
      return [];
    case 'offer-seat':
      offerSeat(table, requireSeat(table, holder), command.key);
      return [];
    case 'claim-seat':
      return claimSeat(table, holder, command.key, command.name);
    case 'step-away':
      return stepAway(table, requirePlayer(table, holder), command.level);
    case 'return':
      return comeBack(table, requirePlayer(table, holder));
    case 'pass-host':
      return passHost(table, requireSeat(table, holder), seatById(table, command.seat));
    case 'pause':
      return pause(table, requirePlayer(table, holder));
    case 'resume':
      return resume(table, requirePlayer(table, holder));
    case 'propose-stand-in':
      return proposeStandIn(table, requirePlayer(table, holder), command.seat);
    case 'propose-end':
      return proposeEnd(table, requirePlayer(table, holder));
    case 'vote':
      countVote(table, withVote(table, requirePlayer(table, holder).seat.id, command.motion, command.agree));
      return [];
    default:
      return keepingTerms(table, () => setUp(table, holder, command));
  }
}

function deedOf(command: PlainCommand, seat: Seat | undefined): Deed {
  const by = seat?.id ?? null;
  return 'token' in command || 'key' in command ? { type: command.type, by } : { ...command, by };
}

function carryOut(table: TableDocument, holder: Holder | null, command: TableCommand, way?: WayBack): Work {
  if (command.type === 'act') return act(table, holder, command);
  if (command.type === 'take-back') {
    const player = requirePlayer(table, holder);
    if (!way) throw new Error('A takeback came without its way back.');
    return takeBack(table, player, way);
  }
  if (command.type === 'vote' && way) {
    return takeBackAgreed(table, withVote(table, requireSeat(table, holder).id, command.motion, command.agree), way);
  }
  const deed = deedOf(command, seatOf(table, holder));
  return { deeds: [deed], log: obey(table, holder, command) };
}

/** `way` is what `wayBackFor` gave for the command. */
export function runCommand(table: TableDocument, holder: Holder | null, command: TableCommand, way?: WayBack): Work {
  requireUnclosed(table);
  if (!WHILE_PAUSED.includes(command.type)) requireUnpaused(table);
  const work = carryOut(table, holder, command, way);
  work.log.push(...settleMotions(table));
  keepTime(table, Date.now());
  return work;
}
