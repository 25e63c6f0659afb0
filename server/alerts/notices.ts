/** What there is to tell of a table as it stands. */
import { awaitsWord } from '../../shared/motions.ts';
import { listOf, nameOf } from '../../shared/names.ts';
import type { StandIn, TableSeat, TableView } from '../../shared/table.ts';
import { type GameResult, isSecret, type Waiting } from '../../shared/view.ts';
import { countdownView } from '../table/countdown.ts';
import { isHalted, isStill, resultOf, type Seat, type TableDocument } from '../table/document.ts';
import { summonsOf } from '../table/summons.ts';
import { tableView, waitingAt } from '../table/views.ts';
import { inert } from './webhook.ts';

export interface Notice {
  /** What it is about. A key stays the same while its matter lasts, and a new one calls for an alert. */
  keys: string[];
  text: string;
  /** News is told once. What is still awaited is named again in every later alert. */
  news?: true;
}

const CAUSES: Readonly<Record<StandIn['cause'], string | null>> = {
  asked: null,
  clock: 'The clock ran out',
  vote: 'The others voted for it',
};

function ending({ winners, how }: GameResult): Notice {
  const text =
    winners.length === 0 ? `The game has ended ${how}.` : `The game is over: won by ${listOf(winners.map(nameOf))}.`;
  return { keys: ['end'], text, news: true };
}

function standingIn({ id, standIn }: Pick<TableSeat, 'id' | 'standIn'>, whom: string): Notice[] {
  const cause = standIn && CAUSES[standIn.cause];
  return cause ? [{ keys: [`stand-in ${id}`], text: `${cause}, so a bot stands in for ${whom}.`, news: true }] : [];
}

/** For the seat's own devices: they tell whether it has answered in a secret pause. */
export function ownNotices(table: TableDocument, seat: Seat): Notice[] {
  const result = resultOf(table);
  if (result) return [ending(result)];
  const summons = summonsOf(table, seat);
  return [
    ...standingIn(seat, 'you'),
    ...(summons ? [{ keys: [summons.key], text: `Your move: ${summons.title}.` }] : []),
  ];
}

function namesOf(seats: readonly TableSeat[]): string {
  return listOf(seats.map(({ name, faction }) => inert(name) + (faction ? ` (${nameOf(faction)})` : '')));
}

const MATTERS = { takeback: 'a takeback', 'stand-in': 'a stand-in', end: 'ending the game' };

function votes({ motions = [], seats }: TableView): Notice[] {
  return motions.flatMap((motion) => {
    const silent = seats.filter(({ id }) => awaitsWord(motion, id));
    const text = `A vote on ${MATTERS[motion.kind]} waits for ${namesOf(silent)}.`;
    return silent.length > 0 ? [{ keys: [`motion ${motion.id}`], text }] : [];
  });
}

function moves({ seats }: TableView, { serial, title, manner, factions }: Waiting, line: number): Notice[] {
  const people = seats.filter(({ bot, standIn, faction }) => !bot && !standIn && faction && factions.includes(faction));
  const text = isSecret(manner)
    ? `Asked in secret, and some may have answered: ${namesOf(people)}. ${inert(title)}.`
    : `Waiting for ${namesOf(people)}: ${inert(title)}.`;
  return people.length > 0 ? [{ keys: people.map(({ id }) => `move ${line} ${serial} ${id}`), text }] : [];
}

/** Anyone may read a webhook's alerts and time them, so their words and their keys follow from what a spectator sees. */
export function publicNotices(table: TableDocument): Notice[] {
  const result = resultOf(table);
  if (result) return [ending(result)];
  const view = tableView(table);
  const waiting = isStill(table) || countdownView(table)?.held === false ? null : waitingAt(table);
  return [
    ...view.seats.flatMap((seat) => standingIn(seat, namesOf([seat]))),
    ...(isHalted(table) ? [] : votes(view)),
    ...(waiting ? moves(view, waiting, table.rewoundAt ?? 0) : []),
  ];
}
