import { FORCE_KINDS, isReserve } from '../../../shared/forces.ts';
import { type Army, armyOf, less, plus, sizeOf } from './armies.ts';
import type { Ground, Survey } from './ground.ts';
import type { Strategist } from './strategist.ts';

/** The seat's forces in one place. */
export interface Post {
  ground: Ground;
  army: Army;
  areAdvisors: boolean;
  /** Its battle is over, and won. */
  hasWon: boolean;
}

/** Where the seat's forces are, or could be, and the spice that it would have left. */
export interface Layout {
  posts: readonly Post[];
  reserves: Army;
  spice: number;
  /** What is taken off its total in each battle to come. */
  handicap?: number;
}

export function presentLayout(mind: Strategist, survey: Survey): Layout {
  const own = mind.table.forces.filter(({ faction }) => faction === mind.me);
  let layout: Layout = { posts: [], reserves: armyOf(own.filter(isReserve)), spice: mind.own.spice };
  for (const stack of own) {
    if (isReserve(stack) || !survey.territoryOf(stack.place)) continue;
    const { token, occupies } = FORCE_KINDS[stack.kind];
    const hidden = token && mind.consult((reads) => reads.token?.(mind))[0];
    // Even an empty token holds its place.
    const army = hidden === undefined ? armyOf([stack]) : { plain: Math.max(1, hidden), starred: 0 };
    layout = withArmy(layout, survey.at(stack.place), army, !occupies);
  }
  return layout;
}

/** Forces that join others take their kind. */
export function withArmy(layout: Layout, ground: Ground, army: Army, areAdvisors = false): Layout {
  const { posts, reserves, spice } = layout;
  const joined = posts.find((post) => post.ground === ground);
  if (joined) return { posts: resized(posts, joined, plus(joined.army, army)), reserves, spice };
  const beside = posts.find((post) => post.ground.territory === ground.territory);
  const post = { ground, army, areAdvisors: beside?.areAdvisors ?? areAdvisors, hasWon: false };
  return { posts: [...posts, post], reserves, spice };
}

/** Takes forces from a post, or from the reserves. */
export function withoutArmy(layout: Layout, from: Ground | null, army: Army): Layout {
  const { posts, reserves, spice } = layout;
  if (!from) return { posts, reserves: less(reserves, army), spice };
  const post = posts.find(({ ground }) => ground === from);
  if (!post) return layout;
  const left = less(post.army, army);
  const kept = sizeOf(left) > 0 ? resized(posts, post, left) : posts.filter((other) => other !== post);
  return { posts: kept, reserves, spice };
}

export function withPosts({ reserves, spice }: Layout, posts: readonly Post[]): Layout {
  return { posts, reserves, spice };
}

export function withSpice({ posts, reserves }: Layout, spice: number): Layout {
  return { posts, reserves, spice };
}

function resized(posts: readonly Post[], post: Post, army: Army): Post[] {
  const { ground, areAdvisors, hasWon } = post;
  return posts.map((other) => (other === post ? { ground, army, areAdvisors, hasWon } : other));
}
