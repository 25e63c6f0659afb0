import { isFactionId } from '../../../../shared/factions.ts';
import { isReserve, RESERVES, TANKS } from '../../../../shared/forces.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../../../shared/leaders.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, strengthOf, takeForces } from '../../mind.ts';
import { actorOf } from '../card/base.ts';

/** Dead forces enough to make stopping their revival worth a Karama. */
const MANY_DEAD = 3;

function isThreat(mind: Mind, id: string | undefined): boolean {
  if (id === undefined || !isFactionId(id) || mind.isFriend(id) || mind.forcesAt(TANKS, id) < MANY_DEAD) return false;
  return mind.lacking(id) <= 1 || mind.forcesAt(RESERVES, id) < MANY_DEAD;
}

function replace(mind: Mind): Answer {
  const to = mind.options('to')[0] ?? '';
  const field = mind.forcesField({ to });
  const reserves = field?.rows.find(isReserve);
  return field && reserves ? { to, forces: takeForces({ ...field, rows: [reserves] }, field.max) } : PASS;
}

export const tleilaxu: Know = {
  factions: { tleilaxu: { purse: 8, traitors: 0, forceNeed: 0.6, partner: 2 } },

  decisions: {
    'tleilaxu.face-dance': (mind) => (mind.isFriend(mind.table.battle?.outcome?.winner) ? PASS : {}),
    'tleilaxu.replace': replace,
    'tleilaxu.exchange': (mind) => {
      const dancer = best(mind.options('dancer'), (id) =>
        isLeaderId(id) && LEADERS[id].faction === mind.me ? 9 : -strengthOf(id),
      );
      return dancer ? { dancer } : undefined;
    },
  },
  offers: {
    'tleilaxu.exchange': (mind) => {
      const shown = mind.faction(mind.me)?.shownTraitors ?? [];
      const isPoor = (id: string): boolean => strengthOf(id) < 3 || (isLeaderId(id) && LEADERS[id].faction === mind.me);
      return mind.own.traitors.some((id) => !shown.includes(id) && isPoor(id)) ? {} : undefined;
    },
    'tleilaxu.raise-limits': (mind) => {
      const factions = mind
        .options('factions')
        .filter((id) => isFactionId(id) && mind.forcesAt(TANKS, id) > 3 && !isThreat(mind, id));
      return factions.length > 0 ? { factions } : undefined;
    },
    'tleilaxu.favour-ally': () => ({}),
    'tleilaxu.ghola': (mind) => {
      const leader = mind.own.spice >= 8 ? best(mind.options('leader'), strengthOf, 3) : undefined;
      return leader ? { leader } : undefined;
    },
    // Only by chance, since it cannot remember a refusal.
    'tleilaxu.ask-leader': (mind) => {
      const leader =
        mind.own.spice >= 10 &&
        !mind.note('price') &&
        mind.chance.happens(0.3) &&
        best(mind.options('leader'), strengthOf, 4);
      return leader ? { leader } : undefined;
    },
    'tleilaxu.name-price': (mind) => {
      const [request = ''] = mind.options('request');
      return { request, price: strengthOf(request.split(':')[1]) + 1 };
    },
    'tleilaxu.accept-price': (mind) => ((mind.note('price')?.facts.amount ?? 0) <= mind.own.spice - 3 ? {} : undefined),
    'tleilaxu.special': (mind) => {
      const waiting: readonly string[] = mind.table.waiting?.factions ?? [];
      const target = mind.options('target').find((id) => waiting.includes(id) && isThreat(mind, id));
      return target && mind.chance.happens(0.5) ? { target } : undefined;
    },
  },
  reactions: {
    'tleilaxu.special': (mind) => (isThreat(mind, actorOf(mind, 'revival')) ? {} : undefined),
  },
};
