import type { FactionId } from '../../../../shared/factions.ts';
import { isReserve } from '../../../../shared/forces.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import { sendForces } from '../../easy/manoeuvres.ts';
import { type Aim, aimAt } from '../../easy/places.ts';
import type { Holds, Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { armyOf, fill, sizeOf } from '../../strategy/armies.ts';
import { aimsAmong, bestSortie, countsUpTo, fliesFrom } from '../../strategy/movement.ts';
import type { Strategist } from '../../strategy/strategist.ts';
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

const BARRED_FROM_TUEKS: readonly FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

/** FRE-8, or VIC-5 where there is no Guild. */
function inherits(mind: Strategist, holds: Holds): number {
  if (!mind.faction('guild')) return 1;
  const others = mind.table.stormOrder.filter((id) => id !== 'fremen');
  const isFree = (stronghold: string, of: readonly FactionId[]): number =>
    of.reduce((chance, id) => chance - holds(id, stronghold), 1);
  return isFree('sietch-tabr', others) * isFree('habbanya-sietch', others) * isFree('tueks-sietch', BARRED_FROM_TUEKS);
}

function plannedRide(mind: Strategist): Answer {
  const { position } = mind;
  const { layout, survey } = position;
  const places = mind.options('to');
  const rows = mind.forcesField({ to: places[0] ?? '' })?.rows ?? [];
  const [first] = rows;
  if (!first) return PASS;
  const from = survey.territoryOf(first.place) && !isReserve(first) ? survey.at(first.place) : null;
  const army = armyOf(rows.filter(({ place }) => place === first.place).map(({ kind, max }) => ({ kind, count: max })));
  const aims = aimsAmong(
    mind,
    places.map((id) => survey.at(id)),
    fliesFrom(layout),
  );
  const rides = aims.flatMap((to) => bestSortie(mind, layout, { from, army }, to, countsUpTo(sizeOf(army))) ?? []);
  const top = best(rides, ({ worth }) => worth, position.worth(layout));
  const field = top && mind.forcesField({ to: top.to.id });
  return top && field ? { to: top.to.id, forces: fill(field, top.army) } : PASS;
}

export const fremen: Know = {
  factions: {
    fremen: {
      range: 2,
      shipRate: 0,
      purse: 5,
      spiceNeed: 0.6,
      forceNeed: 0.8,
      wormLoss: 0,
      partner: -22,
      advanced: { needsSupport: false, stormLoss: 0.5 },
    },
  },
  reads: {
    storm: (mind) => (mind.me === 'fremen' ? mind.note('next-storm')?.facts.count : undefined),
    heir: (mind) =>
      mind.faction('fremen') && {
        faction: 'fremen',
        rank: 0,
        usual: mind.faction('guild') ? 0.15 : 1,
        chance: (holds) => inherits(mind, holds),
      },
  },
  planned: { decisions: { 'fremen.ride': plannedRide } },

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
