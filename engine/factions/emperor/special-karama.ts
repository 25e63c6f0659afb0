import type { Stack } from '../../../shared/forces.ts';
import { canUseSpecial, playSpecial } from '../../cards/karama/special.ts';
import { canReviveFreely, fallenOf, freeRevivalFields, reviveFreely } from '../../core/tanks.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { isRevivalOpen, showFallen } from '../../phases/revival/requests.ts';
import { EMPEROR } from './sheet.ts';

const MOST_FORCES = 3;

const revive = defineStep<{ dead: Stack[] | string }>('emperor.special', (game, { dead }) => {
  const revival = Array.isArray(dead) ? dead : fallenOf(game, EMPEROR).find(({ id }) => id === dead);
  if (revival) reviveFreely(game, EMPEROR, revival, 'EMP-7');
});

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
      if (!Array.isArray(revival)) showFallen(game, revival);
      playSpecial(game, seat, revive({ dead: Array.isArray(revival) ? revival : revival.id }));
    },
  }),
];
