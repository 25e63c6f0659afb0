import { isFactionId } from '../../../shared/factions.ts';
import { isReserve, RESERVES, TANKS } from '../../../shared/forces.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import { strengthOf } from './battle.ts';
import { actorOf, bestCard, cardValue, worstCard } from './cards.ts';
import { best, type Know, type Mind, takeForces } from './mind.ts';

/** Dead forces enough to make stopping their revival worth a Karama. */
const MANY_DEAD = 3;

/** One step toward spice, if any lies next door. */
function chaseSpice(mind: Mind): Answer | undefined {
  const step1 = best(mind.options('step1'), (id) => mind.table.spice[id] ?? 0, 0);
  return step1 ? { step1 } : undefined;
}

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

export const ixiansAndTleilaxu: Know = {
  decisions: {
    'ixians.draft': (mind) => bestCard(mind),
    'ixians.put-back': (mind) => ({ ...worstCard(mind), end: 'bottom' }),
    'ixians.technology': (mind) => (mind.cards('worthless').length > 0 ? {} : PASS),
    'ixians.technology-card': (mind) => worstCard(mind),
    'ixians.replace': (mind) => (cardValue(mind.note('card-bought')?.facts.card ?? '') === 0 ? {} : PASS),
    'ixians.substitute': () => ({}),
    'ixians.place-stronghold': (mind) => ({
      to: mind.chance.pick(mind.options('to').filter((id) => /^(hagga|the-|wind|cielago-north)/.test(id))),
    }),
    'ixians.move-stronghold': chaseSpice,
    'tleilaxu.face-dance': (mind) => (mind.isFriend(mind.table.battle?.outcome?.winner) ? PASS : {}),
    'tleilaxu.replace': replace,
    'tleilaxu.exchange': (mind) => {
      const dancer = best(mind.options('dancer'), (id) =>
        isLeaderId(id) && LEADERS[id].faction === mind.me ? 9 : -strengthOf(id),
      );
      return dancer ? { dancer } : undefined;
    },
    'poison-tooth': (mind) => {
      const { aggressor, defender } = mind.table.battle ?? {};
      const [own, foe] = aggressor?.faction === mind.me ? [aggressor, defender] : [defender, aggressor];
      const loss = own?.plan?.defense === 'chemistry' ? 0 : strengthOf(own?.plan?.leader ?? undefined);
      return strengthOf(foe?.plan?.leader ?? undefined) > loss ? {} : PASS;
    },
  },
  offers: {
    'ixians.special': chaseSpice,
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
    recruits: (mind) => (mind.forcesAt(TANKS) >= 5 ? {} : undefined),
  },
  reactions: {
    'tleilaxu.special': (mind) => (isThreat(mind, actorOf(mind, 'revival')) ? {} : undefined),
    amal: (mind) => (mind.table.phase === 'bidding' && mind.own.spice <= 3 ? {} : undefined),
    harvester: (mind) => (mind.chance.happens(0.3) ? {} : undefined),
    thumper: (mind) => {
      const space = mind.board.findSpace(mind.table.decks.lastBlows[0] ?? '');
      const { own = 0, ally = 0, enemy = 0 } = space ? mind.presence(space.territory) : {};
      return mind.table.turn > 1 && enemy > own + ally ? {} : undefined;
    },
  },
};
