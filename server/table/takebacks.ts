/** Taking a move back: freely while it has told nobody anything, and otherwise by the others' leave. */
import { rewindTo } from '../../db/line.ts';
import type { Store } from '../../db/store.ts';
import type { GameState } from '../../engine/index.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { Disclosure, OwnMove } from '../../shared/motions.ts';
import type { Command } from '../../shared/protocol.ts';
import type { SeatId } from '../../shared/table.ts';
import { fromStore } from '../problems.ts';
import { verdictOn } from './ballots.ts';
import { type Holder, isWeighingTakeback, peopleAt, playersAt, type TableDocument } from './document.ts';
import type { Motion } from './motion-schema.ts';
import { closeMotion, newBallot, openMotion, withVote } from './motions.ts';
import { type LoggedMove, movesInForce, ownMoves } from './moves.ts';
import { newStamp } from './prompts.ts';
import {
  type Player,
  playerIn,
  refuse,
  requirePlayer,
  requirePresent,
  requireUnfinished,
  seatById,
} from './requirements.ts';
import { describePosition } from './rewind.ts';
import { resumeTime } from './time.ts';
import { waitingAt } from './views.ts';
import { WayBack } from './way-back.ts';
import { announcement, forgetRetractable, type Work } from './work.ts';

const NOT_FREE = 'Your last move can no longer be taken back without asking the others.';

function requireMayAsk(table: TableDocument, { seat }: Player): void {
  requireUnfinished(table);
  requirePresent(seat);
  if (isWeighingTakeback(table)) refuse('There is a vote on a takeback already.');
}

export async function listMoves(store: Store, table: TableDocument, holder: Holder | null): Promise<OwnMove[]> {
  const { game, faction } = requirePlayer(table, holder);
  const moves = movesInForce(await fromStore(store.actions(table.code)));
  return ownMoves(game, moves, faction).map(({ listed }) => listed);
}

export async function disclose(
  store: Store,
  table: TableDocument,
  holder: Holder | null,
  id: string,
): Promise<Disclosure> {
  const { game, faction } = requirePlayer(table, holder);
  return (await WayBack.find(store, table.code, game, faction, id)).disclosure();
}

/** The way back that a command will need, if it needs one. It changes nothing. */
export async function wayBackFor(
  store: Store,
  table: TableDocument,
  holder: Holder | null,
  command: Command,
): Promise<WayBack | undefined> {
  if (command.type !== 'take-back' && command.type !== 'vote') return undefined;
  const player = requirePlayer(table, holder);
  if (command.type === 'take-back') {
    requireMayAsk(table, player);
    if (command.move === undefined && !player.seat.retractable) refuse(NOT_FREE);
    return WayBack.find(store, table.code, player.game, player.faction, command.move);
  }
  const motion = withVote(table, player.seat.id, command.motion, command.agree);
  if (motion.kind !== 'takeback' || verdictOn(table, motion, false) !== 'carried') return undefined;
  const { faction } = playerIn(table, seatById(table, motion.by));
  return WayBack.find(store, table.code, player.game, faction, motion.move.id);
}

function goBack(
  { seat, game }: Player,
  way: WayBack,
  { state, kept }: { state: GameState; kept: LoggedMove[] },
): Work['deeds'] {
  game.state = state;
  delete seat.retractable;
  return [{ ...rewindTo(way.base), by: seat.id }, ...kept.map(({ base: _base, ...move }) => move)];
}

/** Everyone is asked afresh, under new ids. `count` is how many of the game's public lines are abandoned. */
function tellTable(table: TableDocument, { faction }: Player, how: string, count: number): LogEntry[] {
  table.rewoundAt = newStamp(table);
  table.countdown = null;
  delete table.clock;
  for (const seat of table.seats) delete seat.deniedIn;
  resumeTime(table, Date.now());
  const facts = { faction, count, text: describePosition(table) };
  return [announcement(table, 'rewind', `{faction} takes back a move${how}. Play goes on from {text}.`, facts)];
}

function takeBackFreely(table: TableDocument, player: Player, way: WayBack, quiet: boolean): Work {
  const position = way.keepingChoices();
  const deeds = goBack(player, way, position);
  // Another seat's last move is still its to take back if it was kept.
  const lost = way.dropped(position.kept).filter(({ by }) => by === 'person');
  for (const seat of table.seats) if (lost.some(({ action }) => action.seat === seat.faction)) delete seat.retractable;
  if (!quiet) return { deeds, log: tellTable(table, player, '', way.ownLines()) };
  player.seat.retractedAt = newStamp(table, [player.seat]);
  const line = announcement(table, 'retraction', 'You take back your answer: {text}.', { text: way.listed.title });
  return { deeds, log: [{ ...line, audience: [player.faction] }] };
}

export function takeBackAgreed(table: TableDocument, motion: Motion, way: WayBack): Work {
  const count = motion.kind === 'takeback' ? motion.disclosure.lines : 0;
  const player = playerIn(table, seatById(table, motion.by));
  const deeds = goBack(player, way, way.exactly());
  closeMotion(table, motion);
  forgetRetractable(table);
  const how = motion.agreed.length > 1 ? ', as all agree' : '';
  return { deeds, log: tellTable(table, player, how, count) };
}

/** Those who are away are spared a vote only while another person is there to judge, and none of their play is undone. */
function concernedBy(table: TableDocument, way: WayBack): SeatId[] {
  const [present, involved] = [playersAt(table), way.players];
  return peopleAt(table)
    .filter(
      (seat) => present.length < 2 || present.includes(seat) || involved.some((faction) => faction === seat.faction),
    )
    .map(({ id }) => id);
}

export function takeBack(table: TableDocument, player: Player, way: WayBack): Work {
  const { seat, faction } = player;
  if (way.isLatest && seat.retractable) return takeBackFreely(table, player, way, seat.retractable.quiet);
  // A vote stops play, so asking again and again would stop it for good.
  if (seat.deniedIn !== undefined && seat.deniedIn === waitingAt(table)?.serial) {
    refuse('You have just asked for a takeback. You can ask again once play has moved on.');
  }
  const motion: Motion = {
    ...newBallot(table, 'takeback', seat.id),
    move: way.listed,
    disclosure: way.disclosure(),
    concerned: concernedBy(table, way),
  };
  if (verdictOn(table, motion, false) === 'carried') return takeBackAgreed(table, motion, way);
  openMotion(table, motion);
  const line = announcement(table, 'motion', '{faction} asks to take back a move: {text}.', {
    faction,
    text: way.listed.title,
  });
  return { deeds: [{ type: 'take-back', by: seat.id }], log: [line] };
}
