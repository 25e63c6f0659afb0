import { IXIANS } from '../../../factions/ixians/sheet.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { isLive, powerAnnounced, powerOf } from '../../../kernel/powers.ts';
import { nexusReaction } from '../play.ts';

/** NEX-36. */
export const ixianBetrayal: Plugin = ['row-look', 'technology'].map((use) =>
  nexusReaction(
    powerAnnounced,
    { card: IXIANS, role: 'betrayal' },
    {
      id: 'ixian-betrayal',
      rule: 'NEX-36',
      use,
      label: (_game, announced) => `stop ${powerOf(announced).spec.name}`,
      asks: (game, _seat, announced) => announced.power === `ixians.${use}` && isLive(game, announced),
      form: () => null,
      resolve(game, faction, _choice, announced) {
        const power = powerOf(announced);
        power.cancel(game);
        game.reveal(null, 'NEX-36', '{faction} stops {other} from using {text}.', {
          faction,
          other: IXIANS,
          text: power.spec.name,
        });
      },
    },
  ),
);
