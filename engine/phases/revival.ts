import type { FactionId } from '../../shared/factions.ts';
import { countOf, type Stack, TANKS } from '../../shared/forces.ts';
import type { Refusal } from '../../shared/forms.ts';
import { forcesAt } from '../core/forces.ts';
import { ownLeaders } from '../core/leaders.ts';
import { pay } from '../core/payments.ts';
import { sheetOf } from '../core/sheets.ts';
import { spendable } from '../core/spice.ts';
import { deadForces, type Fallen, fallenOf, reviveForces } from '../core/tanks.ts';
import { defineDecision, isAsking } from '../kernel/decisions.ts';
import type { Form } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import { Guard, type Plugin, Query, refuse } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { offer } from '../kernel/offers.ts';
import { Point, plainStep } from '../kernel/steps.ts';

const LIMIT = 3;
export const FORCE_PRICE = 2;

const forcesTaken = new Mark('revived', 'phase');
const freeTaken = new Mark('revived-free', 'phase');
const leaderTaken = new Mark('revived-leader', 'phase');

export const freeRate = new Query<number, FactionId>();
/** May keep a faction to its free revivals. */
export const paidRevivalGuard = new Guard<FactionId>();
export const beforeRevivals = new Point('revival.before');

interface Request {
  group: Stack[];
  free: number;
  cost: number;
}

export function freeRateOf(game: Game, faction: FactionId): number {
  return freeRate.ask(game, sheetOf(game, faction).freeRevival, faction);
}

/** What REV-6 still allows a faction, within its means. */
function allowanceOf(game: Game, faction: FactionId): { free: number; most: number } {
  const rate = freeRateOf(game, faction);
  const room = Math.min(Math.max(LIMIT, rate) - forcesTaken.count(game, faction), countOf(deadForces(game, faction)));
  const free = Math.max(0, Math.min(room, rate - freeTaken.count(game, faction)));
  const paid = paidRevivalGuard.check(game, faction) ? 0 : spendable(game, faction, 'revival') / FORCE_PRICE;
  return { free, most: Math.min(room, free + Math.floor(paid)) };
}

function requestFields(form: Form, game: Game, faction: FactionId, min: number): Request | undefined {
  const { free, most } = allowanceOf(game, faction);
  form.note(paidRevivalGuard.check(game, faction)?.reason ?? `${free} free, then ${FORCE_PRICE} spice each.`);
  const stacks = deadForces(game, faction);
  const preset = Math.max(min, free);
  const group = form.forces({ name: 'forces', label: 'Forces to revive', stacks, min, max: most, preset });
  if (!group) return undefined;
  const cost = Math.max(0, countOf(group) - free) * FORCE_PRICE;
  form.cost(cost);
  return { group, free: Math.min(free, countOf(group)), cost };
}

function grant(game: Game, faction: FactionId, request: Request | null): void {
  if (!request?.group.length) return;
  forcesTaken.add(game, faction, countOf(request.group));
  freeTaken.add(game, faction, request.free);
  reviveForces(game, faction, request.group, 'REV-1');
  pay(game, { purpose: 'revival', buyer: faction, amount: request.cost, fromAlly: 0, rule: 'REV-1' });
}

/** REV-5: every other leader, living captives aside, has died at least as often. */
function isEligible(game: Game, faction: FactionId, fallen: Fallen): boolean {
  return ownLeaders(game, faction).every(
    (other) => other.deaths >= fallen.deaths || (other.alive && other.holder !== faction),
  );
}

function leaderRefusal(game: Game, faction: FactionId, fallen: Fallen): Refusal | undefined {
  if (!isEligible(game, faction, fallen)) return refuse('REV-5', 'Another of your leaders has died less often.');
  if (fallen.price > spendable(game, faction, 'revival'))
    return refuse('REV-3', `You cannot pay ${fallen.price} spice.`);
  return fallen.refusal?.();
}

function canReviveLeader(game: Game, faction: FactionId): boolean {
  if (leaderTaken.isSet(game, faction)) return false;
  return fallenOf(game, faction).some((fallen) => !leaderRefusal(game, faction, fallen));
}

/** Saying that one is ready can carry a last request, which saves most seats a click. */
const finish = defineDecision<Request | null>('revival.ready', {
  rule: 'REV-7',
  title: 'Revive from the Tanks',
  form(form, game, seat) {
    if (canReviveLeader(game, seat)) form.note('You may also revive a leader.');
    const canRevive = allowanceOf(game, seat).most > 0;
    form.confirm(canRevive ? 'Revive and finish' : 'Ready');
    return canRevive ? requestFields(form, game, seat, 0) : null;
  },
  resolve: grant,
});

/** Whether Revival is open with nothing pending. A seat that is ready may still act (REV-7). */
export function isRevivalOpen(game: Game): boolean {
  return isAsking(game, finish);
}

const open = plainStep('revival.open', (game) => {
  const anyDead = forcesAt(game, TANKS).length > 0 || game.order.some((id) => fallenOf(game, id).length > 0);
  if (anyDead) game.next(finish.ask(game.order));
});

export const revivalPhase = plainStep('revival.phase', (game) => game.next(beforeRevivals.step, open));

export const revivalRules: Plugin = [
  offer({
    kind: 'revival.forces',
    rule: 'REV-1',
    title: 'Revive forces',
    available: (game, seat) => isRevivalOpen(game) && allowanceOf(game, seat).most > 0,
    form(form, game, seat) {
      form.confirm('Revive');
      return requestFields(form, game, seat, 1);
    },
    resolve: grant,
  }),
  offer({
    kind: 'revival.leader',
    rule: 'REV-3',
    title: 'Revive a leader',
    featured: true,
    available: (game, seat) => isRevivalOpen(game) && canReviveLeader(game, seat),
    form(form, game, seat) {
      form.confirm('Revive');
      const fallen = form.one({
        name: 'leader',
        label: 'Leader',
        items: fallenOf(game, seat),
        text: ({ name }) => name,
        refuse: (item) => leaderRefusal(game, seat, item),
      });
      if (fallen) form.cost(fallen.price);
      return fallen;
    },
    resolve(game, seat, fallen) {
      leaderTaken.add(game, seat);
      fallen.revive('REV-3');
      pay(game, { purpose: 'revival', buyer: seat, amount: fallen.price, fromAlly: 0, rule: 'REV-3' });
    },
  }),
];
