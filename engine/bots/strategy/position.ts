import { ORNITHOPTER_RANGE } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { type Army, dialOf, plus, sizeOf, supportOf, weightOf } from './armies.ts';
import { approachesOf, type Ground, isCity, rangeOf, Survey, stormChance } from './ground.ts';
import { kept } from './kept.ts';
import { type Layout, type Post, presentLayout } from './layout.ts';
import type { Traits } from './lore.ts';
import { type Claim, Race } from './race.ts';
import type { Strategist } from './strategist.ts';
import { NO_THREAT, SUPPORT_KEPT, type Threat } from './threats.ts';
import { truceWith } from './truce.ts';
import { forceWorth, spiceWorth } from './worth.ts';

/** What a post can expect of this turn's battle. */
interface Fate {
  wins: number;
  /** The part of its forces that a win leaves. */
  left: number;
  support: number;
  /** Bounties and enemy losses, less the cards and leaders that it may lose. */
  spoils: number;
}

const PEACE: Fate = { wins: 1, left: 1, support: 0, spoils: 0 };
const STANDOFF: Fate = { wins: 0, left: 1, support: 0, spoils: 0 };
/** What a winner dials beyond the foe's likely total, and the most of its army that it is reckoned to dial. */
const MARGIN = 1.5;
const MOST_DIALED = 0.85;
const CHARITY = 2;
/** More forces than these in the open find no more spice. */
const FORAGERS = 4;
/** The most reserves that one attack needs. */
const STRIKE_FORCE = 12;
const TYPICAL_LEADER = 4;
/** A stronghold's guard is reckoned with this much spice next turn, whatever it has now. */
const NEXT_PURSE = 4;
/** Rivals want a spice field less than a stronghold. */
const FIELD_APPEAL = 0.7;
/** More than any attack could gain. */
const BROKEN_WORD = 1000;

/** Puts a worth on any way that the seat's forces could stand at the end of its move. */
export class Position {
  readonly survey: Survey;
  readonly layout: Layout;
  readonly race: Race;
  readonly force: number;
  readonly #mind: Strategist;
  readonly #traits: Traits;
  readonly #storm: number | undefined;
  readonly #reserveWorths: ((count: number) => number)[];
  readonly #truce: FactionId | undefined;
  readonly #arms: number;
  readonly #threats = new Map<Ground, Threat[]>();
  readonly #safeties = new Map<Ground, number[]>();
  readonly #onFoot = new Map<Ground, number>();
  readonly #inFlight = new Map<Ground, number>();
  readonly #targets: ReadonlyMap<string, number>[];

