import { isEnclosed } from '../../../shared/board/index.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { extended, takeForces } from '../mind.ts';
import { type Army, fill, sizeOf } from './armies.ts';
import { withAllyShare } from './funds.ts';
import type { Ground } from './ground.ts';
import {
  aimsAmong,
  bestSortie,
  countsUpTo,
  fliesFrom,
  movesFrom,
  type Sortie,
  usualWays,
  type Ways,
} from './movement.ts';
import { isWanted } from './position.ts';
import type { Strategist } from './strategist.ts';

/** One way to ship, as its quote describes it. */
interface Lane {
  partial: Answer;
  from: Ground | null;
  army: Army;
  places: Ground[];
  /** The price of a force to a stronghold. */
  rate: number;
  /** The forces that it lands for the price of one. */
  cargo: number | undefined;
}

/** A shipment, or none, and the worth of the whole turn that starts with it. */
export interface Opening {
  shipment: (Sortie & { lane: Lane }) | null;
  worth: number;
}

/** How many of the best shipments are tried with the moves that could follow. */
const FOLLOWED_UP = 5;
/** What the ally's pledge is worth beside the seat's own spice. */
const PLEDGE_COST = 0.3;

function laneOf(mind: Strategist, partial: Answer, from: Ground | null, army: Army): Lane[] {
  const { survey } = mind.position;
  const places = mind
    .options('to', partial)
    .filter((id) => survey.territoryOf(id))
    .map((id) => survey.at(id));
  const sample = places.find(({ territory }) => isEnclosed(territory)) ?? places[0];
  const field = sample && mind.forcesField(extended(partial, { to: sample.id }));
  if (!field) return [];
  const fullest = extended(partial, { to: sample.id, forces: takeForces(field, field.max) });
  const { cost } = mind.seat.quote(mind.id, fullest, false);
  const [cargo] = mind.consult((reads) => reads.cargo?.(mind, String(partial.route)));
  return [{ partial, from, army, places, rate: (cost ?? 0) / field.max / fareTo(sample), cargo }];
}

function fareTo({ territory }: Ground): number {
  return isEnclosed(territory) || territory.terrain === 'world' ? 1 : 2;
}

function lanesOf(mind: Strategist): Lane[] {
  const { posts, reserves } = mind.position.layout;
  const routes: Answer[] = mind.options('route').map((route) => ({ route }));
  const lanes: Lane[] = [];
  for (const route of routes.length > 0 ? routes : [{}]) {
    const starts = mind.options('from', route);
    if (starts.length === 0) lanes.push(...laneOf(mind, route, null, reserves));
    for (const { ground, army } of posts) {
      const from = ground.territory.id;
      if (starts.includes(from)) lanes.push(...laneOf(mind, extended(route, { from }), ground, army));
    }
  }
  return lanes;
}

/** The best shipment down a lane to one place. With `inFull`, it is the largest that the seat can pay for. */
function shipmentTo(mind: Strategist, lane: Lane, to: Ground, inFull = false): Opening['shipment'][] {
  const { spice, allyPledge } = mind.own;
  const each = lane.rate * fareTo(to);
  const affordable = each > 0 ? Math.floor((spice + allyPledge) / each) : Number.POSITIVE_INFINITY;
  const most = Math.min(sizeOf(lane.army), lane.cargo ?? affordable);
  if (most < 1 || affordable < 1) return [];
  const price = (count: number): number => {
    const cost = Math.ceil(each * (lane.cargo ? 1 : count) - 0.01);
    return cost - Math.min(cost, allyPledge) * (1 - PLEDGE_COST);
  };
  const counts = inFull || lane.cargo ? [most] : countsUpTo(most);
  const sortie = bestSortie(mind, mind.position.layout, lane, to, counts, price);
  return sortie ? [Object.assign(sortie, { lane })] : [];
}

/** Free shipments to places from which a prize can be reached, one place for each prize. */
function springboards(mind: Strategist, lane: Lane, ways: Ways): Ground[] {
  const { position } = mind;
  const flies = fliesFrom(position.layout);
  const boards = new Map<Ground, Ground>();
  const quiet = lane.places.filter(({ foes, isBarred, inStorm }) => foes.length === 0 && !isBarred && !inStorm);
  for (const ground of quiet.toSorted((a, b) => position.hazard(b) - position.hazard(a))) {
    const post = { ground, army: lane.army, areAdvisors: false, hasWon: false };
    for (const prize of ways(post, flies).filter(isWanted)) boards.set(prize, ground);
  }
  return [...new Set(boards.values())];
}

function fewCounts(most: number): number[] {
  return [...new Set([most, most - 1, Math.ceil(most / 2), Math.min(most, 2)])].filter((count) => count > 0);
}

/** The ways to open the seat's turn, the best first. */
export function openings(mind: Strategist, followedUp = FOLLOWED_UP): Opening[] {
  const { position } = mind;
  const lanes = lanesOf(mind);
  const flies = fliesFrom(position.layout);
  const byWorth = (a: Opening, b: Opening): number => b.worth - a.worth;
  const opening = (shipment: Opening['shipment']): Opening => ({
    shipment,
    worth: shipment?.worth ?? position.worth(position.layout),
  });
  const safe = (lane: Lane): Ground[] => lane.places.filter(({ inStorm, isBarred }) => !inStorm && !isBarred);
  const direct: Opening[] = [];
  for (const lane of lanes) {
    for (const to of aimsAmong(mind, safe(lane), flies)) direct.push(...shipmentTo(mind, lane, to).map(opening));
  }
  direct.sort(byWorth);
  if (!mind.talents.looksAhead) return [opening(null), ...direct].sort(byWorth);

  const ways = usualWays(mind);
  const relays = lanes
    .filter(({ from, cargo }) => !from && !cargo)
    .flatMap((lane) => {
      const gates = safe(lane).filter(({ territory, foes }) => isEnclosed(territory) && foes.length === 0);
      const places = lane.rate === 0 ? springboards(mind, lane, ways) : gates;
      return places.flatMap((to) => shipmentTo(mind, lane, to, true));
    });
  return [opening(null), ...direct.slice(0, followedUp), ...relays.map(opening)]
    .map(({ shipment, worth }) => {
      const [next] = movesFrom(mind, shipment?.layout ?? position.layout, ways, fewCounts);
      return { shipment, worth: Math.max(worth, next?.worth ?? worth) };
    })
    .sort(byWorth);
}

export function shipmentAnswer(mind: Strategist, { shipment }: Opening): Answer {
  if (!shipment) return PASS;
  const { lane, to, army } = shipment;
  const partial = extended(lane.partial, { to: to.id });
  const field = mind.forcesField(partial);
  if (!field) return PASS;
  return withAllyShare(mind, extended(partial, { forces: fill(field, lane.cargo ? { plain: 1, starred: 0 } : army) }));
}

export function ship(mind: Strategist): Answer {
  const [top] = openings(mind);
  return top ? shipmentAnswer(mind, top) : PASS;
}
