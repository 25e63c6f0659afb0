import type { Territory } from '../../../../shared/board/index.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf } from '../../../../shared/names.ts';
import { inStorm } from '../../../core/occupancy.ts';
import { pay } from '../../../core/payments.ts';
import { committedSpice, spendable } from '../../../core/spice.ts';
import { without } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import type { Step } from '../../../kernel/state.ts';
import { defineStep, plainStep } from '../../../kernel/steps.ts';
import { phaseEnds } from '../../../phases/turn.ts';
import { ECAZ } from '../sheet.ts';
import { EFFECTS } from './effects.ts';
import { ambassadorIn, ambassadorName, ambassadors, type Posting } from './tokens.ts';

const power = new Power('ecaz.place-ambassador', {
  name: 'its placing of Ambassadors',
  rule: 'ECA-10',
  lasts: 'turn',
});
const placedThisTurn = new Mark('ambassadors-placed', 'turn');
/** Set while a placement is announced, so that its price cannot be spent on anything else. */
const announced = new Mark('ambassador-announced', 'phase');

function price(game: Game): number {
  return placedThisTurn.count(game) + 1;
}

function placeRefusal(game: Game, { id, spaces }: Territory): Refusal | undefined {
  if (ambassadorIn(game, id)) return refuse('ECA-8', 'An Ambassador is already there.');
  return spaces.some((space) => inStorm(game, game.board.space(space)))
    ? refuse('ECA-8', 'That stronghold is in the storm.')
    : undefined;
}

const withdraw = plainStep('ecaz.placement-stopped', (game) => announced.clear(game));

const post = defineStep<Posting>('ecaz.post-ambassador', (game, { token, place }) => {
  const slice = ambassadors(game);
  announced.clear(game);
  slice.supply = without(slice.supply, token);
  slice.placed.push({ token, place });
  game.log('ECA-8', '{faction} places the {text} in {place}.', { faction: ECAZ, text: ambassadorName(token), place });
  pay(game, { purpose: 'other', buyer: ECAZ, amount: price(game), fromAlly: 0, rule: 'ECA-8' });
  placedThisTurn.add(game);
  game.next(offerPlacement);
});

const choose = defineDecision<Posting | null>('ecaz.place-ambassador', {
  rule: 'ECA-8',
  title: 'Place an Ambassador',
  form(form, game, seat) {
    if (form.passes(placedThisTurn.isSet(game) ? 'Place no more' : 'Place none')) return null;
    if (spendable(game, seat) < price(game))
      return form.onlyPass(refuse('ECA-8', `You cannot pay ${price(game)} spice.`));
    form.confirm('Place');
    form.cost(price(game));
    const token = form.one({ name: 'token', label: 'Ambassador', items: ambassadors(game).supply });
    if (token) form.note(EFFECTS[token].text);
    const place = form.place('territory', {
      name: 'place',
      label: 'Stronghold',
      items: game.board.strongholds.map(({ id }) => id),
      refuse: (id) => placeRefusal(game, game.board.territory(id)),
    });
    return token && place ? { token, place } : undefined;
  },
  resolve(game, seat, posting) {
    if (!posting) return;
    announced.add(game);
    const detail = `${nameOf(posting.token)}, in ${nameOf(posting.place)}`;
    usePower(game, power.by(seat, { detail }), post(posting), withdraw);
  },
});

// Ecaz is asked even if it cannot pay, since its spice is secret.
const offerPlacement: Step = plainStep('ecaz.offer-placement', (game) => {
  const hasRoom = game.board.strongholds.some((stronghold) => !placeRefusal(game, stronghold));
  if (hasRoom && ambassadors(game).supply.length > 0) game.next(choose.ask(ECAZ));
});

/** ECA-8 to ECA-10. */
export const ambassadorPlacement: Plugin = [
  power.listedFor(ECAZ),
  phaseEnds.add((game, phase) => {
    if (phase === 'revival') game.next(offerPlacement);
  }, LATE),
  committedSpice.add((game, amount, { faction }) =>
    faction === ECAZ && announced.isSet(game) ? amount + price(game) : amount,
  ),
];