  constructor(mind: Strategist) {
    this.#mind = mind;
    this.#traits = mind.traits();
    this.survey = new Survey(mind);
    this.layout = presentLayout(mind, this.survey);
    this.race = new Race(mind, this.survey);
    this.force = forceWorth(mind);
    [this.#storm] = mind.consult((reads) => reads.storm?.(mind));
    this.#reserveWorths = mind.consult((reads) => reads.reserves?.(mind));
    this.#truce = truceWith(mind);
    const { weapon, defense, variety } = mind.weights;
    const held = (role: 'weapon' | 'defense'): number => [0, 1, variety][mind.cards(role).length] ?? variety;
    this.#arms = weapon * held('weapon') + defense * held('defense');
    this.#targets = approachesOf(mind.board).filter((_, index) => {
      const ground = this.race.grounds[index];
      return !ground?.allied && !this.layout.posts.some((post) => post.ground === ground && !post.areAdvisors);
    });
  }

  /** The part of the forces in a place that the storm or a worm can be expected to kill before they next move. */
  hazard({ isOpen, sector, worm }: Ground): number {
    const { stormLoss, wormLoss } = this.#traits;
    const storm = isOpen ? stormChance(this.#mind.table.storm, sector, this.#storm) : 0;
    return 1 - (1 - storm * stormLoss) * (1 - worm * wormLoss);
  }

  /** The worth of a plain force that stands in a place at the end of the turn. */
  standing(ground: Ground, flies: boolean): number {
    const known = flies ? this.#inFlight : this.#onFoot;
    return known.get(ground) ?? kept(known, ground, this.#standing(ground, flies));
  }

  #standing(ground: Ground, flies: boolean): number {
    const { garrison, staging } = this.#mind.weights;
    const range = rangeOf(this.#mind, flies);
    let nearest = Number.POSITIVE_INFINITY;
    for (const target of this.#targets) nearest = Math.min(nearest, target.get(ground.id) || nearest);
    const reach = nearest <= range ? staging : nearest <= 2 * range ? staging / 3 : 0;
    return (
      (this.force + reach + (ground.territory.terrain === 'stronghold' ? garrison : 0)) * (1 - this.hazard(ground))
    );
  }

  worth(layout: Layout): number {
    const claims: (Claim | undefined)[] = [];
    return this.material(layout, claims) + this.race.worth(claims);
  }

  /** The worth of pieces, places and spice, without the race. It fills in `claims` for that. */
  material({ posts, reserves, spice, handicap = 0 }: Layout, claims: (Claim | undefined)[] = []): number {
    const mind = this.#mind;
    const traits = this.#traits;
    let battles = 0;
    let demand = 0;
    let flies = false;
    for (const post of posts) {
      if (isCity(post.ground.territory) && !post.areAdvisors) flies = true;
      if (!isEmbattled(post)) continue;
      battles += 1;
      demand += supportOf(post.army, traits);
    }
    const funded = demand > spice ? Math.max(0, spice) / demand : 1;
    const strain = mind.weights.stretch * (battles - 1) + handicap;
    let worth = weightOf(reserves, traits) * this.force;
    let purse = spice;
    let grounded = 1;
    let foragers = 0;
    for (const post of posts) {
      const { ground, army } = post;
      // Of allies who share a place, the later to move must leave it or lose its forces (ALL-8).
      if (ground.isBarred && !mind.isSettled && !this.survey.later.includes(mind.ally ?? mind.me)) continue;
      const weight = weightOf(army, traits);
      if (post.areAdvisors && ground.isShared) {
        worth += weight * this.standing(ground, false);
        continue;
      }
      const fate = this.#fate(post, posts, funded, strain);
      const isStandoff = fate === STANDOFF;
      const isContested = isEmbattled(post) || post.hasWon || ground.inStorm;
      const threat = isContested || !isWanted(ground) ? NO_THREAT : this.#threat(post, spice);
      const safety = 1 - threat.risk * (ground.prize > 0 ? 1 : FIELD_APPEAL);
      const survivors = sizeOf(army) * fate.left;
      const holds = fate.wins * safety * Math.min(1, survivors + Number(ground.allied !== null));
      worth += (isStandoff ? 1 : fate.wins * safety) * fate.left * weight * this.standing(ground, flies) + fate.spoils;
      if (ground.prize === 0) foragers += fate.wins * survivors * (1 - this.hazard(ground));
      purse += fate.wins * safety * Math.min(ground.spice, survivors * (flies ? 3 : 2)) - fate.support;
      if (ground.prize > 0 && !ground.allied) worth += holds * ground.prize * this.#lasting(ground, weight * fate.left);
      if (isCity(ground.territory)) grounded *= 1 - (isStandoff ? 1 : holds);
      const index = this.race.grounds.indexOf(ground);
      if (index >= 0) claims[index] = { own: holds, foe: isStandoff ? 0 : 1 - fate.wins, threat };
    }
    worth += Math.min(foragers, FORAGERS) * mind.weights.forage * (flies ? 1 : traits.range / ORNITHOPTER_RANGE);
    const shippable = (Math.max(0, purse) + traits.purse / 2) / (traits.shipRate + SUPPORT_KEPT);
    worth += Math.min(weightOf(reserves, traits), shippable, STRIKE_FORCE) * mind.weights.strike;
    for (const reserveWorth of this.#reserveWorths) worth += reserveWorth(sizeOf(reserves));
    worth += (1 - grounded) * mind.weights.flight + spiceWorth(mind, Math.max(purse, (purse + CHARITY) / 2));
    return worth;
  }

  #fate(post: Post, posts: readonly Post[], funded: number, strain: number): Fate {
    const { ground } = post;
    if (post.hasWon || ground.foes.length === 0) return PEACE;
    if (ground.inStorm) return STANDOFF;
    const mind = this.#mind;
    const { odds, weights } = mind;
    let army: Army = ground.allied && !ground.isBarred ? plus(post.army, ground.allied) : post.army;
    for (const other of posts)
      if (other !== post && other.ground.territory === ground.territory) army = plus(army, other.army);
    const support = supportOf(army, this.#traits) * funded;
    const full = dialOf(army, this.#traits, support);
    const edge = weights.daring - strain - ground.foeBonus;
    let wins = 1;
    let dial = full;
    let spoils = 0;
    for (const foe of ground.foes) {
      const duel = odds.duel(mind.me, foe.faction);
      const theirs = odds.dial(foe);
      const chance = odds.chance(duel, dial - theirs + edge);
      const needed = theirs * weights.foeDial - duel.lead + ground.foeBonus + MARGIN;
      const bounty = (duel.slays + duel.isSlain) * TYPICAL_LEADER * weights.hoard * 2;
      // Cards are kept back from a battle that is all but lost.
      spoils += chance * (bounty + sizeOf(foe.army) * weights.spite) - chance * (1 - chance) * 2 * this.#arms;
      spoils -= duel.isSlain * TYPICAL_LEADER * weights.leader * Math.max(chance, 0.5);
      if (foe.faction === this.#truce && !this.layout.posts.some((held) => held.ground === ground))
        spoils -= BROKEN_WORD;
      wins *= chance;
      dial -= Math.max(0, Math.min(needed, dial * MOST_DIALED));
    }
    const left = full > 0 ? dial / full : 1;
    return { wins, left, support: support * (1 - left) * Math.min(1, 2 * wins), spoils };
  }

  #threat({ ground, army }: Post, purse: number): Threat {
    const mind = this.#mind;
    const spice = Math.max(0, Math.floor(purse));
    const halves = Math.round(2 * dialOf(army, this.#traits, spice));
    const known = this.#threats.get(ground) ?? kept(this.#threats, ground, []);
    known[halves] ??= mind.threats.against({ faction: mind.me, army, spice }, ground, this.survey.later);
    return known[halves];
  }

  /** The part of a prize that a guard of this strength can hope to enjoy. */
  #lasting(ground: Ground, strength: number): number {
    const mind = this.#mind;
    const plain = Math.round(strength / this.#traits.plain);
    const guard = { faction: mind.me, army: { plain, starred: 0 }, spice: NEXT_PURSE };
    const known = this.#safeties.get(ground) ?? kept(this.#safeties, ground, []);
    known[plain] ??= 1 - mind.threats.against(guard, ground, mind.table.stormOrder).risk;
    return 1 + mind.weights.lasting * (2 * known[plain] - 1);
  }
}

function isEmbattled({ ground, areAdvisors, hasWon }: Post): boolean {
  return ground.foes.length > 0 && !ground.inStorm && !areAdvisors && !hasWon;
}

export function isWanted({ prize, spice }: Ground): boolean {
  return prize > 0 || spice > 0;
}
