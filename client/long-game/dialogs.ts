/** The questions that come before a change to a seat or to the game. */
import './dialogs.css';
import { seatPath } from '../../shared/codes.ts';
import type { BotLevel } from '../../shared/options.ts';
import type { SeatId, TableSeat } from '../../shared/table.ts';
import { confirmFirst } from '../confirm.ts';
import { type Child, h } from '../dom.ts';
import { linkBox } from '../link-box.ts';
import { button, factionTag, theirText } from '../parts.ts';
import { levelChoice } from '../table/levels.ts';
import type { Visit } from '../table/visit.ts';
import { liveDialog, pickOne } from './dialog-parts.ts';
import { awaitedPlayers, otherPlayers } from './people.ts';

export { handOver } from './handover.ts';
export { takeBack } from './takeback.ts';

const ENDING = 'The game ends for good, with no winner, and every secret is opened.';

export function stepAway(visit: Visit): void {
  let level: BotLevel = 'medium';
  const { snapshot } = visit;
  const hosting = snapshot && snapshot.table.host === snapshot.you && otherPlayers(snapshot).length > 0;
  const warning = [
    'It makes your moves until you take your seat back, which you can do at any time. You still see your hand and can chat.',
    hosting && ' The host’s role passes to another player.',
  ];
  const choices = (redraw: () => void): Child =>
    levelChoice('Level', level, (picked) => {
      level = picked;
      redraw();
    });
  confirmFirst({ title: 'Let a bot play for you?', warning, verb: 'Let the bot play', mild: true, choices }, () =>
    visit.send('step-away', { level }),
  );
}

interface SeatQuestion {
  title: string;
  warning: string;
  verb: string;
  legend: string;
  /** Shown when there is nobody to pick. */
  nobody: string;
}

function pickSeat(question: SeatQuestion, seats: readonly TableSeat[], proceed: (seat: SeatId) => unknown): void {
  let chosen = seats.length === 1 ? seats[0]?.id : undefined;
  const options = seats.map(({ id, name, faction }) => ({
    id,
    label: [theirText(name), ' ', faction && factionTag(faction)],
  }));
  function choices(redraw: () => void): Child {
    if (options.length === 0) return h('p.empty', {}, question.nobody);
    return pickOne(question.legend, options, chosen, (id) => {
      chosen = id;
      redraw();
    });
  }
  confirmFirst(
    { ...question, mild: true, choices, ready: () => chosen !== undefined },
    () => chosen && proceed(chosen),
  );
}

export function standIn(visit: Visit): void {
  const question = {
    title: 'Ask for a stand-in?',
    warning:
      'The other players vote on whether a Medium bot plays the seat until its owner returns. The vote ends if the owner moves or objects.',
    verb: 'Start the vote',
    legend: 'The table is waiting for',
    nobody: 'The table is waiting for nobody who could be given one.',
  };
  const seats = visit.snapshot ? awaitedPlayers(visit.snapshot) : [];
  pickSeat(question, seats, (seat) => visit.send('propose-stand-in', { seat }));
}

export function passHost(visit: Visit): void {
  const question = {
    title: 'Pass the host’s role?',
    warning: 'The new host sets the table’s options, and only they can give the role back.',
    verb: 'Pass the role',
    legend: 'New host',
    nobody: 'Nobody else is playing.',
  };
  pickSeat(question, visit.snapshot ? otherPlayers(visit.snapshot) : [], (seat) => visit.send('pass-host', { seat }));
}

export function proposeEnd(visit: Visit): void {
  const alone = visit.snapshot?.table.seats.filter(({ bot }) => !bot).length === 1;
  const warning = [
    ENDING,
    alone
      ? ' Bots have no vote, so it ends at once.'
      : ' The others must agree first, and one no is enough to play on.',
  ];
  const verb = alone ? 'End the game' : 'Propose to end';
  confirmFirst({ title: 'End the game?', warning, verb }, () => visit.send('propose-end', {}));
}

export function agreeToEnd(visit: Visit, motion: number): void {
  const warning = `${ENDING} That happens as soon as all have agreed.`;
  confirmFirst({ title: 'End the game?', warning, verb: 'Agree to end' }, () =>
    visit.send('vote', { motion, agree: true }),
  );
}

function showNewLink(visit: Visit): void {
  const hint = 'This browser has it already. Open it on your other devices, and keep it to yourself.';
  liveDialog(visit, 'Your link has been replaced', (close) => [
    h('p', {}, 'The old link opens nothing now. If you had turn alerts on a device, switch them on again.'),
    h(
      'details',
      {},
      h('summary', {}, 'Show the new link'),
      linkBox({ id: 'new-link', label: 'New link', hint, path: seatPath(visit.code, visit.token) }, visit.changed),
    ),
    h('div.answers', {}, button('.primary', 'Done', close, { autofocus: true })),
  ]);
}

export function replaceLink(visit: Visit): void {
  const warning =
    'The old link stops working, and every other device that uses it loses the seat. Any handover link ends too. This browser carries on.';
  confirmFirst({ title: 'Replace your personal link?', warning, verb: 'Replace the link' }, async () => {
    if (await visit.replaceLink()) showNewLink(visit);
  });
}
