import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KINDS, type Stack, troopsOf } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { pay } from '../../core/payments.ts';
import { spendable } from '../../core/spice.ts';
import { deadForces, revivalBan, reviveForces, stillDead } from '../../core/tanks.ts';
import { type Form, firstOf } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Trigger } from '../../kernel/hooks.ts';
import { defineStep } from '../../kernel/steps.ts';
import {
  costOf,
  forcesTaken,
  freeLeft,
  freeTaken,
  halfPrice,
  ownPrice,
  paidRevivalGuard,
  powersBehind,
  priceFor,
  roomOf,
} from './allowance.ts';
import { requestRevival } from './requests.ts';

export const freeRevivalUsed = new Trigger<FactionId>();

/** A faction's dead forces by price, the dearest first. */
function priceBands(game: Game, faction: FactionId): Stack[][] {
  const dead = deadForces(game, faction);
  const prices = [...new Set(dead.map(({ kind }) => priceFor(game, faction, kind)))].sort((a, b) => b - a);
  return prices.map((price) => dead.filter(({ kind }) => priceFor(game, faction, kind) === price));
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

function terms(game: Game, faction: FactionId, bands: readonly Stack[][]): string {
  const prices = bands.flatMap(([first]) =>
    first
      ? [`${priceFor(game, faction, first.kind)}${bands.length > 1 ? ` for a ${FORCE_KINDS[first.kind].one}` : ''}`]
      : [],
  );
  const half = halfPrice.ask(game, null, faction) ? ', the total halved' : '';
  return (
    paidRevivalGuard.check(game, faction)?.reason ??
    `${freeLeft(game, faction)} free, then spice each: ${prices.join(', ')}${half}.`
  );
}

/** Kinds of different prices get a field each, so that every count on offer can be paid for. */
export function forcesFields(form: Form, game: Game, faction: FactionId, least: number): Stack[] | undefined {
  const bands = priceBands(game, faction);
  const chosen: Stack[] = [];
  form.note(terms(game, faction, bands));
  for (const stacks of bands) {
    const isLast = stacks === bands.at(-1);
    const kind = stacks[0]?.kind ?? 'ordinary';
    const min = isLast ? Math.max(0, least - countOf(chosen)) : 0;
    const max = mostOf(game, faction, stacks, chosen);
    const preset = Math.max(min, Math.min(max, freeLeft(game, faction) - countOf(chosen)));
    const names =
      bands.length > 1
        ? { name: kind, label: `Revive ${FORCE_KINDS[kind].many}` }
        : { name: 'forces', label: 'Forces to revive' };
    const group = form.forces({ ...names, stacks, min, max, preset });
    if (!group) return undefined;
    chosen.push(...group);
  }
  form.cost(costOf(game, faction, chosen));
  return chosen;
}

const grant = defineStep<{ faction: FactionId; group: Stack[] }>(
  'revival.forces',
  (game, { faction, group: wanted }) => {
    const group = stillDead(game, faction, wanted);
    if (group.length === 0) return;
    const amount = costOf(game, faction, group);
    const free = Math.min(freeLeft(game, faction), countOf(group));
    forcesTaken.add(game, faction, countOf(group));
    freeTaken.add(game, faction, free);
    reviveForces(game, faction, group, ownPrice.ask(game, null, faction)?.rule ?? 'REV-1');
    pay(game, { purpose: 'revival', buyer: faction, amount, fromAlly: 0, rule: 'REV-1' });
    if (free > 0) freeRevivalUsed.fire(game, faction);
  },
);

export function requestForces(game: Game, faction: FactionId, group: Stack[] | null): void {
  if (!group?.length) return;
  const cost = costOf(game, faction, group);
  const reliesOn = powersBehind(game, faction, group);
  const text = troopsName(troopsOf(group));
  requestRevival(
    game,
    { faction, payer: faction, text, cost, usesFreeRevival: freeLeft(game, faction) > 0, reliesOn },
    grant({ faction, group }),
  );
}
