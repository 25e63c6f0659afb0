import { committedSpice, spendable, transferSpice } from '../../core/spice.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { offer } from '../../kernel/offers.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { EMPEROR } from './sheet.ts';

const power = new Power('emperor.gift', { name: 'its gift to its ally', rule: 'EMP-3', lasts: 'use' });
/** The spice of a gift that is announced and not yet made. */
const held = new Mark('emperor-gift', 'phase');

const release = plainStep('emperor.gift-over', (game) => held.clear(game));

const give = plainStep('emperor.gift', (game) => {
  const other = game.allyOf(EMPEROR);
  const amount = held.count(game);
  if (!other) return;
  transferSpice(game, EMPEROR, other, amount);
  game.log('EMP-3', '{faction} gives {other} {amount} spice.', { faction: EMPEROR, other, amount });
});

export const gift: Plugin = [
  power.listedFor(EMPEROR),
  committedSpice.add((game, amount, { faction }) => amount + (faction === EMPEROR ? held.count(game) : 0)),
  offer({
    kind: 'emperor.gift',
    rule: 'EMP-3',
    title: 'Give your ally spice',
    anyTime: true,
    available: (game, seat) =>
      seat === EMPEROR && game.allyOf(seat) !== null && !held.isSet(game) && spendable(game, seat) > 0,
    form(form, game, seat) {
      form.confirm('Give');
      const amount = form.number({ name: 'amount', label: 'Spice', min: 1, max: spendable(game, seat) });
      if (amount) form.cost(amount);
      return amount;
    },
    resolve(game, seat, amount) {
      held.add(game, undefined, amount);
      usePower(game, power.by(seat, { detail: `${amount} spice` }), give);
      game.next(release);
    },
  }),
];
