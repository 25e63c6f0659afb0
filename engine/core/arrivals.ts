import type { Space, SpaceId, Territory } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, type ForceKind, type PlaceId, type Stack } from '../../shared/forces.ts';
import type { Refusal } from '../../shared/forms.ts';
import { isWorldId } from '../../shared/worlds.ts';
import type { Game } from '../kernel/game.ts';
import { Guard, Query, refuse, Trigger } from '../kernel/hooks.ts';
import { forcesIn, transferForces } from './forces.ts';
import { inStorm, isFullFor, sharesWithAlly } from './occupancy.ts';
import { worldEntryGuard } from './worlds.ts';

/**
 * An escort is a free force that follows another faction's shipment. A raid brings reserves as a shipment does, but
 * is not barred where shipments are. A deployment is neither a shipment nor a move, and goes through `deploy`.
 * A free entry takes forces into a site from around it, and is no move.
 */
export type Way = 'shipment' | 'move' | 'ride' | 'escort' | 'raid' | 'deployment' | 'free-entry';

export interface Entry {
  faction: FactionId;
  space: Space;
  way: Way;
  /** The kind of the forces as they set out. */
  kind: ForceKind;
  /** The space they leave, if they are on the board. */
  from?: PlaceId;
  bravesStorm?: boolean;
}

export interface Arrival {
  faction: FactionId;
  space: SpaceId;
  way: Way;
  offPlanet: boolean;
  /** The forces, as they stood before they came. */
  group: Stack[];
}

export interface Arrived extends Arrival {
  /** False for a mere change of sector. */
  entered: boolean;
  /** Whether the faction already had forces in the territory. */
  joined: boolean;
}

/** The kind that forces take where they arrive. */
export const arrivalKind = new Query<ForceKind, Entry>();

export const entryGuard = new Guard<Entry>();

/** The refusal for a territory that two other factions occupy. It starts as a stronghold's. */
export const fullRefusal = new Query<Refusal, Territory>();
/** Fires once the forces are placed. In the order of SHP-6, losses go at 1, reactions at 2 and escorts at 5. */
export const arrived = new Trigger<Arrived>();
/** Fires in place of `arrived` for a deployment on Arrakis, for the few rules that answer any entry (CAL-15, CAL-16). */
export const deployed = new Trigger<{ faction: FactionId; territory: Territory }>();

/** Whether a faction and its ally are spared the ban on sharing this territory, though they do not stand as one. */
export const mayLinger = new Query<boolean, { faction: FactionId; territory: Territory }>();

export const ALLY_BARS = refuse('ALL-6', 'Your ally has forces there.');
const STORM_BARS = refuse('STO-9', 'That space is in the storm.');

/** Whether a faction's ally has forces here, and the two do not stand as one. */
export function meetsAlly(game: Game, faction: FactionId, territory: Territory): boolean {
  const ally = game.allyOf(faction);
  if (!ally || territory.terrain === 'polar' || sharesWithAlly.ask(game, false, faction)) return false;
  return forcesIn(game, territory, ally).length > 0;
}

/** Whether ALL-6 keeps a faction from staying here. */
export function holdsAlly(game: Game, faction: FactionId, territory: Territory): boolean {
  return meetsAlly(game, faction, territory) && !mayLinger.ask(game, false, { faction, territory });
}

/** Why forces may not end a shipment, move or ride in this space. */
export function entryRefusal(game: Game, entry: Entry): Refusal | undefined {
  const { faction, space, way, kind } = entry;
  if (inStorm(game, space) && !entry.bravesStorm) return STORM_BARS;
  if (isFullFor(game, faction, space.territory) && FORCE_KINDS[arrivalKind.ask(game, kind, entry)].occupies) {
    const usual = refuse(way === 'move' ? 'MOV-5' : 'SHP-4', 'Two other factions already occupy that stronghold.');
    return fullRefusal.ask(game, usual, space.territory);
  }
  if (way !== 'shipment' && holdsAlly(game, faction, space.territory)) return ALLY_BARS;
  return entryGuard.check(game, entry);
}

/** Puts forces in a space, and lets the table react. */
export function arrive(game: Game, arrival: Arrival): void {
  const { faction, way, offPlanet, group } = arrival;
  const space = game.board.space(arrival.space);
  // The kinds are settled before any piece moves, since they depend on what is already there.
  const kinds = new Map(
    group.map(({ kind, place }) => [kind, arrivalKind.ask(game, kind, { faction, space, way, kind, from: place })]),
  );
  const before = forcesIn(game, space.territory, faction).length > 0;
  transferForces(game, group, ({ kind }) => ({ place: space.id, kind: kinds.get(kind) ?? kind }));
  // A shipment may bring no forces at all, and is still an entry.
  const entered = offPlanet || group.some(({ place }) => !space.territory.spaces.includes(place));
  arrived.fire(game, { faction, space: arrival.space, way, offPlanet, group, entered, joined: before });
}

/** Why a faction may not deploy reserves to this space or Homeworld (CAL-11, CAL-13). */
export function deploymentRefusal(game: Game, faction: FactionId, place: PlaceId): Refusal | undefined {
  if (!isWorldId(place)) {
    return entryRefusal(game, { faction, space: game.board.space(place), way: 'deployment', kind: 'ordinary' });
  }
  return worldEntryGuard.check(game, { faction, world: place });
}

/** Puts reserves in a space or on a Homeworld. Nothing that needs a shipment or a move reacts. */
export function deploy(game: Game, faction: FactionId, group: readonly Stack[], place: PlaceId): void {
  transferForces(game, group, place);
  const territory = game.board.findSpace(place)?.territory;
  if (territory) deployed.fire(game, { faction, territory });
}
