import type { Territory } from '../../../shared/board/index.ts';
import { RESERVES } from '../../../shared/forces.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { best, type Know, type Mind, takeForces } from './mind.ts';
import { type Aim, aimAt, GARRISON, isExposed } from './places.ts';

/** Picks the best of the places on offer and the forces to send there. */
export function sendForces(mind: Mind, partial: Answer, aims: readonly Aim[], floor: number): Answer | undefined {
  const aim = best(aims, ({ score }) => score + mind.chance.below(2), floor);
  const field = aim && mind.forcesField({ ...partial, to: aim.space });
  return aim && field && { ...partial, to: aim.space, forces: takeForces(field, aim.count) };
}

function ship(mind: Mind): Answer {
  const places = mind.options('to');
  const anywhere = places.find((id) => mind.board.findSpace(id)?.territory.terrain === 'stronghold') ?? places[0];
  const field = anywhere && mind.forcesField({ to: anywhere });
  if (!field) return PASS;
  // The price of the largest shipment shows what this seat pays a force.
  const cost = mind.seat.quote(mind.id, { to: anywhere, forces: takeForces(field, field.max) }, false).cost ?? 0;
  const rate = cost / field.max;
  const kept = mind.table.rules === 'basic' ? 0 : Math.min(3, Math.floor(mind.own.spice / 3));
  const available = rate === 0 ? mind.forcesAt(RESERVES) : Math.max(1, field.max - kept);
  const worthALook = places.filter(
    (id) => rate === 0 || mind.table.spice[id] || mind.board.findSpace(id)?.territory.terrain === 'stronghold',
  );
  const aims = worthALook.map((id) => aimAt(mind, id, available, rate * 2));
  return (
    sendForces(
      mind,
      {},
      aims.map((aim) => ({ ...aim, count: Math.min(aim.count, available) })),
      1,
    ) ?? PASS
  );
}

/** How many forces a territory can spare, and what a move must be worth to take them. */
function spareIn(mind: Mind, territory: Territory): { count: number; floor: number } {
  const { own, ally, enemy } = mind.presence(territory);
  const all = territory.spaces.reduce((sum, id) => sum + mind.forcesAt(id), 0);
  if (ally > 0 && territory.terrain !== 'polar') return { count: all, floor: -5 };
  if (territory.terrain === 'stronghold' && own > 0) return { count: enemy > 0 ? 0 : own - GARRISON, floor: 5 };
  const staying = territory.spaces.filter((id) => mind.forcesAt(id) > 0);
  if (staying.some((id) => mind.table.spice[id])) return { count: all, floor: 11 };
  if (staying.some((id) => isExposed(mind, mind.board.space(id)))) return { count: all, floor: -1 };
  return { count: all, floor: Math.max(1, ...staying.map((id) => aimAt(mind, id, all).score + 1)) };
}

function bestMove(mind: Mind): { from: string; aims: Aim[]; floor: number } | undefined {
  const choices = mind.options('from').flatMap((from) => {
    const territory = mind.board.findTerritory(from);
    const { count, floor } = territory ? spareIn(mind, territory) : { count: 0, floor: 0 };
    if (count <= 0) return [];
    const aims = mind.options('to', { from }).map((id) => {
      const aim = aimAt(mind, id, count);
      return { ...aim, count: floor <= 1 ? count : Math.min(aim.count, count) };
    });
    return [{ from, aims, floor }];
  });
  return best(choices, ({ aims, floor }) => Math.max(...aims.map(({ score }) => score)) - floor, 0);
}

function move(mind: Mind): Answer {
  const choice = bestMove(mind);
  return (choice && sendForces(mind, { from: choice.from }, choice.aims, choice.floor)) ?? PASS;
}

export const manoeuvres: Know = { decisions: { 'shipment.ship': ship, 'shipment.move': move } };
