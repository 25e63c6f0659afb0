import { spendable, transferSpice } from '../../core/spice.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { isAnnounced, Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { EMPEROR } from './sheet.ts';

const power = new Power('emperor.gift', { name: 'its gift to its ally', rule: 'EMP-3', lasts: 'use' });

const give = defineStep<{ amount: number }>('emperor.gift', (game, data) => {
  const other = game.allyOf(EMPEROR);
  const amount = Math.min(data.amount, spendable(game, EMPEROR));
  if (!other) return;
  transferSpice(game, EMPEROR, other, amount);
  game.log('EMP-3', '{faction} gives {other} {amount} spice.', { faction: EMPEROR, other, amount });
});

export const gift: Plugin = [
  power.listedFor(EMPEROR),

  offer({
    kind: 'emperor.gift',
    rule: 'EMP-3',
    title: 'Give your ally spice',
    anyTime: true,
    available: (game, seat) =>
      seat === EMPEROR && game.allyOf(seat) !== null && spendable(game, seat) > 0 && !isAnnounced(game, power),
    form(form, game, seat) {
      form.confirm('Give');
      const amount = form.number({ name: 'amount', label: 'Spice', min: 1, max: spendable(game, seat) });
      if (amount) form.cost(amount);
      return amount;
    },
    resolve: (game, seat, amount) => usePower(game, power.by(seat, { detail: `${amount} spice` }), give({ amount })),
  }),
];
