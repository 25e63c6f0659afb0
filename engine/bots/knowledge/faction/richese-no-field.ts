import { RESERVES } from '../../../../shared/forces.ts';
import { type Answer, type AnswerValue, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { type Mind, takeForces } from '../../mind.ts';
import { armyOf, less, plus } from '../../strategy/armies.ts';
import type { Reading } from '../../strategy/battle/reading.ts';
import type { Strategist } from '../../strategy/strategist.ts';

const TOKEN_ROUTE = 'no-field-';

/** How many forces a shipment by this route is worth, if it is a token's. Even the 0 holds a place as one. */
export function forcesUnderToken(mind: Mind, route: AnswerValue | undefined): number | undefined {
  if (typeof route !== 'string' || !route.startsWith(TOKEN_ROUTE)) return undefined;
  const value = route
    .slice(TOKEN_ROUTE.length)
    .split('+')
    .reduce((sum, token) => sum + Number(token), 0);
  return Math.max(1, Math.min(value, mind.forcesAt(RESERVES)));
}

/** Real forces collect more spice than a token, and the 0 is better gone than beaten in the desert. */
function revealBeforeBattle(mind: Mind): Answer {
  const { place = '', count = 0 } = mind.note('no-field')?.facts ?? {};
  const territory = mind.board.findSpace(place)?.territory;
  if (!territory) return PASS;
  const isFilled = Math.min(count, mind.forcesAt(RESERVES)) > 0;
  if (mind.presence(territory).enemy === 0) return isFilled && mind.table.spice[place] ? {} : PASS;
  return isFilled || territory.terrain === 'stronghold' ? PASS : {};
}

/** Keeps the largest usable token on offer. */
function offerToken(mind: Mind): Answer | undefined {
  const token = mind.note('no-field-offer') ? undefined : mind.options('token').at(-1);
  return token && token !== '0' ? { token } : undefined;
}

/** Others must guess what the token will bring, but Richese knows (RIC-28). */
function readOwnToken(mind: Strategist, { own, territory }: Reading): void {
  const { faction, place = '', count = 0 } = mind.note('no-field')?.facts ?? {};
  if (faction !== own.faction || !territory.spaces.includes(place)) return;
  const guessed = armyOf([{ kind: 'no-field', count: 1 }]);
  own.army = plus(less(own.army, guessed), { plain: Math.min(count, mind.forcesAt(RESERVES)), starred: 0 });
}

export const noField: Know = {
  factions: { richese: { purse: 8, shipRate: 0.6, partner: 2 } },
  reads: {
    token: ({ own }) => own.notes.find(({ topic }) => topic === 'no-field')?.facts.count,
    cargo: forcesUnderToken,
    battle: readOwnToken,
  },

  decisions: {
    'no-field.last-chance': revealBeforeBattle,
    'no-field.fill': (mind) => {
      const field = mind.forcesField();
      return field && { forces: takeForces(field, field.max) };
    },
  },
  offers: { 'no-field.offer': offerToken },
};
