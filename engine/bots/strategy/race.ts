import type { FactionId } from '../../../shared/factions.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import type { Holds, Reads } from '../know.ts';
import type { Ground, Survey } from './ground.ts';
import type { Host } from './odds.ts';
import type { Strategist } from './strategist.ts';
import { horizon } from './worth.ts';

/** How the seat's own forces stand in a stronghold. */
export interface Claim {
  /** The chances that it holds the place at the end of the turn, and that the enemy there does. */
  own: number;
  foe: number;
  /** The chance that it would fall if those who have yet to move went for it. */
  exposure: number;
}

interface Side {
  members: FactionId[];
  needed: number;
  /** Its chance in each stronghold, and how exposed it is there, if the seat stays out. */
  chances: number[];
  exposures: number[];
  /** The chances of strongholds that its members may still go for. */
  surges: number[];
}

type Heir = NonNullable<ReturnType<NonNullable<Reads['heir']>>>;

/** The chance that a turn ends with no winner, as one who waits for the last reckons it. */
const QUIET_TURN = 0.7;
const SECOND_SURGE = 0.3;
/** A winner may have dialed every force. */
const SURVIVES = 0.9;

const tally = new Float64Array(16);

/** Who may win this turn, and what that is worth to the seat. */
export class Race {
  readonly grounds: readonly Ground[];
  readonly #mind: Strategist;
  readonly #later: readonly FactionId[];
  readonly #sides: Side[];
  readonly #holders: Map<FactionId, number>[];
  readonly #heirs: Heir[];
  readonly #proxy: FactionId | undefined;
  readonly #win: number;
  readonly #stake: number;
  readonly #urgency: number;

