import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KINDS, type ForceKind, type Stack, troopsOf } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { pay } from '../../core/payments.ts';
import { spendable } from '../../core/spice.ts';
import { deadForces, revivalBan, reviveForces, stillDead } from '../../core/tanks.ts';
import { type Form, firstOf } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Trigger } from '../../kernel/hooks.ts';
import { defineStep } from '../../kernel/steps.ts';
import {
  type Bill,
  billFor,
  costOf,
  type FreeTerms,
  forcesTaken,
  freeLeft,
  freeTaken,
  freeTermsOf,
  halfPrice,
  neverFree,
  ownPrice,
  paidRevivalGuard,
  powersBehind,
  priceFor,
  roomOf,
} from './allowance.ts';
import { requestRevival } from './requests.ts';

export const freeRevivalUsed = new Trigger<FactionId>();

/** Fires as an ordinary request is granted, before any force returns or any allowance is used. */
export const revivalGranted = new Trigger<Bill & { faction: FactionId }>();

/** A faction's dead forces by price, the dearest first. Of one price, those that cannot be free come first, apart. */
function priceBands(game: Game, faction: FactionId): Stack[][] {
  const dead = deadForces(game, faction);
  if (dead.length < 2) return dead.map((stack) => [stack]);
  const unfree = neverFree.gather(game, faction);
  const rank = ({ kind }: Stack): number => 2 * priceFor(game, faction, kind) + Number(unfree.includes(kind));
  const ranks = [...new Set(dead.map(rank))].sort((a, b) => b - a);
  return ranks.map((band) => dead.filter((stack) => rank(stack) === band));
}

/** How many of a band the limit and the faction's spice allow, on top of those chosen. */
function mostOf(game: Game, faction: FactionId, band: readonly Stack[], chosen: readonly Stack[]): number {
  const spice = spendable(game, faction, 'revival');
  let most = Math.min(countOf(band), roomOf(game, faction) - countOf(chosen));
  while (most > 0 && costOf(game, faction, [...chosen, ...firstOf(band, most)]) > spice) most -= 1;
  return most;
}

export function canReviveForces(game: Game, faction: FactionId): boolean {
  return (
    !revivalBan.check(game, faction) && priceBands(game, faction).some((band) => mostOf(game, faction, band, []) > 0)
  );
}

function kindOf(band: readonly Stack[]): ForceKind {
  return band[0]?.kind ?? 'ordinary';
}

function terms(game: Game, faction: FactionId, bands: readonly Stack[][]): string {
  const prices = bands.map((band) => {
    const kind = kindOf(band);
    return `${priceFor(game, faction, kind)} spice ${bands.length > 1 ? `for a ${FORCE_KINDS[kind].one}` : 'each'}`;
  });
  const half = halfPrice.ask(game, null, faction) ? ', the total halved' : '';
  const unfree = neverFree.gather(game, faction).map((kind) => ` (not for ${FORCE_KINDS[kind].many})`);
  return (
    paidRevivalGuard.check(game, faction)?.reason ??
    `${freeLeft(game, faction)} free${unfree.join('')}, then ${prices.join(', ')}${half}.`
  );
}

/** Kinds of different prices get a field each, so that every count on offer can be paid for. */
export function forcesFields(form: Form, game: Game, faction: FactionId, least: number): Stack[] | undefined {
  const bands = priceBands(game, faction);
  const chosen: Stack[] = [];
  form.note(terms(game, faction, bands));
  for (const stacks of bands) {
    const isLast = stacks === bands.at(-1);
    const kind = kindOf(stacks);
    const min = isLast ? Math.max(0, least - countOf(chosen)) : 0;
    const max = mostOf(game, faction, stacks, chosen);
    const most = billFor(game, faction, [...chosen, ...firstOf(stacks, max)]);
    const free = countOf(most.free) - countOf(billFor(game, faction, chosen).free);
    const name = bands.length > 1 ? kind : 'forces';
    const label = bands.length > 1 ? `Revive ${FORCE_KINDS[kind].many}` : 'Forces to revive';
    const group = form.forces({ name, label, stacks, min, max, free, preset: Math.max(min, free) });
    if (!group) return undefined;
    chosen.push(...group);
  }
  form.cost(costOf(game, faction, chosen));
  return chosen;
}

// The free terms are those of the request, whatever a card played meanwhile has done to the rate (HOM-11).
const grant = defineStep<{ faction: FactionId; group: Stack[]; freeTerms?: FreeTerms }>(
  'revival.forces',
  (game, { faction, group: wanted, freeTerms }) => {
    const group = stillDead(game, faction, wanted);
    if (group.length === 0) return;
    const { free, paid, cost } = billFor(game, faction, group, freeTerms);
    revivalGranted.fire(game, { faction, free, paid, cost });
    forcesTaken.add(game, faction, countOf(group));
    freeTaken.add(game, faction, countOf(free));
    reviveForces(game, faction, group, ownPrice.ask(game, null, faction)?.rule ?? 'REV-1', paid);
    pay(game, { purpose: 'revival', buyer: faction, amount: cost, fromAlly: 0, rule: 'REV-1' });
    if (free.length > 0) freeRevivalUsed.fire(game, faction);
  },
);

export function requestForces(game: Game, faction: FactionId, group: Stack[] | null): void {
  if (!group?.length) return;
  const { free, cost } = billFor(game, faction, group);
  const reliesOn = powersBehind(game, faction, group);
  const text = troopsName(troopsOf(group));
  requestRevival(
    game,
    { faction, payer: faction, text, cost, usesFreeRevival: free.length > 0, reliesOn },
    grant({ faction, group, freeTerms: freeTermsOf(game, faction) }),
  );
}
