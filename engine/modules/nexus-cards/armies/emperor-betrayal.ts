import { sardaukar } from '../../../factions/emperor/sardaukar.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { type Plugin, USUAL } from '../../../kernel/hooks.ts';
import { isLive, powerAnnounced } from '../../../kernel/powers.ts';
import { nexusReaction } from '../play.ts';
import { fieldsSardaukar } from './emperor-cunning.ts';

/** NXE-24. */
export const sardaukarBetrayed: Plugin = [
  nexusReaction(
    powerAnnounced,
    { card: EMPEROR, role: 'betrayal' },
    {
      id: 'nexus.sardaukar-betrayal',
      rule: 'NXE-24',
      // After Karama, and before anything that has a plan sealed early (BAT-24).
      rank: USUAL + 1,
      label: () => 'Sardaukar count as ordinary forces',
      asks: (game, _seat, use) => use.power === sardaukar.power.id && isLive(game, use) && fieldsSardaukar(game),
      form: () => null,
      resolve(game) {
        sardaukar.power.cancel(game);
        game.log('NXE-24', 'The Sardaukar of {faction} count as ordinary forces in this battle.', { faction: EMPEROR });
      },
    },
  ),
];
