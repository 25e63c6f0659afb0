/** The open votes, above the decision. */
import { awaitsWord, type MotionView, VOTE_TITLES } from '../../shared/motions.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { SeatId } from '../../shared/table.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { timeInWords } from '../net/timekeeper.ts';
import { button, theirText, unseen } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { ask } from './ask.ts';
import { disclosed, whenMade } from './disclosure.ts';
import { nameAt } from './people.ts';

/** A vote comes unasked, so a click that was meant for what lay there before must do nothing. */
const ARMING_MS = 700;
const MARKS = { agreed: ['✓', 'agrees'], opposed: ['✕', 'refuses'], silent: ['…', 'has not voted'] } as const;

/** The votes as they were last laid out, and whether their buttons work yet. */
let layout = { key: '', armed: false };

/** One vote can also slide under the pointer when another is answered. */
function arm(key: string, changed: () => void): void {
  if (key === layout.key) return;
  const fresh = { key, armed: false };
  layout = fresh;
  setTimeout(() => {
    fresh.armed = true;
    changed();
  }, ARMING_MS);
}

function isDue(motion: MotionView, { you }: TableSnapshot): boolean {
  return you !== null && awaitsWord(motion, you);
}

function proposal(motion: MotionView, { table, you }: TableSnapshot): Child {
  const who = (verb: string): Child => (motion.by === you ? `You ${verb}` : [nameAt(table, motion.by), ` ${verb}s`]);
  switch (motion.kind) {
    case 'takeback':
      return [
        who('ask'),
        ' to take back “',
        theirText(motion.move.title),
        '” ',
        h('span.hint', {}, whenMade(motion.move)),
      ];
    case 'stand-in':
      return [who('ask'), ' that a bot stand in for ', motion.seat === you ? 'you' : nameAt(table, motion.seat)];
    case 'end':
      return [who('propose'), ' to end the game with no winner'];
  }
}

/** How it ends if nobody else speaks. */
function silence({ kind, voters, agreed, opposed }: MotionView, { table }: TableSnapshot): string {
  const among = (ids: SeatId[]): number => ids.filter((id) => voters.includes(id)).length;
  if (kind === 'takeback') return 'the move stands';
  if (kind === 'stand-in') return among(agreed) > among(opposed) ? 'a bot stands in' : 'no bot stands in';
  const carried = table.seats.every(({ id, bot, standIn }) => bot || standIn || agreed.includes(id));
  return carried ? 'the game ends' : 'the game goes on';
}

function tally({ voters, agreed, opposed }: MotionView, { table }: TableSnapshot): Piece {
  const items = voters.map((id) => {
    const word = agreed.includes(id) ? 'agreed' : opposed.includes(id) ? 'opposed' : 'silent';
    const [mark, said] = MARKS[word];
    const sign = h('span', { 'aria-hidden': true }, `${mark} `);
    return h('li.badge', { key: String(id), 'data-word': word }, sign, nameAt(table, id), unseen(` ${said}`));
  });
  return h('ul.tally', { 'aria-label': 'Votes so far' }, items);
}

function answers(motion: MotionView, you: SeatId, visit: Visit): Child {
  const ready = layout.armed;
  const answer = (label: string, act: () => unknown): Piece =>
    button('', label, () => ready && act(), { key: label, 'aria-disabled': !ready });
  const vote = (agree: boolean) => (): unknown => visit.sendOnce('vote', { motion: motion.id, agree });
  if (motion.by === you) return answer('Withdraw', vote(false));
  // Someone who is away is not waited for, but may still say no.
  if (motion.kind === 'takeback' && !motion.voters.includes(you)) return answer('Refuse', vote(false));
  if (!awaitsWord(motion, you)) return null;
  if (motion.kind === 'stand-in' && motion.seat === you) return answer('I am still here', vote(false));
  const agree =
    motion.kind === 'end'
      ? answer('Agree…', () => ask(visit, (open) => open.agreeToEnd(visit, motion.id)))
      : answer('Agree', vote(true));
  return [agree, answer('Refuse', vote(false))];
}

function card(motion: MotionView, snapshot: TableSnapshot, visit: Visit): Piece {
  const { table, you } = snapshot;
  const due = isDue(motion, snapshot);
  const left = h('b', { role: 'timer' }, timeInWords(visit.time.left(motion.endsAt)));
  return h(
    'div.vote',
    { key: String(motion.id), role: 'group', 'aria-label': VOTE_TITLES[motion.kind], 'data-due': due },
    h('h2.dock-title', {}, h('span.eyebrow', {}, due ? 'Your vote' : 'Vote'), ' ', proposal(motion, snapshot)),
    motion.kind === 'takeback' && disclosed(motion.disclosure, motion.by === you ? null : nameAt(table, motion.by)),
    h('p.hint', {}, 'If nobody else answers in ', left, `, ${silence(motion, snapshot)}.`),
    h('div.ballot', {}, tally(motion, snapshot), you !== null && h('div.row', {}, answers(motion, you, visit))),
  );
}

export function votes(visit: Visit): Child {
  const { snapshot } = visit;
  if (!snapshot?.table.motions) return null;
  // Where only the first is in sight, it is one that waits for this seat.
  const rank = (motion: MotionView): number => Number(isDue(motion, snapshot));
  const motions = snapshot.table.motions.toSorted((one, other) => rank(other) - rank(one) || other.id - one.id);
  arm(JSON.stringify(motions.map((motion) => [motion.id, rank(motion)])), visit.changed);
  const cards = motions.map((motion) => card(motion, snapshot, visit));
  return h('div.votes', { role: 'group', 'aria-label': 'Votes', tabindex: 0 }, cards);
}
