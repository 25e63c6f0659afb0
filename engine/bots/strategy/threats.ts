import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KINDS, isReserve, withCount } from '../../../shared/forces.ts';
import { type Army, armyOf, detach, NO_ARMY, plus, sizeOf } from './armies.ts';
import { approachesOf, type Ground, isCity, rangeOf } from './ground.ts';
import { kept } from './kept.ts';
import type { Host } from './odds.ts';
import type { Strategist } from './strategist.ts';

interface Take {
  faction: FactionId;
  chance: number;
}

/** What some factions could do to the holder of a place. */
export interface Threat {
  /** The chances that it falls: as they usually play, and if all of them try. */
  risk: number;
  exposure: number;
  /** Each one's chance if it tries. */
  takes: readonly Take[];
}

export const NO_THREAT: Threat = { risk: 0, exposure: 0, takes: [] };

/** The spice kept for each force's support by one who ships to attack. */
export const SUPPORT_KEPT = 0.7;
/** The part of a stronghold's guard that would march out. */
const SALLY = 0.7;

interface Camp {
  place: string;
  army: Army;
}

/** What each faction could bring against a place in one shipment and one move. */
export class Threats {
  readonly #mind: Strategist;
  readonly #shipments = new Map<FactionId, Host>();
  readonly #camps = new Map<FactionId, { camps: Camp[]; range: number }>();
  readonly #invaders = new Map<Ground, Map<FactionId, Host>>();

  constructor(mind: Strategist) {
    this.#mind = mind;
  }

  /** What a faction could ship to a stronghold, and still support. */
  shipment(faction: FactionId): Host {
    const known = this.#shipments.get(faction);
    if (known) return known;
    const mind = this.#mind;
    const ally = mind.faction(faction)?.ally;
    const { shipRate, needsSupport } = mind.traits(faction);
    const rate = Math.min(shipRate, ally ? mind.traits(ally).allyShipRate : shipRate);
    const purse = mind.purse(faction);
    const reserves = armyOf(mind.table.forces.filter((stack) => stack.faction === faction && isReserve(stack)));
    const each = rate + (needsSupport ? SUPPORT_KEPT : 0);
    const count = each === 0 ? sizeOf(reserves) : Math.min(sizeOf(reserves), Math.ceil(purse / each));
    const host = { faction, army: detach(reserves, count, true), spice: Math.max(0, purse - count * rate) };
    this.#shipments.set(faction, host);
    return host;
  }

  /** `holder` is null for an empty place. */
  against(holder: Host | null, ground: Ground, attackers: readonly FactionId[]): Threat {
    const mind = this.#mind;
    const ally = holder && mind.faction(holder.faction)?.ally;
    const takes: Take[] = [];
    const invaders = this.#invaders.get(ground) ?? kept(this.#invaders, ground, new Map<FactionId, Host>());
    let unmolested = 1;
    let unbeaten = 1;
    for (const id of attackers) {
      if (id === holder?.faction || id === ally) continue;
      const invader = invaders.get(id) ?? kept(invaders, id, this.#invader(id, ground));
      if (sizeOf(invader.army) === 0) continue;
      const chance = holder ? mind.odds.beats(invader, holder) : 1;
      takes.push({ faction: id, chance });
      unmolested *= 1 - mind.weights.appetite * chance * chance;
      unbeaten *= 1 - chance;
    }
    return { risk: 1 - unmolested, exposure: 1 - unbeaten, takes };
  }

  #invader(faction: FactionId, ground: Ground): Host {
    const mind = this.#mind;
    const { army, spice } = this.shipment(faction);
    const { camps, range } = this.#campsOf(faction);
    const distances = approachesOf(mind.board)[mind.board.strongholds.indexOf(ground.territory)];
    const isNear = ({ place }: Camp): boolean => place !== ground.id && (distances?.get(place) ?? range + 1) <= range;
    const marching = camps.find(isNear);
    const flown = mind.traits(faction).crossShips ? camps.find((camp) => camp !== marching)?.army : undefined;
    const shipped = flown && sizeOf(flown) > sizeOf(army) ? flown : army;
    return { faction, army: plus(shipped, marching?.army ?? NO_ARMY), spice };
  }

  /** Its groups that are free to move, the largest first, and how far they go. */
  #campsOf(faction: FactionId): { camps: Camp[]; range: number } {
    const known = this.#camps.get(faction);
    if (known) return known;
    const mind = this.#mind;
    const camps: Camp[] = [];
    let flies = false;
    for (const stack of mind.table.forces) {
      const space = stack.faction === faction ? mind.board.findSpace(stack.place) : undefined;
      if (!space) continue;
      flies ||= isCity(space.territory) && FORCE_KINDS[stack.kind].occupies;
      if (space.sector === mind.table.storm) continue;
      const count = space.territory.terrain === 'stronghold' ? Math.floor(stack.count * SALLY) : stack.count;
      const army = armyOf([withCount(stack, count)]);
      const camp = camps.find(({ place }) => place === space.id);
      if (camp) camp.army = plus(camp.army, army);
      else camps.push({ place: space.id, army });
    }
    const found = {
      camps: camps.sort((a, b) => sizeOf(b.army) - sizeOf(a.army)),
      range: rangeOf(mind, flies, faction),
    };
    this.#camps.set(faction, found);
    return found;
  }
}
