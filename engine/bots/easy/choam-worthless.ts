import type { Territory } from '../../../shared/board/index.ts';
import { isFactionId } from '../../../shared/factions.ts';
import type { Answer } from '../../../shared/forms.ts';
import { actorOf } from './cards.ts';
import { best, type Know, type Mind, type Tactic } from './mind.ts';
import { isJustOutOfReach } from './reach.ts';

function againstRival(topic: string, tactic: Tactic): Tactic {
  return (mind) => (mind.isFriend(actorOf(mind, topic)) ? undefined : tactic(mind));
}

function bestTerritory(mind: Mind, play: string, score: (territory: Territory) => number): Answer | undefined {
  const territory = best(mind.options('territory', { play }), (id) => score(mind.board.territory(id)), 0);
  return territory ? { territory } : undefined;
}

/** A rival's lone force in a stronghold, of the rival nearest to winning. */
function loneGuard(mind: Mind): Answer | undefined {
  const guards = mind
    .options('faction')
    .filter(isFactionId)
    .filter((faction) => !mind.isFriend(faction))
    .flatMap((faction) => mind.options('from', { faction }).map((from) => ({ faction, from })))
    .filter(({ faction, from }) => mind.forcesAt(from, faction) === 1)
    .filter(({ from }) => mind.board.space(from).territory.terrain === 'stronghold');
  return best(guards, ({ faction }) => -mind.lacking(faction));
}

export const choamWorthless: Know = {
  offers: {
    'choam.kulon': (mind) => (isJustOutOfReach(mind, (range) => range + 1) ? {} : undefined),
    'choam.trip-to-gamont': loneGuard,
  },
  reactions: {
    'choam.baliset': againstRival('move', (mind) =>
      bestTerritory(mind, 'choam.baliset', (territory) => mind.presence(territory).own),
    ),
    'choam.jubba-cloak': (mind) =>
      bestTerritory(mind, 'choam.jubba-cloak', (territory) => mind.presence(territory).own),
    'choam.kull-wahad': againstRival('karama', () => ({})),
    'choam.la-la-la': againstRival('revival', () => ({})),
  },
};
