import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, type ForceKind, type Stack, type Troops, withCount } from '../../shared/forces.ts';
import { counters } from '../core/sheets.ts';
import { forcesRevived, revivableForces } from '../core/tanks.ts';
import type { Game } from '../kernel/game.ts';
import { type Handler, type Plugin, Query } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { Power } from '../kernel/powers.ts';
import { planPowers, plansRevealed } from '../phases/battle/phase.ts';
import { dialedFaction, fightersOf, opponentOf, sideDialing } from '../phases/battle/state.ts';
import { forceWorth } from '../phases/battle/strength.ts';

const revived = new Mark('starred-revived', 'turn');

/** Whether starred forces of this kind have their greater strength in the battle. */
export const keepsStrength = new Query<boolean, ForceKind>();

export interface Starred {
  faction: FactionId;
  kind: ForceKind;
  count: number;
  rule: string;
  /** A faction against which they are ordinary. */
  equalledBy?: FactionId;
}

export function starredCounters({ faction, kind, count }: Starred): Handler {
  return counters.add((_game, owned, id) => {
    if (id !== faction) return owned;
    const troops: Troops = { ordinary: (owned.ordinary ?? 0) - count };
    troops[kind] = count;
    return troops;
  });
}

/** Forces that count double in battle, and of which one a turn is revived (REV-2). */
export function starredForces(starred: Starred): Plugin & { power: Power } {
  const { faction, kind, rule, equalledBy } = starred;
  const power = new Power(`${faction}.${kind}`, {
    name: `the strength of its ${FORCE_KINDS[kind].many}`,
    rule,
    lasts: 'battle',
  });

  function countDouble(game: Game): boolean {
    const usual = !power.isCancelled(game) && dialedFaction(opponentOf(game, { faction })) !== equalledBy;
    return keepsStrength.ask(game, usual, kind);
  }

  function areFighting(game: Game): boolean {
    return (
      sideDialing(game, faction) !== undefined &&
      countDouble(game) &&
      fightersOf(game, faction).some((stack) => stack.kind === kind)
    );
  }

  const plugin: Plugin = [
    power.listedFor(faction),
    starredCounters(starred),
    forceWorth.add((game, worth, force) => (force.kind === kind && countDouble(game) ? 2 : worth)),
    planPowers.add((game) => (areFighting(game) ? [power.by(faction)] : undefined)),
    plansRevealed.add((game) => {
      if (areFighting(game)) game.log(rule, `The ${FORCE_KINDS[kind].many} of {faction} count double.`, { faction });
    }),
    revivableForces.add((game, dead, id) => {
      if (id !== faction) return dead;
      const isOther = ({ kind: other }: Stack): boolean => other !== kind;
      if (revived.isSet(game, faction)) return dead.filter(isOther);
      return dead.map((stack) => (isOther(stack) ? stack : withCount(stack, 1)));
    }),
    forcesRevived.add((game, group) => {
      if (group.some((stack) => stack.kind === kind)) revived.add(game, faction);
    }),
  ];
  return Object.assign(plugin, { power });
}
