import { POLAR_SINK, type SpaceId } from '../../../shared/board/index.ts';
import { RESERVES, troopsOf } from '../../../shared/forces.ts';
import { arrive, arrived } from '../../core/arrivals.ts';
import { forcesAt } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { firstOf } from '../../kernel/form.ts';
import { type Plugin, Query } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { BENE_GESSERIT } from './sheet.ts';

const power = new Power('bene-gesserit.spiritual-advisor', { name: 'its free force', rule: 'BEN-4', lasts: 'use' });

/** Where the free force may go, given the space that was shipped to. */
export const freeForceSpaces = new Query<SpaceId[], SpaceId>();

const send = defineStep<{ place: SpaceId }>('bene-gesserit.send', (game, { place }) => {
  const faction = BENE_GESSERIT;
  const group = firstOf(forcesAt(game, RESERVES, faction), 1);
  const rule = place === POLAR_SINK ? 'BEN-4' : 'BEN-16';
  game.log(rule, '{faction} sends {forces} free to {place}.', { faction, forces: troopsOf(group), place });
  arrive(game, { faction, space: place, way: 'escort', offPlanet: false, group });
});

const accompany = defineDecision<SpaceId | null, { shippedTo: SpaceId }>('bene-gesserit.accompany', {
  rule: 'BEN-4',
  title: 'Send a free force with the shipment',
  form(form, game, _seat, { shippedTo }) {
    if (form.passes('Send none')) return null;
    form.confirm('Send');
    return form.one({ name: 'to', label: 'Send it to', items: freeForceSpaces.ask(game, [POLAR_SINK], shippedTo) });
  },
  resolve(game, seat, place) {
    if (place) usePower(game, power.by(seat), send({ place }));
  },
});

const offerEscort = defineStep<{ shippedTo: SpaceId }>('bene-gesserit.offer-escort', (game, { shippedTo }) => {
  if (forcesAt(game, RESERVES, BENE_GESSERIT).length > 0) game.next(accompany.ask(BENE_GESSERIT, { shippedTo }));
});

export const spiritualAdvisor: Plugin = [
  power.listedFor(BENE_GESSERIT),

  arrived.add((game, { faction, space, offPlanet }) => {
    if (offPlanet && faction !== BENE_GESSERIT) game.next(offerEscort({ shippedTo: space }));
  }, 5),
];
