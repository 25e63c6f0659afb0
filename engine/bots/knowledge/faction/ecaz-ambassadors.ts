import { CITIES } from '../../../../shared/board/index.ts';
import { RESERVES, TANKS } from '../../../../shared/forces.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import { sendForces } from '../../easy/manoeuvres.ts';
import { aimAt, GARRISON } from '../../easy/places.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, strengthOf } from '../../mind.ts';
import { cardValue, isHandFull } from '../card/base.ts';
import { waivingPrice } from '../module/nexus-emperor.ts';

const KEPT_FOR_SHIPPING = 4;
const MOST_LANDED = 4;
const CARD_PRICE = 3;
/** The tokens, the least useful first. */
const RANKING: readonly string[] = [
  'ixians',
  'choam',
  'harkonnen',
  'atreides',
  'fremen',
  'richese',
  'tleilaxu',
  'guild',
  'bene-gesserit',
  'ecaz',
  'emperor',
];

/** The fields that make an effect worth having, added to `partial`, or undefined if it would gain nothing. */
type Wish = (mind: Mind, partial: Answer) => Answer | undefined;

function landForces(mind: Mind, partial: Answer): Answer | undefined {
  const count = Math.min(MOST_LANDED, mind.forcesAt(RESERVES));
  return sendForces(
    mind,
    partial,
    mind.options('to', partial).map((id) => aimAt(mind, id, count)),
    0,
  );
}

function moveForces(mind: Mind, partial: Answer): Answer | undefined {
  const spare = (id: string): number => {
    const territory = mind.board.territory(id);
    const { own, enemy } = mind.presence(territory);
    if (territory.terrain !== 'stronghold') return own;
    return enemy > 0 ? 0 : own - GARRISON;
  };
  const from = best(mind.options('from', partial), spare, 0);
  if (!from) return undefined;
  const start = { ...partial, from };
  const aims = mind.options('to', start).map((id) => ({ ...aimAt(mind, id, spare(from)), count: spare(from) }));
  return sendForces(mind, start, aims, 2);
}

function sellWorthless(mind: Mind, partial: Answer): Answer | undefined {
  const cards = [...new Set(mind.cards('worthless'))];
  return cards.length > 0 ? { ...partial, count: cards.length, cards } : undefined;
}

function exchangeCard(mind: Mind, partial: Answer): Answer | undefined {
  const card = best(mind.own.hand, (id) => -cardValue(id), -3);
  return card && { ...partial, cards: [card] };
}

function revive(mind: Mind, partial: Answer): Answer | undefined {
  const options = mind.options('revive', partial);
  const revive = best(options, (id) =>
    id === 'forces' ? Math.min(MOST_LANDED, mind.forcesAt(TANKS)) : strengthOf(id),
  );
  return revive ? { ...partial, revive } : undefined;
}

function court(mind: Mind, partial: Answer): Answer | undefined {
  const options = mind.options('option', partial);
  const entrant = mind.note('ambassador-met')?.facts.faction;
  const isStrong = entrant !== undefined && mind.lacking(entrant) <= 1;
  const hasDuke = mind.own.leaders.some(({ id, alive, holder }) => id === 'duke-vidal' && alive && holder === mind.me);
  const wantsDuke = options.includes('duke') && !hasDuke;
  if (options.includes('alliance') && (isStrong || !wantsDuke)) return { ...partial, option: 'alliance' };
  return wantsDuke ? { ...partial, option: 'duke' } : undefined;
}

function copyBest(mind: Mind, partial: Answer): Answer | undefined {
  const wish = (copy: string): Answer | undefined => wishFor(mind, copy, { ...partial, copy });
  const copy = best(mind.options('copy', partial).filter(wish), (id) => RANKING.indexOf(id));
  return copy === undefined ? undefined : wish(copy);
}

const WISHES: Readonly<Record<string, Wish>> = {
  ecaz: court,
  'bene-gesserit': copyBest,
  choam: sellWorthless,
  fremen: moveForces,
  ixians: exchangeCard,
  richese: (mind, partial) =>
    !isHandFull(mind) && mind.own.spice >= CARD_PRICE ? waivingPrice(mind, partial) : undefined,
  guild: landForces,
  tleilaxu: revive,
};

function wishFor(mind: Mind, token: string, partial: Answer): Answer | undefined {
  const wish = WISHES[token];
  return wish ? wish(mind, partial) : partial;
}

function useEffect(mind: Mind): Answer | undefined {
  return wishFor(mind, mind.note('ambassador-met')?.facts.use ?? '', {});
}

/** An effect that Ecaz has no use for goes to its ally. */
function trigger(mind: Mind): Answer {
  const { ally } = mind;
  const users = mind.options('user');
  const own = users.length === 0 || users.includes(mind.me) ? useEffect(mind) : undefined;
  return own ?? (ally && users.includes(ally) ? { user: ally } : PASS);
}

/** Rivals come most often to a stronghold that is weakly held, and to the cities. */
function place(mind: Mind): Answer {
  const { cost } = mind.seat.quote(mind.id, {}, false);
  if (cost === null || mind.own.spice - cost < KEPT_FOR_SHIPPING * (cost - 1)) return PASS;
  const token = best(mind.options('token'), (id) => RANKING.indexOf(id) + mind.chance.below(RANKING.length));
  const where = best(mind.options('place'), (id) => {
    const { own, ally, enemies } = mind.presence(mind.board.territory(id));
    const isExempt = enemies.some((faction) => faction === token);
    return (CITIES.includes(id) ? 2 : 0) - own - ally - (isExempt ? GARRISON : 0);
  });
  return token && where ? { token, place: where } : PASS;
}

function facesInStronghold(mind: Mind, faction: string): boolean {
  return mind.board.strongholds.some((stronghold) => {
    const { own, enemies } = mind.presence(stronghold);
    return own > 0 && enemies.some((enemy) => enemy === faction);
  });
}

export const ambassadors: Know = {
  decisions: {
    'ecaz.place-ambassador': place,
    'ecaz.ambassador': trigger,
    'ecaz.ambassador-gift': useEffect,
    // An alliance needs one stronghold more, so a partner must bring at least that.
    'ecaz.alliance': (mind) => (mind.lacking('ecaz') < 3 || mind.lacking(mind.me) >= 3 ? {} : PASS),
    'ecaz.lend-duke': (mind) => (mind.note('duke')?.facts.faction === mind.me ? PASS : {}),
  },
  reactions: {
    'cancel:moritani.duke': (mind) => (facesInStronghold(mind, 'moritani') ? {} : undefined),
  },
};
