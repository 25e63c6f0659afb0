import { POLAR_SINK } from '../../../../shared/board/index.ts';
import { CARDS } from '../../../../shared/cards.ts';
import { RESERVES } from '../../../../shared/forces.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { whenFighting } from '../card/base.ts';
import { plannedSisterhood, sisterhoodReads } from './bene-gesserit-plans.ts';

export function voice(mind: Mind): Answer {
  const [weapon] = mind.cards('weapon');
  const poison = mind.own.hand.some((card) => CARDS[card].kinds.includes('poison-weapon'));
  if (weapon) return { order: 'not-play', what: poison ? 'poison-defense' : 'projectile-defense' };
  return { order: 'not-play', what: mind.own.hand.includes('shield') ? 'poison-weapon' : 'projectile-weapon' };
}

/** A high Wallach IX lets two go to the Polar Sink (HOM-48). */
function accompany(mind: Mind): Answer {
  const places = mind.options('to');
  if (places.includes(POLAR_SINK) && mind.field('count', { to: POLAR_SINK })) return { to: POLAR_SINK, count: 2 };
  return mind.forcesAt(RESERVES) > 6 ? { to: places.at(-1) ?? '' } : PASS;
}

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

export const beneGesserit: Know = {
  factions: { 'bene-gesserit': { purse: 4, edge: 1.8, allyEdge: 1.6, partner: 1, advanced: { purse: 6 } } },
  reads: sisterhoodReads,
  planned: plannedSisterhood,

  decisions: {
    'voice.command': voice,
    'bene-gesserit.predict': (mind) => ({ turn: mind.chance.between(4, 9) }),
    'bene-gesserit.accompany': accompany,
    'bene-gesserit.start': (mind) => ({ to: mind.chance.pick(['habbanya-sietch:17', 'arrakeen:10', 'carthag:11']) }),
    'bene-gesserit.flip': flip,
    'bene-gesserit.take-up-arms': takeUpArms,
  },
  reactions: {
    'cancel:bene-gesserit.voice': whenFighting('bene-gesserit'),
  },
};
