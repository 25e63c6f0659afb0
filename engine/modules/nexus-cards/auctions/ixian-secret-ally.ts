import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { boughtCardRules, offerReplacement, replaceBought, stillHeld } from '../../../factions/ixians/bought-card.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { cardBought } from '../../../phases/bidding/phase.ts';
import { mightUse, type NexusEffect, nexusReaction } from '../play.ts';

const EFFECT: NexusEffect = { card: 'ixians', role: 'secret-ally' };

const cardSeen = defineMoment<{ buyer: FactionId }>('card-seen', {
  title: (_game, { buyer }) => `${nameOf(buyer)} looks at the card that it has bought`,
  actor: (_game, { buyer }) => buyer,
});

/** NEX-39 and NEX-40. */
export const ixianSecretAlly: Plugin = [
  ...boughtCardRules('NEX-39'),
  topics.add({ topic: 'card-seen', title: 'You have bought a card, and hold a Nexus card', faction: null }),
  cardBought.add((game, purchase) => {
    const { buyer, replaceable } = purchase;
    if (replaceable && mightUse(game, buyer, EFFECT)) offerReplacement(game, purchase, windowFor(cardSeen({ buyer })));
  }),
  nexusReaction(cardSeen, EFFECT, {
    id: 'ixian-replacement',
    rule: 'NEX-39',
    label: () => 'discard the card bought, and draw another',
    asks: (_game, seat, { buyer }) => seat === buyer,
    able: (game) => stillHeld(game) !== undefined,
    form: () => null,
    resolve: (game) => replaceBought(game, 'NEX-39'),
  }),
];
