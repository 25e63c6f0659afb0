import type { FactionId } from '../../../shared/factions.ts';
import type { Handler } from '../../kernel/hooks.ts';
import { isLive, type Power, powerAnnounced } from '../../kernel/powers.ts';
import { nexusReaction } from './play.ts';

/** A Betrayal that stops a power as Karama would. A use with a subject is that card's own Cunning, and so beyond it. */
export function betrayalOf(card: FactionId, power: Power, rule: string): Handler {
  return nexusReaction(
    powerAnnounced,
    { card, role: 'betrayal' },
    {
      id: `nexus.stop-${card}`,
      rule,
      label: () => `stop ${power.spec.name} for this battle`,
      asks: (game, _seat, use) => use.power === power.id && !use.subject && isLive(game, use),
      form: () => null,
      resolve(game, faction) {
        power.cancel(game);
        game.reveal(null, rule, '{faction} stops {other} from using {text}.', {
          faction,
          other: card,
          text: power.spec.name,
        });
      },
    },
  );
}
