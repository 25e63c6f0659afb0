import { type Answer, PASS } from '../../../../shared/forms.ts';
import { sendForces } from '../../easy/manoeuvres.ts';
import { type Aim, aimAt } from '../../easy/places.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { whenFighting } from '../card/base.ts';

function placeFremen(mind: Mind): Answer {
  const starred = mind.forcesField({}, 'fedaykin')?.max ?? 0;
  const ordinary = { 'sietch-tabr:14/ordinary': 6 - starred, 'false-wall-west:17/ordinary': 4 };
  return starred > 0 ? { fedaykin: { 'sietch-tabr:14/fedaykin': starred }, ordinary } : { ordinary };
}

function riderCount(mind: Mind): number {
  return mind.forcesField({ to: mind.options('to')[0] ?? '' })?.max ?? 1;
}

export function rideAims(mind: Mind): Aim[] {
  const riders = riderCount(mind);
  return mind.options('to').map((id) => aimAt(mind, id, riders));
}

export function ride(mind: Mind): Answer {
  const count = riderCount(mind);
  const aims = rideAims(mind).map((aim) => ({ ...aim, count }));
  return sendForces(mind, {}, aims, 0) ?? PASS;
}

function wormTarget(mind: Mind, least: number, partial: Answer = {}): Answer | undefined {
  const prey = (id: string): number => {
    const { enemy, ally } = mind.presence(mind.board.territory(id));
    return enemy - ally;
  };
  const territory = best(mind.options('territory', partial), prey, least - 1);
  return territory ? { territory } : undefined;
}

export const fremen: Know = {
  decisions: {
    'fremen.start': placeFremen,
    'fremen.ride': ride,
    'fremen.spare-ally': () => ({}),
    'fremen.grant-revival': () => ({}),
    'fremen.place-worm': (mind) => wormTarget(mind, 1),
  },
  reactions: {
    'fremen.special': (mind) => wormTarget(mind, 3, { play: 'fremen.special' }),
    'cancel:fremen.free-support': whenFighting('fremen'),
  },
};
