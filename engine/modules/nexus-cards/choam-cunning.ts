import { CHOAM } from '../../factions/choam/sheet.ts';
import { anyCardGrants } from '../../factions/choam/worthless/effect.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { canUse, mightUse, type NexusEffect, playNexusCard } from './play.ts';

const effect: NexusEffect = { card: CHOAM, role: 'cunning' };

/** NEX-47. The card is spent as the use is announced, so Karama against the use wastes it (NEX-10). */
export const choamCunning: Plugin = [
  anyCardGrants.add({
    price: 'spends your Nexus card',
    mightApply: (game) => mightUse(game, CHOAM, effect),
    applies: (game) => canUse(game, CHOAM, effect),
    spend: (game, worthless) => playNexusCard(game, CHOAM, effect, 'NEX-47', worthless),
  }),
];
