import { type Answer, PASS } from '../../../../shared/forms.ts';
import { aimAt } from '../../easy/places.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, takeForces } from '../../mind.ts';
import { fill } from '../../strategy/armies.ts';
import { bestSortie, countsUpTo } from '../../strategy/movement.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { cardValue } from '../card/base.ts';

function placeTerror(mind: Mind): Answer | undefined {
  const placed = mind.own.tokens.map(({ face }) => face);
  const supply = mind.options('token').filter((id) => !placed.includes(id));
  if (supply.length === 0) return undefined;
  const token = mind.chance.pick(supply);
  const { fields } = mind.seat.quote(mind.id, { token });
  const wish: Answer = fields.some(({ name }) => name === 'cunning') ? { token, cunning: ['yes'] } : { token };
  // Atomics belongs where the bot has nothing to lose; the others where rivals will come.
  const to = best(mind.options('to', wish), (id) => {
    const { own, ally, enemy } = mind.presence(mind.board.territory(id));
    const { terrain, spaces } = mind.board.territory(id);
    const isLure = terrain === 'stronghold' || spaces.some((space) => mind.table.spice[space]);
    const worth = token === 'atomics' ? enemy - 9 * (own + ally) : Math.min(own, 3) + mind.chance.below(3);
    return isLure ? worth : worth - 9;
  });
  return to ? { ...wish, to } : undefined;
}

function meetEntrant(mind: Mind): Answer {
  const { faction, place = '' } = mind.note('terror-met')?.facts ?? {};
  const stack = mind.options('token');
  const token = stack.find((id) => id !== 'atomics');
  if (token) return { token, play: 'reveal' };
  const isUseful = faction && !mind.ally && (mind.faction(faction)?.strongholds.length ?? 0) >= 2;
  if (isUseful && mind.options('play').includes('ally')) return { play: 'ally' };
  const { own, ally, enemy } = mind.presence(mind.board.territory(place));
  const isAtomics = mind.own.tokens.some((token) => token.place === place && token.face === 'atomics');
  return isAtomics && enemy < 3 + own + ally ? PASS : { play: 'reveal' };
}

function worstCard(mind: Mind, field: string): string | undefined {
  return best(mind.options(field), (id) => -cardValue(id.split('#')[0] ?? ''));
}

/** The forces land for nothing, but must then fight the entrant. */
function sneakAttack(mind: Strategist): Answer {
  // The entrant has just spent its shipment or its move, so no relief is reckoned with.
  mind.isSettled = true;
  const { position } = mind;
  const { layout, survey } = position;
  const [to] = mind.options('to');
  const field = to && mind.forcesField({ to });
  if (!to || !field) return PASS;
  const raid = bestSortie(mind, layout, { from: null, army: layout.reserves }, survey.at(to), countsUpTo(field.max));
  return raid && raid.worth > position.worth(layout) ? { to, forces: fill(field, raid.army) } : PASS;
}

export const terror: Know = {
  factions: { moritani: { partner: 2 } },
  planned: { decisions: { 'moritani.sneak-attack': sneakAttack } },

  decisions: {
    'moritani.start': (mind) => ({ to: best(mind.options('to'), (id) => aimAt(mind, id, 6).score) ?? '' }),
    'moritani.place-terror': placeTerror,
    'moritani.terror': meetEntrant,
    'moritani.alliance': (mind) => (!mind.ally && mind.faction('moritani')?.strongholds.length ? {} : PASS),
    'moritani.extortion': (mind) => (mind.own.spice >= 12 && !mind.isFriend('moritani') ? {} : PASS),
    'moritani.robbery': (mind) => ({ take: mind.own.hand.length < 2 ? 'card' : 'spice' }),
    'moritani.robbery-discard': (mind) => ({ cards: [worstCard(mind, 'cards') ?? ''] }),
    'moritani.sabotage': (mind) => {
      const [card] = mind.cards('worthless');
      return card ? { card } : undefined;
    },
    'moritani.sneak-attack': (mind) => {
      const [to = ''] = mind.options('to');
      const field = mind.forcesField({ to });
      return field && { to, forces: takeForces(field, field.max) };
    },
  },
};
