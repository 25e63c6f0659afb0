import { plural } from '../../../shared/names.ts';
import { returnTraitors } from '../../core/traitor-deck.ts';
import { drawDancers } from '../../factions/tleilaxu/face-dancers.ts';
import { TLEILAXU } from '../../factions/tleilaxu/sheet.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { nexusOffer } from './play.ts';

/** The Tleilaxu card's Cunning (NEX-42). */
export const freshDancers: Plugin = [
  nexusOffer(
    { card: TLEILAXU, role: 'cunning' },
    {
      kind: 'nexus.fresh-dancers',
      rule: 'NEX-42',
      title: 'replace the revealed Face Dancers',
      anyTime: true,
      available: (game, seat) => game.faction(seat).shownTraitors.length > 0,
      form(form, game, seat) {
        form.confirm(`Replace ${plural(game.faction(seat).shownTraitors.length, 'Face Dancer')}`);
        return null;
      },
      resolve(game, faction) {
        const leaders = [...game.faction(faction).shownTraitors];
        game.log('NEX-42', '{faction} replaces its revealed Face Dancers: {leaders}.', { faction, leaders });
        drawDancers(game, leaders.length, 'NEX-42');
        returnTraitors(game, faction, leaders);
      },
    },
  ),
];
