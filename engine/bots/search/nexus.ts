import { type FactionId, isFactionId } from '../../../shared/factions.ts';
import type { Action } from '../../../shared/forms.ts';
import type { World } from '../../world.ts';
import { best } from '../mind.ts';
import { actOn, strategist } from '../strategy/index.ts';
import type { Strategist } from '../strategy/strategist.ts';
import { HARD } from '../strategy/weights.ts';
import { affordable } from './budget.ts';
import { outlookOf } from './outlook.ts';

export const NEXUS = 'nexus.done';
const WORLDS = 3;
/** Far more than a Nexus of bots takes. */
const MOST_ACTIONS = 60;
/** The share of a win that each action must gain, since rivals may not answer as `hard` would. */
const BOTHER = { 'nexus.accept': 0, 'nexus.propose': 0.002, 'nexus.leave': 0.015 };
/** How often it turns to one faction in a Nexus, leaving included, so that the talks end. */
const MOST_APPROACHES = 2;

interface Overture {
  decision: keyof typeof BOTHER;
  faction?: FactionId;
}

/** What the seat does now, and whether it then wants any ally at all. */
interface Course {
  overtures: Overture[];
  staysAlone?: true;
}

function coursesOf(mind: Strategist): Course[] {
  const { me, seat, table, ally } = mind;
  const acts = mind.recall?.thisPhase.filter(({ rule, facts }) => rule === 'ALL-1' && facts.faction === me) ?? [];
  const toward = (decision: Overture['decision']): FactionId[] => {
    const field = seat.offers.includes(decision) ? seat.quote(decision, {}, 'faction').fields[0] : undefined;
    const options = field?.type === 'one' ? field.options : [];
    return options.flatMap(({ value, disabled }) => (!disabled && isFactionId(value) ? [value] : []));
  };
  const wait: Course = { overtures: [] };
  if (ally) {
    if (acts.length > 0 || !seat.offers.includes('nexus.leave')) return [wait];
    const leave: Overture = { decision: 'nexus.leave' };
    const others = table.stormOrder.filter((id) => !mind.isFriend(id));
    return [
      wait,
      { overtures: [leave], staysAlone: true },
      ...others.map((faction): Course => ({ overtures: [leave, { decision: 'nexus.propose', faction }] })),
    ];
  }
  const isFresh = (id: FactionId): boolean => acts.filter(({ facts }) => facts.other === id).length < MOST_APPROACHES;
  return [
    ...toward('nexus.accept').map((faction): Course => ({ overtures: [{ decision: 'nexus.accept', faction }] })),
    wait,
    { ...wait, staysAlone: true },
    ...toward('nexus.propose')
      .filter(isFresh)
      .map((faction): Course => ({ overtures: [{ decision: 'nexus.propose', faction }] })),
  ];
}

function actionOf(seat: FactionId, { decision, faction }: Overture): Action {
  return { seat, decision, answer: faction ? { faction } : {} };
}

/** Plays a course and the rest of the Nexus, in which all play as `hard` unless the seat is waiting or wants no ally. */
function talkOut(mind: Strategist, world: World, { overtures, staysAlone }: Course): void {
  const { me, chance } = mind;
  if (!overtures.every((overture) => world.apply(actionOf(me, overture)))) return;
  const courted = overtures.at(-1)?.faction;
  let isWaiting = overtures.length === 0;
  for (let count = 0; count < MOST_ACTIONS; count++) {
    const [id] = world.waiting;
    const seat = id && world.seat(id);
    if (seat?.decision?.kind !== NEXUS) return;
    const isDone = id === me && (isWaiting || staysAlone || (courted && world.waiting.includes(courted)));
    if (id === me) isWaiting = false;
    const action = isDone
      ? { seat: me, decision: seat.decision.id, answer: {} }
      : actOn(strategist(seat, chance, HARD));
    if (!action || !world.apply(action)) return;
  }
}

/** Tries each way of wooing, accepting, leaving or staying alone, and takes the one that ends with the best outlook. */
export function searchNexus(mind: Strategist): Action | undefined {
  const { me, seat, chance, recall } = mind;
  if (!recall || !seat.decision) return undefined;
  const courses = coursesOf(mind);
  const outlook = outlookOf(mind);
  const worlds = Array.from({ length: courses.length > 1 ? affordable(mind, WORLDS) || 1 : 0 }, () =>
    seat.imagine(chance),
  );
  const worth = (course: Course): number => {
    const bother = course.overtures.reduce((sum, { decision }) => sum + BOTHER[decision], 0);
    return worlds.reduce((sum, imagined) => {
      const world = imagined.copy();
      talkOut(mind, world, course);
      return sum + outlook(world.seat(me).table.factions) - bother;
    }, 0);
  };
  const [first] = best(courses, worth)?.overtures ?? [];
  return first ? actionOf(me, first) : { seat: me, decision: seat.decision.id, answer: {} };
}
