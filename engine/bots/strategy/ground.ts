import {
  type Board,
  CITIES,
  isEnclosed,
  ORNITHOPTER_RANGE,
  SECTORS,
  STRONGHOLD_INCOME,
  type Territory,
} from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KINDS, type Stack } from '../../../shared/forces.ts';
import { reach } from '../../core/reach.ts';
import { type Army, armyOf, plus, sizeOf } from './armies.ts';
import { kept } from './kept.ts';
import type { Host } from './odds.ts';
import type { Strategist } from './strategist.ts';

/** A space or a Homeworld, as it would be without the seat's own forces. */
export interface Ground {
  id: string;
  territory: Territory;
  sector: number | null;
  /** The enemies that would fight there, the strongest first, with what they may yet bring. */
  foes: Host[];
  /** What the place adds to their total. */
  foeBonus: number;
  /** The ally's fighters, and whether any forces of the ally bar the seat from staying. */
  allied: Army | null;
  isBarred: boolean;
  /** Whether any other faction has forces there, so that advisors stay advisors. */
  isShared: boolean;
  inStorm: boolean;
  /** Whether the storm can harm forces there. */
  isOpen: boolean;
  spice: number;
  /** The worth of holding it at the end of the turn, besides its spice and its place in the race. */
  prize: number;
  /** The chance that a worm comes before the next move. */
  worm: number;
}

const WORM_CHANCE = 0.27;
/** The chances that the storm moves at least 1 to 6 sectors. */
const STORM_REACH = [1, 0.92, 0.78, 0.58, 0.33, 0.14];

const approaches = new WeakMap<Board, ReadonlyMap<string, number>[]>();

export function isCity({ id }: Territory): boolean {
  return CITIES.includes(id);
}

export function rangeOf(mind: Strategist, flies: boolean, faction: FactionId = mind.me): number {
  return flies ? ORNITHOPTER_RANGE : mind.traits(faction).range;
}

/** For each of a board's strongholds, the borders between it and the spaces near it. */
export function approachesOf(board: Board): ReadonlyMap<string, number>[] {
  const known = approaches.get(board);
  if (known) return known;
  const found = board.strongholds.map(({ spaces }) => reach(board, spaces[0] ?? '', ORNITHOPTER_RANGE, null));
  approaches.set(board, found);
  return found;
}

/** The chance that the next storm strikes a sector, given its distance if that is known. */
export function stormChance(storm: number | null, sector: number | null, distance: number | undefined): number {
  if (storm === null || sector === null) return 0;
  const away = (sector - storm + SECTORS) % SECTORS;
  if (away === 0) return 0;
  return distance === undefined ? (STORM_REACH[away - 1] ?? 0) : Number(away <= distance);
}

/** The factions that will still ship and move this turn, other than the seat. */
export function yetToMove(mind: Strategist): FactionId[] {
  const { phase, stormOrder } = mind.table;
  const others = stormOrder.filter((id) => id !== mind.me);
  if (mind.isSettled || phase === 'battle' || phase === 'collection' || phase === 'mentat') return [];
  const kind = mind.seat.decision?.kind;
  if (kind !== 'shipment.ship' && kind !== 'shipment.move') return others;
  if (mind.traits().movesLast) return [];
  return others.filter((id) => mind.traits(id).movesLast || stormOrder.indexOf(id) > stormOrder.indexOf(mind.me));
}

/** Reads places for one seat, each once. */
export class Survey {
  readonly later: readonly FactionId[];
  readonly #mind: Strategist;
  readonly #grounds = new Map<string, Ground>();
  readonly #others = new Map<Territory, Stack[]>();
  readonly #spice: ReadonlyMap<string, number>;

  constructor(mind: Strategist) {
    this.#mind = mind;
    this.later = yetToMove(mind);
    this.#spice = new Map(Object.entries(mind.table.spice));
    for (const stack of mind.table.forces) {
      const territory = stack.faction !== mind.me && this.territoryOf(stack.place);
      if (territory) (this.#others.get(territory) ?? kept(this.#others, territory, [])).push(stack);
    }
  }

  /** Undefined for the reserves and the Tanks. */
  territoryOf(place: string): Territory | undefined {
    const { board } = this.#mind;
    return board.findSpace(place)?.territory ?? board.findTerritory(place);
  }

  /** Whether two other factions keep the seat out. */
  isFull(territory: Territory): boolean {
    const { foes, allied } = this.at(territory.spaces[0] ?? '');
    return isEnclosed(territory) && foes.length + (allied && !this.#mind.shares(this.#mind.me) ? 1 : 0) > 1;
  }

  at(id: string): Ground {
    return this.#grounds.get(id) ?? kept(this.#grounds, id, this.#read(id));
  }

  #read(id: string): Ground {
    const mind = this.#mind;
    const { table, weights } = mind;
    const space = mind.board.findSpace(id);
    const territory = space?.territory ?? mind.board.territory(id);
    const sector = space?.sector ?? null;
    let wormPiles = 0;
    for (const blow of table.decks.lastBlows) if (blow && territory.spaces.includes(blow)) wormPiles += 1;
    const ground: Ground = {
      id,
      territory,
      sector,
      foes: [],
      foeBonus: 0,
      allied: null,
      isBarred: false,
      isShared: false,
      inStorm: sector !== null && sector === table.storm,
      isOpen: territory.terrain === 'sand' && !territory.behindShieldWall,
      spice: this.#spice.get(id) ?? 0,
      prize: 0,
      worm: wormPiles * WORM_CHANCE,
    };
    if (territory.terrain === 'stronghold') {
      const income = table.rules === 'advanced' ? (STRONGHOLD_INCOME[territory.id] ?? 0) : 0;
      ground.prize = weights.stronghold + income * weights.income;
    }
    const others = territory.terrain === 'polar' ? undefined : this.#others.get(territory);
    if (others) this.#readForces(ground, others);
    for (const read of mind.lore.groundReads) read(mind, ground);
    return ground;
  }

  #readForces(ground: Ground, others: readonly Stack[]): void {
    const mind = this.#mind;
    const { ally } = mind;
    const fighters = others.filter(({ kind }) => FORCE_KINDS[kind].occupies);
    const allied = armyOf(fighters.filter(({ faction }) => faction === ally));
    ground.foes = this.#hostsOf(
      fighters.filter(({ faction }) => faction !== ally),
      isEnclosed(ground.territory) && ground.sector !== mind.table.storm,
    );
    ground.allied = sizeOf(allied) > 0 ? allied : null;
    ground.isBarred = others.some(({ faction }) => faction === ally) && !mind.shares(mind.me);
    ground.isShared = true;
  }

  #hostsOf(stacks: readonly Stack[], mayGrow: boolean): Host[] {
    if (stacks.length === 0) return [];
    const mind = this.#mind;
    const { odds } = mind;
    return stacks
      .map(({ faction }) => faction)
      .filter((faction, index, all) => all.indexOf(faction) === index)
      .map((faction) => {
        const army = armyOf(stacks.filter((stack) => stack.faction === faction));
        const spice = mind.purse(faction);
        if (!mayGrow || !this.later.includes(faction)) return { faction, army, spice };
        const part = mind.weights.reinforcing;
        const relief = mind.threats.shipment(faction);
        const more = { plain: relief.army.plain * part, starred: relief.army.starred * part };
        return { faction, army: plus(army, more), spice: spice - (spice - relief.spice) * part };
      })
      .sort((a, b) => odds.dial(b) - odds.dial(a));
  }
}
