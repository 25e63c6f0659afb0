/** Why a seat is offered no move: a pause, a vote on a takeback, or a bot in its place. */
import './dock.css';
import type { StandIn } from '../../shared/table.ts';
import { type Child, h } from '../dom.ts';
import { isStill } from '../notices.ts';
import { button } from '../parts.ts';
import { botTitle } from '../table/levels.ts';
import type { Visit } from '../table/visit.ts';
import { nameAt } from './people.ts';

const STOOD_IN = 'A bot is playing for you';
const CAUSES: Readonly<Record<StandIn['cause'], string>> = {
  asked: 'You stepped away',
  clock: 'Your clock ran out',
  vote: 'The others voted for it',
};

/** In a few words, for the tab's title and a screen reader. */
export function standstill({ snapshot, ownSeat }: Visit): string | undefined {
  if (snapshot?.table.status !== 'playing') return undefined;
  if (ownSeat?.standIn) return STOOD_IN;
  return snapshot.table.recess && 'Paused';
}

export function standInCard(visit: Visit): Child {
  const standIn = visit.ownSeat?.standIn;
  if (!standIn) return null;
  return h(
    'div.stood-in',
    {},
    h('div', {}, h('h2.dock-title', {}, STOOD_IN), h('p', {}, `${CAUSES[standIn.cause]} · ${botTitle(standIn.level)}`)),
    button('', 'Take my seat back', () => visit.sendOnce('return', {})),
  );
}

/** Takes the decision's place while the players have stopped the table. */
export function stillCard(visit: Visit): Child {
  const table = visit.snapshot?.table;
  if (!table || !isStill(table)) return null;
  if (!table.recess) return h('div.idle.still', {}, h('p.waiting-for', {}, 'Nobody can move until this vote is over.'));
  return h(
    'div.idle.still',
    {},
    h('h2.dock-title', {}, 'Paused by ', nameAt(table, table.recess.by)),
    h('p.waiting-for', {}, 'Nobody can move, and no clock runs. Any player can resume.'),
    visit.ownSeat && button('.primary', 'Resume the game', () => visit.sendOnce('resume', {})),
  );
}
