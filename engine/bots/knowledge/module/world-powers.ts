import { type ForceKind, TANKS } from '../../../../shared/forces.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { aimAt } from '../../easy/places.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';

/** Revived forces are few, so they join an army that is already there if they can. */
function muster(mind: Mind): Answer | undefined {
  const spaces = mind.options('to').filter((id) => mind.board.findSpace(id));
  const to = best(spaces, (id) => aimAt(mind, id, 2).score + Math.min(mind.forcesAt(id), 1));
  return to ? { to } : undefined;
}

/** While Ix is high, the free revival goes to a suboid, so that a cyborg is paid for and brings two more. */
function buyCyborg(mind: Mind): Answer | undefined {
  if (mind.me !== 'ixians' || !mind.table.worlds.some(({ id, high }) => id === 'ix' && high)) return undefined;
  // The kinds have a field each only while both lie in the Tanks.
  if (!mind.forcesField({}, 'cyborg')) return undefined;
  const one = (kind: ForceKind): Answer => ({ cyborg: {}, suboid: {}, [kind]: { [`${TANKS}/${kind}`]: 1 } });
  const { cost, refusal } = mind.seat.quote(mind.id, one('cyborg'), false);
  return refusal ? undefined : one(cost ? 'cyborg' : 'suboid');
}

/** Either choice earns the spice. Tokens are worth more on the board, so one seldom comes back while another can be added. */
function plot(mind: Mind): Answer | undefined {
  const placed = mind.own.tokens.map(({ face }) => face);
  const tokens = mind.options('token');
  const fresh = mind.chance.happens(0.3) ? undefined : tokens.find((id) => !placed.includes(id) && id !== 'atomics');
  const token = fresh ?? tokens.find((id) => placed.includes(id)) ?? tokens.at(-1);
  if (!token) return undefined;
  const [to] = mind.options('to', { token });
  return to ? { token, to } : { token };
}

function removeTerror(mind: Mind): Answer | undefined {
  const from = best(mind.options('from'), (id) => mind.presence(mind.board.territory(id)).own);
  return from ? { from } : undefined;
}

export const worldPowers: Know = {
  decisions: {
    'southern-hemisphere.muster': muster,
    'tleilax.muster': muster,
    'grumman.terror': plot,
    'planet-ecaz.duke': (mind) => ({ keeper: mind.me }),
  },
  offers: {
    'revival.forces': buyCyborg,
    'nexus.remove-terror': removeTerror,
    'nexus.take-duke': (mind) => (mind.table.phase === 'battle' ? {} : undefined),
  },
};
