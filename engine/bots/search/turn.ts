import { type Action, type Answer, PASS } from '../../../shared/forms.ts';
import { yetToMove } from '../strategy/ground.ts';
import { strategist } from '../strategy/index.ts';
import { moveAnswer, quotedMoves } from '../strategy/movement.ts';
import { openings, shipmentAnswer } from '../strategy/shipment.ts';
import type { Strategist } from '../strategy/strategist.ts';
import type { Style } from '../strategy/weights.ts';
import { isLegal } from '../tactics.ts';
import { affordable, type Budget } from './budget.ts';
import { JUDGING, playOut } from './playout.ts';

interface Candidate {
  answer: Answer;
  /** What it pledges to its ally first. */
  pledge?: number;
  /** The style that proposed it, and that makes the move after a shipment. */
  manner: Style;
  /** How it ended in each world, and in all together. */
  worths: number[];
  total: number;
}

const STEPS = 3300;
/** How many answers its own style proposes, and each other mood. */
const OWN_IDEAS = 9;
const OTHER_IDEAS = 4;
/** How many candidates go on after each of the first worlds. Worlds differ little, so it pays to try many in few. */
const SURVIVORS = [8, 6, 4, 4, 3, 3, 3, 2];
/** What its own style's first choice is given, since a few worlds can mislead. */
const HEAD_START = 3;
/** The search ends once the best candidate has lost by no more than a trifle in any of this many worlds. */
const CONVINCING = 5;
const TRIFLE = 1.5;

const PLEDGE = 'alliance.pledge';
const LEAST_PLEDGE = 2;

/** Its own style, one that fears nobody who has yet to move, and one that fears them all. */
function moodsOf({ talents, weights }: Strategist): Style[] {
  return [
    weights,
    { ...weights, appetite: 0.05, reinforcing: 0, alarm: 0.1, surge: 0, trust: 0.9 },
    { ...weights, appetite: 0.6, reinforcing: 0.8, alarm: 0.9, surge: 0.95, trust: 0.1 },
  ].map((mood) => ({ talents, weights: mood }));
}

function ideasOf(mind: Strategist, count: number): Answer[] {
  if (mind.seat.decision?.kind === 'shipment.ship')
    return openings(mind, count)
      .slice(0, count)
      .map((opening) => shipmentAnswer(mind, opening));
  const stay = mind.position.worth(mind.position.layout);
  const moves = quotedMoves(mind).slice(0, count);
  const answers = moves.map((move) => moveAnswer(mind, move) ?? PASS);
  return answers.toSpliced(moves.filter(({ worth }) => worth > stay).length, 0, PASS).slice(0, count);
}

function candidatesOf(mind: Strategist): Candidate[] {
  const candidates = new Map<string, Candidate>();
  moodsOf(mind).forEach((manner, index) => {
    for (const answer of ideasOf(strategist(mind.seat, mind.chance, manner), index === 0 ? OWN_IDEAS : OTHER_IDEAS)) {
      const key = JSON.stringify(answer);
      if (!candidates.has(key) && isLegal(mind, answer))
        candidates.set(key, { answer, manner, worths: [], total: candidates.size === 0 ? HEAD_START : 0 });
    }
  });
  const plain = [...candidates.values()];
  const { ally, own } = mind;
  const canHelp = ally && own.spice >= own.pledge + LEAST_PLEDGE && yetToMove(mind).includes(ally);
  if (!canHelp || mind.seat.decision?.kind !== 'shipment.move') return plain;
  return [...plain, ...plain.slice(0, 2).map((idea) => ({ ...idea, pledge: own.spice, worths: [], total: 0 }))];
}

function isConvincing([top, ...others]: readonly Candidate[]): boolean {
  const worths = top?.worths ?? [];
  const isNeverBetter = (other: Candidate): boolean =>
    other.worths.every((worth, world) => worth < (worths[world] ?? 0) + TRIFLE);
  return worths.length >= CONVINCING && others.every(isNeverBetter);
}

/** Tries a shipment's or a move's candidates in the same imagined worlds, and keeps those that end best. */
export function searchTurn(mind: Strategist): Action | undefined {
  const { seat, me, chance, talents, weights, id: decision } = mind;
  const budget: Budget = { steps: affordable(mind, STEPS) };
  let candidates = candidatesOf(mind);
  for (let worlds = 0, stepsEach = 0; candidates.length > 1 && !isConvincing(candidates); worlds++) {
    const before = budget.steps;
    if (before < stepsEach * candidates.length) break;
    const imagined = seat.imagine(chance);
    const luck = String(chance.below(1e9));
    for (const candidate of candidates) {
      if (worlds === 0 && budget.steps <= 0) break;
      const world = imagined.copy();
      const styles = { own: { talents, weights }, manner: candidate.manner };
      if (candidate.pledge) world.apply({ seat: me, decision: PLEDGE, answer: { amount: candidate.pledge } });
      const isPlayed = world.apply({ seat: me, decision, answer: candidate.answer });
      const worth = isPlayed ? playOut(world, me, styles, luck, budget) : Number.NEGATIVE_INFINITY;
      candidate.worths.push(worth);
      candidate.total += worth;
    }
    budget.steps -= 2 * JUDGING;
    stepsEach = (before - budget.steps) / candidates.length;
    candidates = candidates
      .filter(({ worths }) => worths.length > 0)
      .sort((a, b) => b.total - a.total)
      .slice(0, SURVIVORS[worlds] ?? SURVIVORS.at(-1));
  }
  const [top] = candidates;
  if (top?.pledge) return { seat: me, decision: PLEDGE, answer: { amount: top.pledge } };
  return top && { seat: me, decision, answer: top.answer };
}
