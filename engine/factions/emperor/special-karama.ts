import { canUseSpecial, useSpecial } from '../../cards/karama/special.ts';
import { canReviveFreely, freeRevivalFields, reviveFreely } from '../../core/tanks.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { isRevivalOpen } from '../../phases/revival/requests.ts';
import { EMPEROR } from './sheet.ts';

const MOST_FORCES = 3;

export const emperorSpecial: Plugin = [
  offer({
    kind: 'emperor.special',
    rule: 'EMP-7',
    title: 'Special Karama: revive free',
    featured: true,
    available: (game, seat) =>
      seat === EMPEROR && isRevivalOpen(game) && canUseSpecial(game, seat) && canReviveFreely(game, seat),
    form: (form, game, seat) => freeRevivalFields(form, game, seat, MOST_FORCES),
    resolve(game, seat, revival) {
      useSpecial(game, seat);
      reviveFreely(game, seat, revival, 'EMP-7');
    },
  }),
];
