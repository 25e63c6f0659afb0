import { type FactionId, isFactionId } from '../../../shared/factions.ts';
import { type Answer, PASS } from '../../../shared/forms.ts';
import { foeOf, strengthOf } from './battle.ts';
import { actorOf, bestRevival, cardValue, whenFighting } from './cards.ts';
import { best, type Know, type Mind } from './mind.ts';

const STRONG_CAPTIVE = 4;

/** The bot's forces of any kind in a territory, less the largest enemy army there. */
function leadIn(mind: Mind, id: string): number {
  const territory = mind.board.findTerritory(id);
  return territory
    ? territory.spaces.reduce((sum, space) => sum + mind.forcesAt(space), 0) - mind.presence(territory).enemy
    : 0;
}

function flip(mind: Mind): Answer {
  const { place = '', forces } = mind.note('flip')?.facts ?? {};
  const areAdvisors = forces?.advisor !== undefined;
  return leadIn(mind, place) > 0 === areAdvisors ? {} : PASS;
}

export function takeUpArms(mind: Mind): Answer | undefined {
  const territories = mind.options('territories').filter((id) => leadIn(mind, id) >= 0);
  return territories.length > 0 ? { territories } : undefined;
}

function wormTarget(mind: Mind, least: number, partial: Answer = {}): Answer | undefined {
  const prey = (id: string): number => {
    const { enemy, ally } = mind.presence(mind.board.territory(id));
    return enemy - ally;
  };
  const territory = best(mind.options('territory', partial), prey, least - 1);
  return territory ? { territory } : undefined;
}

function giveBack(mind: Mind): Answer | undefined {
  const field = mind.field('cards');
  if (field?.type !== 'some') return undefined;
  const worth = (value: string): number => {
    const [card = '', copy] = value.split('#');
    return cardValue(card) - (copy ? 3 : 0);
  };
  return {
    cards: field.options
      .map(({ value }) => value)
      .sort((a, b) => worth(a) - worth(b))
      .slice(0, field.min),
  };
}

function raid(mind: Mind): Answer | undefined {
  if (mind.cards('worthless').length === 0) return undefined;
  const held = (id: FactionId): number => (mind.isFriend(id) ? 0 : (mind.faction(id)?.handSize ?? 0));
  const victim = best(mind.options('victim').filter(isFactionId), held, 2);
  return victim && { victim };
}

/** What the Advanced game adds to the six classic factions. */
export const advanced: Know = {
  decisions: {
    'bene-gesserit.start': (mind) => ({ to: mind.chance.pick(['habbanya-sietch:17', 'arrakeen:10', 'carthag:11']) }),
    'bene-gesserit.flip': flip,
    'bene-gesserit.take-up-arms': takeUpArms,
    'fremen.place-worm': (mind) => wormTarget(mind, 1),
    'guild.when': (mind) => (mind.lacking(mind.me) > 1 && mind.chance.happens(0.3) ? {} : PASS),
    'harkonnen.capture': () => ({}),
    'harkonnen.captive': (mind) => ({
      fate: strengthOf(mind.note('captive-drawn')?.facts.leader) >= STRONG_CAPTIVE ? 'keep' : 'execute',
    }),
    'harkonnen.give-back': giveBack,
  },
  offers: { 'emperor.special': (mind) => bestRevival(mind, 5), 'harkonnen.special': raid },
  reactions: {
    'atreides.special': (mind) => {
      const side = foeOf(mind)?.id;
      return side && { side };
    },
    'fremen.special': (mind) => wormTarget(mind, 3, { play: 'fremen.special' }),
    'guild.special': (mind) => {
      const shipper = actorOf(mind, 'shipment');
      return shipper && !mind.isFriend(shipper) && mind.lacking(shipper) <= 1 ? {} : undefined;
    },
    'cancel:emperor.sardaukar': whenFighting('emperor'),
    'cancel:fremen.free-support': whenFighting('fremen'),
    'cancel:harkonnen.capture': whenFighting('harkonnen'),
  },
};
