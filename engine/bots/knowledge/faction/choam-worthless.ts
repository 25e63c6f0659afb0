import type { Territory } from '../../../../shared/board/index.ts';
import { type FactionId, isFactionId } from '../../../../shared/factions.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { reach } from '../../../core/reach.ts';
import { isJustOutOfReach } from '../../easy/reach.ts';
import type { Know, Tactic } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { actorOf, cardValue } from '../card/base.ts';

const CLOSE_TO_WINNING = 2;
const SHORT_MARCH = 2;
/** Kulon would otherwise fetch only 2 spice, so a small gain in a move is worth it. */
const WORTH_KULON = 1;

function againstRival(topic: string, tactic: Tactic): Tactic {
  return (mind) => (mind.isFriend(actorOf(mind, topic)) ? undefined : tactic(mind));
}

function bestTerritory(mind: Mind, play: string, score: (territory: Territory) => number): Answer | undefined {
  const territory = best(mind.options('territory', { play }), (id) => score(mind.board.territory(id)), 0);
  return territory ? { territory } : undefined;
}

function rivals(mind: Mind): FactionId[] {
  return mind
    .options('faction')
    .filter(isFactionId)
    .filter((faction) => !mind.isFriend(faction));
}

/** The thinnest guard of a stronghold, of the rival nearest to winning. Only a lone one, unless that rival is close. */
function weakGuard(mind: Mind): Answer | undefined {
  const guards = rivals(mind)
    .flatMap((faction) => mind.options('from', { faction }).map((from) => ({ faction, from })))
    .filter(({ faction, from }) => mind.forcesAt(from, faction) === 1 || mind.lacking(faction) <= CLOSE_TO_WINNING)
    .filter(({ from }) => mind.board.space(from).territory.terrain === 'stronghold');
  return best(guards, ({ faction, from }) => -mind.lacking(faction) - mind.forcesAt(from, faction));
}

/** Closes a stronghold to the largest rival army within a short march of it. */
function closeStronghold(mind: Mind): Answer | undefined {
  const threats = rivals(mind).flatMap((faction) =>
    mind.options('territory', { faction }).flatMap((territory) => {
      const { terrain, spaces } = mind.board.territory(territory);
      const [space] = spaces;
      if (terrain !== 'stronghold' || !space) return [];
      const near = [...reach(mind.board, space, SHORT_MARCH, mind.table.storm).keys()].filter((id) => id !== space);
      return [{ wish: { faction, territory }, army: near.reduce((sum, id) => sum + mind.forcesAt(id, faction), 0) }];
    }),
  );
  return best(threats, ({ army }) => army, 0)?.wish;
}

/** An effect that is open without its own card is paid for with the least useful one in hand. */
function paying(tactics: Record<string, Tactic>): Record<string, Tactic> {
  const withCard =
    (id: string, tactic: Tactic): Tactic =>
    (mind) => {
      const wish = tactic(mind);
      const { hand } = mind.own;
      const card = hand.some((held) => id === `choam.${held}`) ? undefined : best(hand, (held) => -cardValue(held));
      return wish && card ? { ...wish, card } : wish;
    };
  return Object.fromEntries(Object.entries(tactics).map(([id, tactic]) => [id, withCard(id, tactic)]));
}

export const choamWorthless: Know = {
  offers: paying({
    'choam.kulon': (mind) => (isJustOutOfReach(mind, (range) => range + 1, WORTH_KULON) ? {} : undefined),
    'choam.trip-to-gamont': weakGuard,
    'choam.baliset': closeStronghold,
  }),
  reactions: paying({
    'choam.baliset': againstRival('move', (mind) =>
      bestTerritory(mind, 'choam.baliset', (territory) => mind.presence(territory).own),
    ),
    'choam.jubba-cloak': (mind) =>
      bestTerritory(mind, 'choam.jubba-cloak', (territory) => mind.presence(territory).own),
    'choam.kull-wahad': againstRival('karama', () => ({})),
    'choam.la-la-la': againstRival('revival', () => ({})),
  }),
};
