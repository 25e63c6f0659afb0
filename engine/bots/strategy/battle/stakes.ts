import { type Army, dialOf, less, NO_ARMY, sizeOf, supportOf, weightOf } from '../armies.ts';
import { kept } from '../kept.ts';
import { type Layout, withPosts, withSpice } from '../layout.ts';
import type { Strategist } from '../strategist.ts';
import { highestDial, type Reading } from './reading.ts';

/** A dial with its support, and how the seat would stand after each outcome. */
export interface Commitment {
  dial: number;
  support: number;
  undialed: number;
  won: number;
  lost: number;
  /** The worth of the undialed forces in reserve. */
  saved: number;
}

export interface Stakes {
  commitments: Commitment[];
  /** How the seat stands after a win that costs nothing, and after one that leaves nobody there. */
  unharmed: number;
  emptied: number;
  /** What a point of strength is worth, after a win, in its other battles this turn. */
  elsewhere: number;
}

interface Way {
  dial: number;
  support: number;
  dialed: Army;
}

/** For each dial and support, the way to make it that loses least. */
function waysToDial(mind: Strategist, { own }: Reading): Way[] {
  const traits = mind.traits(own.faction);
  const ways = new Map<number, Way>();
  for (let starred = 0; starred <= own.army.starred; starred++) {
    for (let plain = 0; plain <= own.army.plain; plain++) {
      const dialed = { plain, starred };
      for (let support = Math.min(own.spice, supportOf(dialed, traits)); support >= 0; support--) {
        const dial = own.share + dialOf(dialed, traits, support);
        const key = dial * 100 + support;
        const rival = ways.get(key);
        if (!rival || weightOf(dialed, traits) < weightOf(rival.dialed, traits))
          ways.set(key, { dial, support, dialed });
      }
    }
  }
  return [...ways.values()];
}

/** Where a rule that the bots do not reckon with has changed the dials, each is taken as its part of the army. */
function waysAmong(mind: Strategist, reading: Reading, allowed: readonly number[] | undefined): Way[] {
  const ways = waysToDial(mind, reading);
  if (!allowed) return ways;
  const { army, spice, faction } = reading.own;
  const highest = Math.max(...allowed, 0.5);
  const isAsReckoned = allowed.length === 1 || highest === highestDial(mind, reading.own);
  const reckoned = isAsReckoned ? ways.filter(({ dial }) => allowed.includes(dial)) : [];
  if (reckoned.length > 0) return reckoned;
  const most = Math.min(spice, supportOf(army, mind.traits(faction)));
  return allowed.map((dial) => {
    const part = (count: number): number => Math.round((count * dial) / highest);
    return { dial, support: part(most), dialed: { plain: part(army.plain), starred: part(army.starred) } };
  });
}

/** What hangs on the seat's battle, for each dial that it may set. */
export function stakesOf(mind: Strategist, reading: Reading, allowed?: readonly number[]): Stakes {
  const { position } = mind;
  const { layout } = position;
  const { territory, own } = reading;
  const here = layout.posts.filter(({ ground }) => ground.territory === territory);
  const rest = withPosts(
    layout,
    layout.posts.filter((post) => !here.includes(post)),
  );
  const ground =
    here.find((post) => post.ground.spice > 0)?.ground ??
    position.survey.at(here[0]?.ground.id ?? territory.spaces[0] ?? '');
  const after = (army: Army): Layout =>
    withPosts(rest, [...rest.posts, { ground, army, areAdvisors: false, hasWon: true }]);
  const victories = new Map<number, number>();
  const victory = (army: Army): number => {
    const key = army.plain * 100 + army.starred;
    const worth = victories.get(key) ?? kept(victories, key, position.worth(after(army)));
    return worth + sizeOf(reading.foe.army) * mind.weights.spite;
  };
  const defeat = position.worth(rest);
  const prices: number[] = [0];
  const price = (support: number): number => {
    prices[support] ??= defeat - position.worth(withSpice(rest, Math.max(0, layout.spice - support)));
    return prices[support];
  };
  const commitments = waysAmong(mind, reading, allowed).map(({ dial, support, dialed }) => {
    const left = less(own.army, dialed);
    return {
      dial,
      support,
      undialed: sizeOf(left),
      won: victory(left) - price(support),
      lost: defeat - price(support),
      saved: weightOf(left, mind.traits()) * position.force,
    };
  });
  const { posts, reserves, spice } = after(own.army);
  const elsewhere =
    position.worth({ posts, reserves, spice }) - position.worth({ posts, reserves, spice, handicap: 1 });
  return { commitments, unharmed: victory(own.army), emptied: victory(NO_ARMY), elsewhere };
}
