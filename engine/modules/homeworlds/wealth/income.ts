import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import { spendable, transferSpice } from '../../../core/spice.ts';
import { worldsOf } from '../../../core/worlds.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse, USUAL } from '../../../kernel/hooks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { afterHarvest, collect } from '../../../phases/collection.ts';
import { occupierOf } from '../occupation.ts';

interface Income {
  amount: number;
  place: WorldId;
}

const share = defineDecision<number, Income>('homeworlds.share-income', {
  rule: 'HOM-30',
  title: (_game, { amount, place }) => `Share the ${amount} spice from ${nameOf(place)} with the ally`,
  isForegone: (game, seat) => game.allyOf(seat) === null,
  form(form, game, seat, { amount }) {
    if (form.passes('Keep it all') || !game.allyOf(seat)) return 0;
    const max = Math.min(amount, spendable(game, seat));
    if (max === 0) return form.onlyPass(refuse('HOM-30', 'You have no free spice to hand over.'));
    form.confirm('Hand it over');
    form.note('Your ally may spend it at once.');
    return form.number({ name: 'amount', label: 'Spice for your ally', min: 1, max, preset: 1 });
  },
  resolve(game, faction, amount, { place }) {
    const other = game.allyOf(faction);
    if (!other || amount === 0) return;
    transferSpice(game, faction, other, amount);
    const template = '{faction} hands {other} {amount} of the spice from {place}.';
    game.log('HOM-30', template, { faction, other, amount, place, use: 'share' });
  },
});

/** Follows every income that an Occupier has from a world. */
export function offerShare(game: Game, occupier: FactionId, place: WorldId, amount: number): void {
  if (amount > 0 && game.allyOf(occupier)) game.next(share.ask(occupier, { amount, place }));
}

/** Spice that the Occupier did not get after all cannot be shared. */
export function reduceShare(game: Game, occupier: FactionId, place: WorldId, amount: number): void {
  const due = share.outstanding(game).findLast(({ data, seats }) => data.place === place && seats.includes(occupier));
  if (due) due.data.amount = Math.max(0, due.data.amount - amount);
}

export function payingWorlds(game: Game, faction: FactionId): WorldId[] {
  return worldsOf(game).filter((world) => occupierOf(game, world) === faction && WORLDS[world].income > 0);
}

const payOccupiers = plainStep('homeworlds.income', (game) => {
  for (const faction of game.order) {
    for (const place of payingWorlds(game, faction)) {
      const amount = WORLDS[place].income;
      collect(game, faction, amount);
      game.log('HOM-30', '{faction} gains {amount} spice from {place}.', { faction, amount, place, use: 'income' });
      offerShare(game, faction, place, amount);
    }
  }
});

/** HOM-30, after the strongholds' income (COL-4). */
export const occupationIncome: Plugin = [afterHarvest.add((game) => game.next(payOccupiers), USUAL + 1)];
