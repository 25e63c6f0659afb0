import type { FactionId } from '../../../shared/factions.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import type { Heir, Holds } from '../know.ts';
import type { Ground, Survey } from './ground.ts';
import { prospects } from './might.ts';
import type { Strategist } from './strategist.ts';
import { NO_THREAT, type Threat } from './threats.ts';
import { horizon } from './worth.ts';

/** How the seat's own forces stand in a stronghold. */
export interface Claim {
  /** The chances that it holds the place at the end of the turn, and that the enemy there does. */
  own: number;
  foe: number;
  /** From those who have yet to move. */
  threat: Threat;
}

/** How a stronghold stands if the seat stays out. */
interface Standing {
  holders: Map<FactionId, number>;
  threat: Threat;
}

interface Side {
  members: FactionId[];
  /** Those of them that have yet to move. */
  movers: FactionId[];
  isOwn: boolean;
  needed: number;
  /** Its chance in each stronghold if the seat stays out. */
  chances: number[];
  /** How many strongholds would win if both members stood in them. */
  union: number | undefined;
}

/** How much the board says of the last turn's end: on that turn, and on the one before. */
const TELLING = [1, 0.25];
/** Prospects below this part of the average make it no bolder. */
const POOREST = 0.25;
/** A winner may have dialed every force. */
const SURVIVES = 0.9;

/** The chance of each number of strongholds, built up one chance at a time. */
class Tally {
  readonly #chances = new Float64Array(16);
  #most = 0;

  reset(): void {
    this.#chances[0] = 1;
    this.#most = 0;
  }

