import { MORITANI } from '../../factions/moritani/sheet.ts';
import { terrorLicences } from '../../factions/moritani/terror/placement.ts';
import { liftTerror, returnToSupply, TERRORS, terror, terrorsIn } from '../../factions/moritani/terror/tokens.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { ifSeated, type Kit } from '../../kit.ts';
import { canUse, mightUse, type NexusEffect, nexusOffer, nexusTitle, playNexusCard } from './play.ts';

const BETRAYAL: NexusEffect = { card: MORITANI, role: 'betrayal' };
const CUNNING: NexusEffect = { card: MORITANI, role: 'cunning' };

const betrayal: Plugin = [
  nexusOffer(BETRAYAL, {
    kind: 'nexus.remove-terror',
    rule: 'NEX-59',
    title: 'send a Terror token back',
    anyTime: true,
    available: (game) => terror(game).placed.length > 0,
    form(form, game) {
      form.confirm('Send it back');
      form.note('It returns unseen to the supply. Of a stack, one is taken at random.');
      const items = [...new Set(terror(game).placed.map(({ place }) => place))];
      return form.place('territory', { name: 'from', label: 'Terror token in', items });
    },
    resolve(game, faction, place) {
      const face = liftTerror(game, game.chance.pick(terrorsIn(game, place)));
      returnToSupply(game, face);
      game.log('NEX-59', '{faction} sends a Terror token in {place} back to the supply.', { faction, place });
      game.reveal([MORITANI], 'NEX-61', 'The token that comes back is {text}.', { text: TERRORS[face].name });
    },
  }),
];

// The card is spent as the placing is announced, so Karama against the placing wastes it (NEX-10).
const cunning: Plugin = [
  terrorLicences.add({
    id: 'cunning',
    label: nexusTitle(CUNNING, 'spend the card to place it in any territory'),
    mightHave: (game) => mightUse(game, MORITANI, CUNNING),
    has: (game) => canUse(game, MORITANI, CUNNING),
    spend: (game) => playNexusCard(game, MORITANI, CUNNING, 'NEX-60'),
  }),
];

/** NEX-59 to NEX-61. */
export const moritaniTerrorCard: Kit = ifSeated(MORITANI, { always: [betrayal, cunning] });
