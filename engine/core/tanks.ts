import type { FactionId } from '../../shared/factions.ts';
import { RESERVES, type Stack, starredFirst, TANKS, troopsOf } from '../../shared/forces.ts';
import type { Refusal } from '../../shared/forms.ts';
import { LEADERS, type LeaderId } from '../../shared/leaders.ts';
import { type Form, firstOf } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import { Guard, Query, Survey, Trigger } from '../kernel/hooks.ts';
import type { LeaderState } from '../kernel/state.ts';
import { forcesAt, transferForces } from './forces.ts';
import { ownLeaders, reviveLeader } from './leaders.ts';

/** A dead leader, or anything else that is revived as one. */
export interface Fallen {
  id: string;
  name: string;
  price: number;
  deaths: number;
  revive(rule: string): void;
  refusal?(): Refusal | undefined;
}

/** Which of a faction's dead forces could come back now, by any means. */
export const revivableForces = new Query<Stack[], FactionId>();
export const leaderRevivalGuard = new Guard<{ faction: FactionId; leader: LeaderId }>();
/** What a leader's revival costs before any discount. It starts at the leader's strength. */
export const leaderPrice = new Query<number, LeaderId>();
/** May forbid a faction to revive. A power that overrides a ban does not ask. */
export const revivalBan = new Guard<FactionId>();
export const otherFallen = new Survey<Fallen, FactionId>();
export const forcesRevived = new Trigger<readonly Stack[]>();
/** Fires after `forcesRevived`, if spice was asked for any of the group. */
export const forcesBought = new Trigger<{ group: readonly Stack[]; paid: readonly Stack[] }>();

/** Starred forces come first, since a suggestion should take them. */
export function deadForces(game: Game, faction: FactionId): Stack[] {
  const dead = forcesAt(game, TANKS, faction);
  return revivableForces.ask(game, dead.length > 1 ? starredFirst(dead) : dead, faction);
}

/** As much of a group as can still come back, since a card played meanwhile may have revived some. */
export function stillDead(game: Game, faction: FactionId, group: readonly Stack[]): Stack[] {
  const dead = deadForces(game, faction);
  return group.flatMap(({ kind, count }) =>
    firstOf(
      dead.filter((stack) => stack.kind === kind),
      count,
    ),
  );
}

/** `paid` names those of the group that cost spice. The caller takes the payment. */
export function reviveForces(
  game: Game,
  faction: FactionId,
  group: readonly Stack[],
  rule: string,
  paid: readonly Stack[] = [],
): void {
  game.log(rule, '{faction} revives {forces}.', { faction, forces: troopsOf(group) });
  transferForces(game, group, RESERVES);
  forcesRevived.fire(game, group);
  if (paid.length > 0) forcesBought.fire(game, { group, paid });
}

/** A dead leader, as this faction would revive it. */
export function asFallen(game: Game, faction: FactionId, { id, deaths }: LeaderState): Fallen {
  return {
    id,
    name: LEADERS[id].name,
    price: leaderPrice.ask(game, LEADERS[id].strength, id),
    deaths,
    refusal: () => leaderRevivalGuard.check(game, { faction, leader: id }),
    revive(rule: string): void {
      reviveLeader(game, id, faction);
      game.reveal(null, rule, '{faction} revives {leader}.', { faction, leader: id });
    },
  };
}

export function fallenOf(game: Game, faction: FactionId): Fallen[] {
  const leaders = ownLeaders(game, faction)
    .filter((leader) => !leader.alive)
    .map((leader) => asFallen(game, faction, leader));
  return [...leaders, ...otherFallen.gather(game, faction)];
}

/** What a free revival of one leader or of some forces brings back. */
export type FreeRevival = Fallen | Stack[];

export function canReviveFreely(game: Game, faction: FactionId): boolean {
  return deadForces(game, faction).length > 0 || fallenOf(game, faction).some((fallen) => !fallen.refusal?.());
}

/** Asks for one dead leader, whether or not REV-5 would allow it, or for up to `most` forces. */
export function freeRevivalFields(form: Form, game: Game, faction: FactionId, most: number): FreeRevival | undefined {
  const stacks = deadForces(game, faction);
  const items: (Fallen | string)[] = [...(stacks.length > 0 ? ['forces'] : []), ...fallenOf(game, faction)];
  form.confirm('Revive');
  const choice = form.one({
    name: 'revive',
    label: 'Bring back',
    items,
    text: (item) => (typeof item === 'string' ? `Up to ${most} forces` : item.name),
    refuse: (item) => (typeof item === 'string' ? undefined : item.refusal?.()),
  });
  if (typeof choice !== 'string') return choice;
  return form.forces({ name: 'forces', label: 'Forces', stacks, min: 1, max: most, preset: most });
}

export function reviveFreely(game: Game, faction: FactionId, revival: FreeRevival, rule: string): void {
  if (Array.isArray(revival)) reviveForces(game, faction, revival, rule);
  else revival.revive(rule);
}