  add(chance: number): void {
    if (chance === 0) return;
    const chances = this.#chances;
    chances[++this.#most] = 0;
    for (let held = this.#most; held > 0; held--)
      chances[held] = (chances[held] ?? 0) * (1 - chance) + (chances[held - 1] ?? 0) * chance;
    chances[0] = (chances[0] ?? 0) * (1 - chance);
  }

  atLeast(count: number): number {
    let chance = 0;
    for (let held = Math.max(0, count); held <= this.#most; held++) chance += this.#chances[held] ?? 0;
    return chance;
  }
}

const tally = new Tally();

/** Who may win this turn, and what that is worth to the seat. */
export class Race {
  readonly grounds: readonly Ground[];
  readonly #mind: Strategist;
  readonly #standings: Standing[];
  readonly #sides: Side[];
  readonly #win: number;
  readonly #heirs: Heir[];
  readonly #proxy: FactionId | undefined;

  constructor(mind: Strategist, survey: Survey) {
    const { table, talents } = mind;
    this.#mind = mind;
    this.grounds = mind.board.strongholds.map(({ spaces }) => survey.at(spaces[0] ?? ''));
    this.#standings = this.grounds.map((ground) => standingOf(mind, ground, survey.later));
    const unions = talents.schemes ? mind.consult((reads) => reads.union?.(mind)) : [];
    this.#sides = table.factions
      .filter(({ id, ally }) => !ally || id < ally)
      .map(({ id, ally, victory }) => {
        const members = ally ? [id, ally] : [id];
        return {
          members,
          movers: members.filter((member) => survey.later.includes(member)),
          isOwn: members.includes(mind.me),
          union: ally ? unions.find(({ faction }) => members.includes(faction))?.needed : undefined,
          needed: members.reduce(
            (left, member) => left - (mind.faction(member)?.extraStrongholds ?? 0),
            victory.needed,
          ),
          chances: this.#standings.map(({ holders }) =>
            members.reduce((sum, member) => sum + (holders.get(member) ?? 0), 0),
          ),
        };
      });
    const { win, gamble } = mind.weights;
    this.#win = gamble === 0 ? win : win / Math.max(POOREST, prospects(mind)) ** gamble;
    const heirs = talents.schemes ? mind.consult((reads) => reads.heir?.(mind)) : [];
    this.#heirs = heirs.some(({ faction }) => mind.isFriend(faction)) ? heirs.sort((a, b) => a.rank - b.rank) : [];
    [this.#proxy] = talents.schemes ? mind.consult((reads) => reads.proxy?.(mind)) : [];
  }

  ending(winners: readonly FactionId[]): number {
    const mind = this.#mind;
    return winners.includes(mind.me) ? this.#win / winners.length / horizon(mind) : 0;
  }

  /** `claims` has one for each stronghold that the seat stands in. */
  worth(claims: readonly (Claim | undefined)[]): number {
    const mind = this.#mind;
    const { weights } = mind;
    const left = horizon(mind);
    const prize = mind.ally ? this.#win / 2 : this.#win;
    let worth = 0;
    let goesOn = 1;
    for (const side of this.#sides) {
      const united = this.#united(side, claims);
      const exposure = this.#count(side, claims);
      const wins =
        Math.max(united, tally.atLeast(side.needed)) * (1 - exposure * (side.isOwn ? weights.alarm : weights.trust));
      if (this.#proxy && side.members.includes(this.#proxy)) worth += wins * this.#win;
      else if (side.isOwn) worth += wins * prize;
      worth += (tally.atLeast(side.needed - 1) - wins) * (side.isOwn ? weights.nearWin : -weights.rivalNearWin) * left;
      goesOn -= wins;
    }
    return (worth + goesOn * (weights.stake * left + prize * this.#inheritance(claims))) / left;
  }

  /** The chance that a side wins by the strongholds that its members share. */
  #united({ union, isOwn, members, chances }: Side, claims: readonly (Claim | undefined)[]): number {
    if (union === undefined) return 0;
    tally.reset();
    this.grounds.forEach(({ allied, foes }, index) => {
      const claim = claims[index];
      if (isOwn) tally.add(allied && claim ? claim.own : 0);
      else if (members.every((id) => foes.some(({ faction }) => faction === id)))
        tally.add((chances[index] ?? 0) * (claim?.foe ?? 1));
    });
    return tally.atLeast(union);
  }

  /** Tallies a side's strongholds, and returns the chance that the weakest would fall if all went for it. */
  #count({ isOwn, movers, chances }: Side, claims: readonly (Claim | undefined)[]): number {
    let exposure = 0;
    let easiest = 0;
    let next = 0;
    tally.reset();
    for (let index = 0; index < chances.length; index++) {
      const claim = claims[index];
      const alone = chances[index] ?? 0;
      const chance = claim ? (isOwn ? claim.own : alone * claim.foe) : alone;
      const threat = claim?.threat ?? this.#standings[index]?.threat ?? NO_THREAT;
      tally.add(chance);
      if (chance > 0) exposure = Math.max(exposure, threat.exposure);
      else if (movers.length > 0) {
        let take = 0;
        for (const { faction, chance } of threat.takes) if (chance > take && movers.includes(faction)) take = chance;
        next = Math.max(next, Math.min(take, easiest));
        easiest = Math.max(take, easiest);
      }
    }
    const { surge, secondSurge } = this.#mind.weights;
    tally.add(easiest * surge);
    tally.add(next * surge * (movers.length > 1 ? 1 : secondSurge));
    return exposure;
  }

  /** The chance that the seat's side wins because nobody else has by the last turn. */
  #inheritance(claims: readonly (Claim | undefined)[]): number {
    if (this.#heirs.length === 0) return 0;
    const mind = this.#mind;
    const holds: Holds = (faction, stronghold) => {
      const index = this.grounds.findIndex(({ territory }) => territory.id === stronghold);
      const claim = claims[index];
      if (faction === mind.me) return claim?.own ?? 0;
      return (this.#standings[index]?.holders.get(faction) ?? 0) * (claim && !mind.isFriend(faction) ? claim.foe : 1);
    };
    let [share, unclaimed] = [0, 1];
    const telling = TELLING[LAST_TURN - mind.table.turn] ?? 0;
    for (const { faction, chance, usual } of this.#heirs) {
      const claimed = unclaimed * (telling > 0 ? usual + telling * (chance(holds) - usual) : usual);
      if (mind.isFriend(faction)) share += claimed;
      unclaimed -= claimed;
    }
    return share * mind.weights.quiet ** (LAST_TURN - mind.table.turn);
  }
}

function standingOf(mind: Strategist, ground: Ground, later: readonly FactionId[]): Standing {
  const { foes, allied, inStorm } = ground;
  const { ally } = mind;
  const [first = null, ...others] =
    allied && ally ? [...foes, { faction: ally, army: allied, spice: mind.purse(ally) }] : foes;
  const second = first && others.find(({ faction }) => faction !== mind.faction(first.faction)?.ally);
  const holders = new Map<FactionId, number>();
  if (!first || !second) {
    const threat = inStorm ? NO_THREAT : mind.threats.against(first, ground, later);
    return { holders: first ? holders.set(first.faction, 1 - threat.risk) : holders, threat };
  }
  const chance = mind.odds.beats(first, second);
  if (!inStorm) holders.set(first.faction, chance * SURVIVES).set(second.faction, (1 - chance) * SURVIVES);
  return { holders, threat: NO_THREAT };
}
