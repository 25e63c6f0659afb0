import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { hasCards, inDeck } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { isLive, type PowerUse, powerAnnounced, powerOf } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { KARAMA, karamaField, karamasFree, playKarama } from './play.ts';

const cancel = defineStep<{ by: FactionId; use: PowerUse }>('karama.cancel', (game, { by, use }) => {
  const power = powerOf(use);
  power.cancel(game, use.subject);
  game.log('KAR-2', '{faction} stops {other} from using {text}.', {
    faction: by,
    other: use.faction,
    text: power.spec.name,
  });
});

/** KAR-2 to KAR-5. */
export const karamaCancels: Plugin = [
  inDeck(KARAMA, 2),
  powerAnnounced.reaction({
    id: 'cancel',
    label: (_game, use) => `Karama: stop ${nameOf(use.faction)} from using ${powerOf(use).spec.name}`,
    asks: (game, seat, use) => seat !== use.faction && hasCards(game, seat) && isLive(game, use),
    able: (game, seat) => karamasFree(game, seat).length > 0,
    form: (form, game, seat) => karamaField(form, karamasFree(game, seat)),
    resolve: (game, by, card, use) => playKarama(game, by, card, cancel({ by, use })),
  }),
];
