import { POLAR_SINK, type SpaceId } from '../../../shared/board/index.ts';
import { countOf, RESERVES, troopsOf } from '../../../shared/forces.ts';
import { arrive, arrived } from '../../core/arrivals.ts';
import { forcesAt } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { firstOf } from '../../kernel/form.ts';
import { Guard, type Plugin, Query, refuse } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { BENE_GESSERIT } from './sheet.ts';

const power = new Power('bene-gesserit.spiritual-advisor', { name: 'its free force', rule: 'BEN-4', lasts: 'use' });

/** Where the free force may go, given the space that was shipped to. */
export const freeForceSpaces = new Query<SpaceId[], SpaceId>();

export const freeForceGuard = new Guard();
/** A rule that lets more than one force go to this space. */
export const largerEscort = new Query<{ most: number; rule: string } | null, SpaceId>();

interface Escort {
  place: SpaceId;
  /** Set if more than one force goes. */
  larger?: { count: number; rule: string };
}

const send = defineStep<Escort>('bene-gesserit.send', (game, { place, larger }) => {
  const faction = BENE_GESSERIT;
  const group = firstOf(forcesAt(game, RESERVES, faction), larger?.count ?? 1);
  const rule = larger?.rule ?? (place === POLAR_SINK ? 'BEN-4' : 'BEN-16');
  game.log(rule, '{faction} sends {forces} free to {place}.', { faction, forces: troopsOf(group), place });
  arrive(game, { faction, space: place, way: 'escort', offPlanet: false, group });
});

const accompany = defineDecision<Escort | null, { shippedTo: SpaceId }>('bene-gesserit.accompany', {
  rule: 'BEN-4',
  title: 'Send a free force with the shipment',
  form(form, game, seat, { shippedTo }) {
    if (form.passes('Send none')) return null;
    const items = freeForceSpaces.ask(game, [POLAR_SINK], shippedTo);
    if (items.length === 0) return form.onlyPass(refuse('BEN-4', 'There is nowhere to send it.'));
    form.confirm('Send');
    const place = form.one({ name: 'to', label: 'Send it to', items });
    if (!place) return undefined;
    const leave = largerEscort.ask(game, null, place);
    if (!leave) return { place };
    const max = Math.min(leave.most, countOf(forcesAt(game, RESERVES, seat)));
    const count = form.number({ name: 'count', label: 'Forces', min: 1, max, preset: max });
    if (count === undefined) return undefined;
    return count > 1 ? { place, larger: { count, rule: leave.rule } } : { place };
  },
  resolve(game, seat, escort) {
    if (escort) usePower(game, power.by(seat), send(escort));
  },
});

const offerEscort = defineStep<{ shippedTo: SpaceId }>('bene-gesserit.offer-escort', (game, { shippedTo }) => {
  if (forcesAt(game, RESERVES, BENE_GESSERIT).length === 0) return;
  if (freeForceSpaces.ask(game, [POLAR_SINK], shippedTo).length === 0) return;
  const bar = freeForceGuard.check(game);
  if (bar) game.log(bar.rule, bar.reason);
  else game.next(accompany.ask(BENE_GESSERIT, { shippedTo }));
});

export const spiritualAdvisor: Plugin = [
  power.listedFor(BENE_GESSERIT),

  arrived.add((game, { faction, space, offPlanet }) => {
    if (offPlanet && faction !== BENE_GESSERIT) game.next(offerEscort({ shippedTo: space }));
  }, 5),
];