  constructor(mind: Strategist, survey: Survey) {
    const { table, weights, talents } = mind;
    this.#mind = mind;
    this.#later = survey.later;
    this.grounds = mind.board.strongholds.map(({ spaces }) => survey.at(spaces[0] ?? ''));
    this.#holders = this.grounds.map((ground) => this.#holdersOf(ground));
    this.#sides = table.factions
      .filter(({ id, ally }) => !ally || id < ally)
      .map(({ id, ally, victory }) => this.#sideOf(ally ? [id, ally] : [id], victory.needed));
    this.#heirs = talents.schemes ? mind.consult((reads) => reads.heir?.(mind)).sort((a, b) => a.rank - b.rank) : [];
    [this.#proxy] = talents.schemes ? mind.consult((reads) => reads.proxy?.(mind)) : [];
    this.#win = mind.ally ? weights.win / 2 : weights.win;
    this.#stake = weights.stake * horizon(mind);
    this.#urgency = 1 / horizon(mind);
  }

  /** The chances that one of these factions takes a stronghold from a host: as they usually play, and if all try. */
  threat(host: Host, attackers: readonly FactionId[] = this.#later): { risk: number; exposure: number } {
    const mind = this.#mind;
    const ally = mind.faction(host.faction)?.ally;
    let [unmolested, unbeaten] = [1, 1];
    for (const id of attackers) {
      if (id === host.faction || id === ally) continue;
      const invader = mind.odds.invader(id);
      if (invader.army.plain + invader.army.starred === 0) continue;
      const chance = mind.odds.beats(invader, host);
      unmolested *= 1 - mind.weights.appetite * chance * chance;
      unbeaten *= 1 - chance;
    }
    return { risk: 1 - unmolested, exposure: 1 - unbeaten };
  }

  /** `claims` has one for each stronghold that the seat stands in. */
  worth(claims: readonly (Claim | undefined)[]): number {
    const mind = this.#mind;
    const { weights } = mind;
    let worth = 0;
    let goesOn = 1;
    for (const side of this.#sides) {
      const isOwn = side.members.includes(mind.me);
      const { wins, isNear } = this.#prospects(side, isOwn, claims);
      if (this.#proxy && side.members.includes(this.#proxy)) worth += wins * weights.win;
      else if (isOwn) worth += wins * this.#win;
      worth += isNear * (isOwn ? weights.nearWin : -weights.rivalNearWin);
      goesOn -= wins;
    }
    return (worth + goesOn * (this.#stake + this.#inheritance(claims))) * this.#urgency;
  }

  #inheritance(claims: readonly (Claim | undefined)[]): number {
    const mind = this.#mind;
    if (!this.#heirs.some(({ faction }) => mind.isFriend(faction))) return 0;
    const holds: Holds = (faction, stronghold) => {
      const index = this.grounds.findIndex(({ territory }) => territory.id === stronghold);
      const claim = claims[index];
      if (faction === mind.me) return claim?.own ?? 0;
      return (this.#holders[index]?.get(faction) ?? 0) * (claim && !mind.isFriend(faction) ? claim.foe : 1);
    };
    let [share, unclaimed] = [0, 1];
    for (const { faction, chance } of this.#heirs) {
      const claimed = unclaimed * chance(holds);
      if (mind.isFriend(faction)) share += claimed;
      unclaimed -= claimed;
    }
    return share * this.#win * QUIET_TURN ** (LAST_TURN - mind.table.turn);
  }

  #prospects(side: Side, isOwn: boolean, claims: readonly (Claim | undefined)[]): { wins: number; isNear: number } {
    const { needed, chances, exposures, surges } = side;
    tally.fill(0)[0] = 1;
    let count = 0;
    let exposure = 0;
    for (let index = 0; index < chances.length + surges.length; index++) {
      const claim = claims[index];
      const alone = chances[index] ?? surges[index - chances.length] ?? 0;
      const chance = claim ? (isOwn ? claim.own : alone * claim.foe) : alone;
      if (chance === 0) continue;
      exposure = Math.max(exposure, claim ? (isOwn ? claim.exposure : 0) : (exposures[index] ?? 0));
      count += 1;
      for (let held = count; held >= 0; held--)
        tally[held] = (tally[held] ?? 0) * (1 - chance) + (held > 0 ? (tally[held - 1] ?? 0) * chance : 0);
    }
    let wins = 0;
    for (let held = Math.max(0, needed); held <= count; held++) wins += tally[held] ?? 0;
    const { alarm, trust } = this.#mind.weights;
    const unblocked = wins * (1 - exposure * (isOwn ? alarm : trust));
    return { wins: unblocked, isNear: (needed > 0 ? (tally[needed - 1] ?? 0) : 0) + wins - unblocked };
  }

  #hostsIn({ foes, allied }: Ground): Host[] {
    const { ally } = this.#mind;
    return allied && ally ? [...foes, { faction: ally, army: allied, spice: this.#mind.purse(ally) }] : foes;
  }

  #holdersOf(ground: Ground): Map<FactionId, number> {
    const mind = this.#mind;
    const [first, ...others] = this.#hostsIn(ground);
    if (!first) return new Map();
    const second = others.find(({ faction }) => faction !== mind.faction(first.faction)?.ally);
    if (!second) return new Map([[first.faction, ground.inStorm ? 1 : 1 - this.threat(first).risk]]);
    if (ground.inStorm) return new Map();
    const chance = mind.odds.beats(first, second);
    return new Map([
      [first.faction, chance * SURVIVES],
      [second.faction, (1 - chance) * SURVIVES],
    ]);
  }

  #sideOf(members: FactionId[], needed: number): Side {
    const mind = this.#mind;
    const { surge } = mind.weights;
    const movers = members.filter((id) => this.#later.includes(id));
    return {
      members,
      needed: members.reduce((left, id) => left - (mind.faction(id)?.extraStrongholds ?? 0), needed),
      chances: this.#holders.map((holders) => members.reduce((sum, id) => sum + (holders.get(id) ?? 0), 0)),
      exposures: this.grounds.map((ground) => {
        const [host, other] = this.#hostsIn(ground);
        return host && !other && !ground.inStorm && members.includes(host.faction) ? this.threat(host).exposure : 0;
      }),
      surges: movers.length > 0 ? [surge, movers.length > 1 ? surge : surge * SECOND_SURGE] : [],
    };
  }
}
