import type { Answer } from '../../../shared/forms.ts';
import { best, type Know, type Mind } from './mind.ts';
import { aimAt } from './places.ts';

/** Revived forces are few, so they join an army that is already there if they can. */
function muster(mind: Mind): Answer | undefined {
  const spaces = mind.options('to').filter((id) => mind.board.findSpace(id));
  const to = best(spaces, (id) => aimAt(mind, id, 2).score + Math.min(mind.forcesAt(id), 1));
  return to ? { to } : undefined;
}

/** Either choice earns the spice. Tokens are worth more on the board, so one comes back only if none can be added. */
function plot(mind: Mind): Answer | undefined {
  const placed = mind.own.tokens.map(({ face }) => face);
  const tokens = mind.options('token');
  const token = tokens.find((id) => !placed.includes(id) && id !== 'atomics') ?? tokens.at(-1);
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
    'nexus.remove-terror': removeTerror,
    'nexus.take-duke': (mind) => (mind.table.phase === 'battle' ? {} : undefined),
  },
};
