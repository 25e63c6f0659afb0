import { POLAR_SINK } from '../../../shared/board/index.ts';
import { CARDS } from '../../../shared/cards.ts';
import { RESERVES } from '../../../shared/forces.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { fixElement } from './battle.ts';
import { whenFighting } from './cards.ts';
import { sendForces } from './manoeuvres.ts';
import { type Know, type Mind, takeForces } from './mind.ts';
import { type Aim, aimAt } from './places.ts';

export function voice(mind: Mind): Answer {
  const [weapon] = mind.cards('weapon');
  const poison = mind.own.hand.some((card) => CARDS[card].kinds.includes('poison-weapon'));
  if (weapon) return { order: 'not-play', what: poison ? 'poison-defense' : 'projectile-defense' };
  return { order: 'not-play', what: mind.own.hand.includes('shield') ? 'poison-weapon' : 'projectile-weapon' };
}

/** The element of the foe's plan that the bot's own cards can best answer. */
export function question(mind: Mind): Answer {
  const wishes = [mind.cards('defense').length > 0 && 'weapon', mind.cards('weapon').length > 0 && 'defense', 'dial'];
  const open = mind.options('element');
  return { element: wishes.find((element): element is string => open.some((id) => id === element)) ?? 'leader' };
}

function placeFremen(mind: Mind): Answer {
  const starred = mind.forcesField({}, 'fedaykin')?.max ?? 0;
  const ordinary = { 'sietch-tabr:14/ordinary': 6 - starred, 'false-wall-west:17/ordinary': 4 };
  return starred > 0 ? { fedaykin: { 'sietch-tabr:14/fedaykin': starred }, ordinary } : { ordinary };
}

/** A high Wallach IX lets two go to the Polar Sink (HOM-48). */
function accompany(mind: Mind): Answer {
  const places = mind.options('to');
  if (places.includes(POLAR_SINK) && mind.field('count', { to: POLAR_SINK })) return { to: POLAR_SINK, count: 2 };
  return mind.forcesAt(RESERVES) > 6 ? { to: places.at(-1) ?? '' } : PASS;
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

/** The powers of the six classic factions. */
export const classic: Know = {
  decisions: {
    'prescience.ask': question,
    'prescience.answer': fixElement,
    'voice.command': voice,
    'bene-gesserit.predict': (mind) => ({ turn: mind.chance.between(4, 9) }),
    'bene-gesserit.accompany': accompany,
    'fremen.start': placeFremen,
    'fremen.ride': ride,
    'fremen.spare-ally': () => ({}),
    'fremen.grant-revival': () => ({}),
  },
  offers: {
    'emperor.ally-revival': (mind) => {
      const field = mind.own.spice >= 14 ? mind.forcesField() : undefined;
      return field && { forces: takeForces(field, field.max) };
    },
    'emperor.gift': (mind) =>
      mind.seat.decision?.kind === 'charity.claim' && mind.own.spice >= 25 ? { amount: 6 } : undefined,
  },
  reactions: {
    'cancel:atreides.prescience': whenFighting('atreides'),
    'cancel:bene-gesserit.voice': whenFighting('bene-gesserit'),
    'cancel:harkonnen.ally-traitor': whenFighting('harkonnen'),
  },
};
