import { countOf, type Stack, troopsOf } from '../../../shared/forces.ts';
import { troopsName } from '../../../shared/names.ts';
import { pay } from '../../core/payments.ts';
import { spendable } from '../../core/spice.ts';
import { deadForces, revivalBan, reviveForces, stillDead } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { offer } from '../../kernel/offers.ts';
import { Power } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { FORCE_PRICE } from '../../phases/revival/allowance.ts';
import { isRevivalOpen, liveRequest, requestRevival } from '../../phases/revival/requests.ts';
import { EMPEROR } from './sheet.ts';

const MOST = 3;
const power = new Power('emperor.ally-revival', {
  name: 'its extra revivals for its ally',
  rule: 'EMP-5',
  lasts: 'turn',
  moot: (game) => !liveRequest(game),
});
const bought = new Mark('emperor-revivals', 'phase');

function allyDead(game: Game): Stack[] {
  const ally = game.allyOf(EMPEROR);
  return ally ? deadForces(game, ally) : [];
}

function affordable(game: Game): number {
  return Math.min(MOST - bought.count(game), Math.floor(spendable(game, EMPEROR, 'revival') / FORCE_PRICE));
}

const revive = defineStep<{ group: Stack[] }>('emperor.ally-revival', (game, { group: wanted }) => {
  const group = wanted[0] ? stillDead(game, wanted[0].faction, wanted) : [];
  if (!group[0]) return;
  bought.add(game, undefined, countOf(group));
  reviveForces(game, group[0].faction, group, 'EMP-4', group);
  pay(game, { purpose: 'revival', buyer: EMPEROR, amount: countOf(group) * FORCE_PRICE, fromAlly: 0, rule: 'EMP-4' });
});

export const allyRevival: Plugin = [
  power.listedFor(EMPEROR),

  offer({
    kind: 'emperor.ally-revival',
    rule: 'EMP-4',
    title: "Revive extra forces of your ally's",
    featured: true,
    available: (game, seat) =>
      seat === EMPEROR &&
      isRevivalOpen(game) &&
      !power.isCancelled(game) &&
      affordable(game) > 0 &&
      allyDead(game).length > 0,
    barred: (game, seat) => revivalBan.check(game, game.allyOf(seat) ?? seat),
    form(form, game) {
      form.confirm('Revive');
      const group = form.forces({
        name: 'forces',
        label: 'Forces to revive',
        stacks: allyDead(game),
        min: 1,
        max: affordable(game),
      });
      if (group) form.cost(countOf(group) * FORCE_PRICE);
      return group;
    },
    resolve(game, payer, group) {
      const request = {
        faction: game.allyOf(payer) ?? payer,
        payer,
        text: troopsName(troopsOf(group)),
        cost: countOf(group) * FORCE_PRICE,
      };
      requestRevival(game, { ...request, usesFreeRevival: false, reliesOn: [power.by(payer)] }, revive({ group }));
    },
  }),
];
