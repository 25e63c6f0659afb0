import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { inDeck } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { isLive, type PowerUse, powerAnnounced, powerOf } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { mightPlayKarama } from './attempt.ts';
import { type Aim, foiled, KARAMA, karamaField, karamasFree, playKarama } from './play.ts';

const cancel = defineStep<{ by: FactionId; use: PowerUse }>('karama.cancel', (game, { by, use }) => {
  const power = powerOf(use);
  power.cancel(game, use.subject);
  game.reveal(null, 'KAR-2', '{faction} stops {other} from using {text}.', {
    faction: by,
    other: use.faction,
    text: power.spec.name,
  });
});

function aimAt({ power, subject = '' }: PowerUse): Aim {
  return `stop:${power}:${subject}`;
}

function stopping(use: PowerUse): string {
  return `stop ${nameOf(use.faction)} from using ${powerOf(use).spec.name}`;
}

/** KAR-2 to KAR-5. */
export const karamaCancels: Plugin = [
  inDeck(KARAMA, 2),
  powerAnnounced.reaction({
    id: 'cancel',
    label: (_game, use) => `Karama: ${stopping(use)}`,
    begins: (game, use) => foiled.clear(game, aimAt(use)),
    asks: (game, seat, use) => seat !== use.faction && mightPlayKarama(game, seat) && isLive(game, use),
    able: (game, seat, use) => karamasFree(game, seat, aimAt(use)).length > 0,
    form: (form, game, seat, use) => karamaField(form, karamasFree(game, seat, aimAt(use))),
    resolve: (game, by, card, use) =>
      playKarama(game, by, card, aimAt(use), cancel({ by, use }), `to ${stopping(use)}`),
  }),
];
