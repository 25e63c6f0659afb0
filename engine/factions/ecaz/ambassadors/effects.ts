import { BANK, transferSpice } from '../../../core/spice.ts';
import { buyCard, discardForSpice, exchangeCard, seeHand, seeTraitor } from './card-effects.ts';
import { courtship } from './courtship.ts';
import { type Effect, effectRefusal } from './effect.ts';
import { landForces, moveForces, reviveDead } from './force-effects.ts';
import { type Ambassador, ambassadorName, ambassadors } from './tokens.ts';

const GRANT = 5;

const takeSpice: Effect<null> = {
  text: `Take ${GRANT} spice from the bank.`,
  form: () => null,
  resolve(game, { user: faction }) {
    transferSpice(game, BANK, faction, GRANT);
    game.log('ECA-14', '{faction} takes {amount} spice from the bank.', { faction, amount: GRANT });
  },
};

const copyEffect: Effect<{ token: Ambassador; choice: unknown }> = {
  text: 'Use the effect of any Ambassador in the pool. This token then leaves the game.',
  form(form, game, parties) {
    const token = form.one({
      name: 'copy',
      label: 'Use the effect of',
      items: ambassadors(game).pool,
      refuse: (id) => effectRefusal(game, EFFECTS[id], parties),
    });
    if (!token) return undefined;
    form.note(EFFECTS[token].text);
    const choice = EFFECTS[token].form(form, game, parties);
    return choice === undefined ? undefined : { token, choice };
  },
  resolve(game, parties, { token, choice }) {
    const facts = { faction: parties.user, text: ambassadorName(token), use: token };
    game.log('ECA-14', '{faction} picks the effect of the {text}.', facts);
    EFFECTS[token].resolve(game, parties, choice);
  },
};

/** ECA-14. */
export const EFFECTS: Readonly<Record<Ambassador, Effect>> = {
  ecaz: courtship,
  atreides: seeHand,
  'bene-gesserit': copyEffect,
  choam: discardForSpice,
  emperor: takeSpice,
  fremen: moveForces,
  harkonnen: seeTraitor,
  ixians: exchangeCard,
  richese: buyCard,
  guild: landForces,
  tleilaxu: reviveDead,
};
