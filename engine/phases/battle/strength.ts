import type { FactionId } from '../../../shared/factions.ts';
import { FORCE_KIND_IDS, type ForceKind, type Troops, troopsOf } from '../../../shared/forces.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, Survey } from '../../kernel/hooks.ts';
import { dialedFaction, fightersOf, sideFor } from './state.ts';

/** What one force adds to the dial. `supported` is null where spice can do nothing for it. */
export interface Strength {
  alone: number;
  supported: number | null;
}

export const forceWorth = new Query<number, { faction: FactionId; kind: ForceKind }>();
/** Whether a faction's forces count half unless spice supports them. */
export const needsSupport = new Query<boolean, FactionId>();

/** The last word on a kind of force, for one that spice support does not simply halve. */
export const forceStrength = new Query<Strength, ForceKind>();

/** Some forces of one kind that fight with the strength of another. */
export interface StandIn {
  kind: ForceKind;
  as: ForceKind;
  most: number;
}

export const standIns = new Survey<StandIn, FactionId>();

interface Unit extends Strength {
  kind: ForceKind;
  count: number;
}

function unitsOf(game: Game, faction: FactionId, less: Troops): Unit[] {
  const army = troopsOf(fightersOf(game, faction));
  const costly = needsSupport.ask(game, false, faction);
  const posing = standIns.gather(game, faction);
  const unitOf = (kind: ForceKind, as: ForceKind, count: number): Unit => {
    const worth = forceWorth.ask(game, 1, { faction, kind: as });
    const usual = costly ? { alone: worth / 2, supported: worth } : { alone: worth, supported: null };
    const { alone, supported } = forceStrength.ask(game, usual, as);
    return { kind, count, alone, supported };
  };
  const units: Unit[] = [];
  for (const kind of FORCE_KIND_IDS) {
    const held = (army[kind] ?? 0) - (less[kind] ?? 0);
    if (held <= 0) continue;
    const { as = kind, most = 0 } = posing.find((standIn) => standIn.kind === kind) ?? {};
    if (most > 0) units.push(unitOf(kind, as, Math.min(held, most)));
    if (held > most) units.push(unitOf(kind, kind, held - most));
  }
  return units;
}

/** All that decides what a combatant can dial. */
interface Muster {
  units: Unit[];
  /** The fixed share of its dial. */
  share: number;
  /** The most forces that it can support. */
  spice: number;
}

function musterOf(game: Game, faction: FactionId, spice: number, less: Troops = {}): Muster {
  const side = sideFor(game, faction);
  return { units: unitsOf(game, dialedFaction(side), less), share: side.share?.count ?? 0, spice };
}

/** Visits every way for a combatant to dial, any fixed share included (BAT-22). `used` is reused. */
function eachCommitment(
  { units, share, spice }: Muster,
  visit: (dial: number, support: number, used: Troops) => void,
): void {
  const used: Troops = {};
  function extend(index: number, dial: number, support: number): void {
    const unit = units[index];
    if (!unit) {
      visit(dial, support, used);
      return;
    }
    const before = used[unit.kind] ?? 0;
    for (let count = 0; count <= unit.count; count++) {
      used[unit.kind] = before + count;
      const most = unit.supported === null ? 0 : Math.min(count, spice - support);
      for (let paid = 0; paid <= most; paid++) {
        extend(index + 1, dial + paid * (unit.supported ?? 0) + (count - paid) * unit.alone, support + paid);
      }
    }
    used[unit.kind] = before;
  }
  extend(0, share, 0);
}

/** Each dial, with the amounts of support that can make it. Both rise. */
export type Dials = ReadonlyMap<number, readonly number[]>;

const MUSTERS_KEPT = 200;
/** Every form and check of a battle asks about the same two armies. */
const knownDials = new Map<string, Dials>();

/** The dials that a faction's army, `less` some forces, can set. */
export function dialsOf(game: Game, faction: FactionId, spice: number, less: Troops = {}): Dials {
  const muster = musterOf(game, faction, spice, less);
  let key = `${muster.share} ${spice}`;
  for (const { count, alone, supported } of muster.units) key += ` ${count}:${alone}:${supported}`;
  const known = knownDials.get(key);
  if (known) return known;
  const dials = dialsFrom(muster);
  if (knownDials.size >= MUSTERS_KEPT) knownDials.clear();
  knownDials.set(key, dials);
  return dials;
}

function dialsFrom(muster: Muster): Dials {
  // Indexed by half steps, with one bit for each amount of support.
  const supports: number[] = [];
  eachCommitment(muster, (dial, support) => {
    supports[dial * 2] = (supports[dial * 2] ?? 0) | (1 << support);
  });
  const dials = new Map<number, number[]>();
  supports.forEach((bits, halves) => {
    const amounts: number[] = [];
    for (let support = 0; bits >> support > 0; support++) if ((bits >> support) & 1) amounts.push(support);
    dials.set(halves / 2, amounts);
  });
  return dials;
}

/** Every set of a side's army that makes exactly this dial with exactly this support (BAT-23). */
export function setsMaking(game: Game, faction: FactionId, plan: { dial: number; support: number }): Troops[] {
  const sets = new Map<string, Troops>();
  eachCommitment(musterOf(game, faction, plan.support), (dial, support, used) => {
    if (dial === plan.dial && support === plan.support) sets.set(JSON.stringify(used), { ...used });
  });
  return [...sets.values()];
}
