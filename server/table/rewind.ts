/** A table as it is after a return to an earlier version: the game goes back, and the people stay as they are now. */
import { rewindTo } from '../../db/line.ts';
import { PHASE_NAMES } from '../../shared/phases.ts';
import type { SeatId } from '../../shared/table.ts';
import { peopleAt, type Seat, statusOf, type TableDocument } from './document.ts';
import { newStamp } from './prompts.ts';
import { resumeTime } from './time.ts';
import { announcement, type Work } from './work.ts';

export function describePosition({ game }: TableDocument): string {
  if (!game) return 'the waiting room';
  const { turn, phase, result } = game.state;
  if (result) return 'the end of the game';
  return phase === 'setup' ? 'the setup' : `turn ${turn}, ${PHASE_NAMES[phase]}`;
}

function rewoundSeat(
  then: Seat,
  { name, bot, holder, muted, orders, standIn, handover }: Seat,
  started: boolean,
): Seat {
  return {
    id: then.id,
    name,
    bot,
    faction: then.faction,
    circle: then.circle,
    // Nobody has agreed to the terms that have come back, and what was ordered for an auction was meant for another.
    ready: started || bot !== null,
    holder,
    ...(muted && { muted }),
    ...(started && { standIn, handover }),
    ...(started && orders && { orders: { ...orders, bid: null, passAuction: null } }),
  };
}

/** `formerSeat` finds a seat that has since been given up, as it last was. */
export function rewindTable(
  now: TableDocument,
  { version, document: then }: { version: number; document: TableDocument },
  formerSeat: (id: SeatId) => Seat | undefined,
): { document: TableDocument; work: Work } {
  const { rules, modules, factionPool, game } = then;
  const seats = then.seats.map((seat) =>
    rewoundSeat(seat, now.seats.find(({ id }) => id === seat.id) ?? formerSeat(seat.id) ?? seat, game !== null),
  );
  const rewoundAt = newStamp(now);
  const { clock: _clock, motions: _motions, recess: _recess, ended: _ended, ...lasting } = now;
  const document: TableDocument = {
    ...lasting,
    rules,
    modules,
    factionPool,
    game,
    seats,
    rewoundAt,
    countdown: null,
    holds: [],
  };
  if (then.ended) document.ended = true;
  const people = peopleAt(document).map(({ id }) => id);
  document.host = [now.host, then.host, ...people].find((id) => id !== null && people.includes(id)) ?? null;
  document.rematch = statusOf(document) === 'finished' ? (now.rematch ?? then.rematch) : undefined;
  resumeTime(document, Date.now());
  const line = announcement(document, 'rewind', 'The table was rewound to {text}.', {
    text: describePosition(document),
  });
  return { document, work: { deeds: [rewindTo(version)], log: [line] } };
}
