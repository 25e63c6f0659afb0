import { type Answer, PASS } from '../../../shared/forms.ts';
import { reach } from '../../core/reach.ts';
import { best, extended } from '../mind.ts';
import { type Army, detach, fill, sizeOf } from './armies.ts';
import { type Ground, isCity, rangeOf } from './ground.ts';
import { type Layout, type Post, withArmy, withoutArmy } from './layout.ts';
import { isWanted } from './position.ts';
import type { Strategist } from './strategist.ts';

/** Forces sent from one place to another, and how the seat would then stand. */
export interface Sortie {
  /** Null for the reserves. */
  from: Ground | null;
  to: Ground;
  army: Army;
  layout: Layout;
  worth: number;
}

/** Where a post's forces can go. */
export type Ways = (post: Post, flies: boolean) => readonly Ground[];

/** A move must gain this much, or forces would wander. */
const LEAST_GAIN = 0.05;
const LADDER = [1, 2, 3, 4, 6, 8, 11];
const GUARDS = [0, 1, 3, 5];

export function fliesFrom({ posts }: Layout): boolean {
  return posts.some(({ ground, areAdvisors }) => isCity(ground.territory) && !areAdvisors);
}

function isForFight({ foes, prize }: Ground): boolean {
  return foes.length > 0 || prize > 0;
}

/** The numbers of forces worth trying, out of `most`. */
export function countsUpTo(most: number): number[] {
  const counts = LADDER.filter((count) => count < most);
  for (const guard of GUARDS) if (most > guard && !counts.includes(most - guard)) counts.push(most - guard);
  return counts;
}

/** Of these places, the prizes and the best one to wait in. */
export function aimsAmong(mind: Strategist, grounds: readonly Ground[], flies: boolean): Ground[] {
  const open = grounds.filter(({ isBarred }) => !isBarred);
  const quiet = open.filter((ground) => !isWanted(ground) && ground.foes.length === 0);
  const shelter = best(quiet, (ground) => mind.position.standing(ground, flies));
  const aims = open.filter(isWanted);
  if (shelter) aims.push(shelter);
  return aims;
}

/** The ways that the usual rules allow, for a move that cannot be quoted yet. */
export function usualWays(mind: Strategist, range?: number): Ways {
  const { board, table, position } = mind;
  const full = board.enclosures.filter((territory) => position.survey.isFull(territory));
  const known = new Map<string, Ground[]>();
  return ({ ground, areAdvisors }, flies) => {
    const key = `${ground.id} ${flies}`;
    const cached = known.get(key);
    if (cached || !board.findSpace(ground.id)) return cached ?? [];
    const spaces = reach(board, ground.id, range ?? rangeOf(mind, flies && !areAdvisors), table.storm, full).keys();
    const grounds = [...spaces].map((id) => position.survey.at(id));
    const aims = aimsAmong(
      mind,
      grounds.filter((to) => to !== ground && !full.includes(to.territory)),
      flies,
    );
    known.set(key, aims);
    return aims;
  };
}

/** The best number of a source's forces to send to one place, where `price` gives what they cost. */
export function bestSortie(
  mind: Strategist,
  layout: Layout,
  source: { from: Ground | null; army: Army },
  to: Ground,
  counts: readonly number[],
  price?: (count: number) => number,
): Sortie | undefined {
  const { from } = source;
  let top: Sortie | undefined;
  for (const count of counts) {
    const army = detach(source.army, count, isForFight(to));
    const after = withArmy(withoutArmy(layout, from, army), to, army);
    if (price) after.spice -= price(count);
    const worth = mind.position.worth(after);
    if (!top || worth > top.worth) top = { from, to, army, layout: after, worth };
  }
  return top;
}

/** For each post and each place that it can reach, the best move between them. The best comes first. */
export function movesFrom(mind: Strategist, layout: Layout, ways: Ways, counts = countsUpTo): Sortie[] {
  const flies = fliesFrom(layout);
  const moves: Sortie[] = [];
  for (const post of layout.posts) {
    const { ground: from, army } = post;
    const size = sizeOf(army);
    const some = counts(size);
    for (const to of ways(post, flies)) {
      const move = bestSortie(mind, layout, { from, army }, to, isWanted(to) ? some : [size]);
      if (move) moves.push(move);
    }
  }
  return moves.sort((a, b) => b.worth - a.worth);
}

/** What the best of these moves would gain. */
export function moveGain(mind: Strategist, layout: Layout, ways: Ways): number {
  const [move] = movesFrom(mind, layout, ways);
  return move ? Math.max(0, move.worth - mind.position.worth(layout)) : 0;
}

/** The moves that the open form allows, the best first. */
export function quotedMoves(mind: Strategist): Sortie[] {
  const { layout, survey } = mind.position;
  const starts = mind.options('from');
  return movesFrom(mind, layout, ({ ground }, flies) => {
    const from = ground.territory.id;
    const ends = starts.includes(from) ? mind.options('to', { from }).filter((id) => id !== ground.id) : [];
    return aimsAmong(
      mind,
      ends.map((id) => survey.at(id)),
      flies,
    );
  });
}

export function moveAnswer(mind: Strategist, { from, to, army }: Sortie): Answer | undefined {
  const partial = { from: from?.territory.id ?? '', to: to.id };
  const field = mind.forcesField(partial);
  if (!field) return undefined;
  const here = field.rows.filter(({ place }) => place === from?.id);
  // Only some kinds may lead a long march; the rest follow.
  const forces = fill({ ...field, rows: here.length > 0 ? here : field.rows }, army);
  const answer = extended(partial, { forces });
  const followers = mind.forcesField(answer, 'followers');
  const led = Object.values(forces).reduce((sum, count) => sum + count, 0);
  return followers ? { ...answer, followers: fill(followers, { plain: sizeOf(army) - led, starred: 0 }) } : answer;
}

export function move(mind: Strategist): Answer {
  const { position } = mind;
  const [top] = quotedMoves(mind);
  return (top && top.worth > position.worth(position.layout) + LEAST_GAIN && moveAnswer(mind, top)) || PASS;
}
