import type { FactionId } from '../../../shared/factions.ts';
import { gholaPlayed } from '../../cards/tleilaxu-ghola.ts';
import { payees } from '../../core/payments.ts';
import { BANK, transferSpice } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, Query } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { freeRevivalUsed } from '../../phases/revival/forces.ts';
import { liveRequest, requestPowers } from '../../phases/revival/requests.ts';
import { TLEILAXU } from './sheet.ts';

const income = new Power('tleilaxu.income', {
  name: 'its income from this revival',
  rule: 'TLE-43',
  lasts: 'action',
  moot: (game) => !liveRequest(game),
});
const gholaIncome = new Power('tleilaxu.ghola-income', {
  name: 'its income from Tleilaxu Ghola',
  rule: 'TLE-43',
  lasts: 'use',
});
/** Whether this faction's free revival earns the Tleilaxu their 1 spice. */
export const freeRevivalPays = new Query<boolean, FactionId>();

const paidFor = new Mark('free-revival-paid', 'turn');

function takeOne(game: Game, rule: string): void {
  transferSpice(game, BANK, TLEILAXU, 1);
  game.log(rule, '{faction} takes {amount} spice from the bank.', { faction: TLEILAXU, amount: 1 });
}

function owesBonus(game: Game, faction: FactionId): boolean {
  return !paidFor.isSet(game, faction) && freeRevivalPays.ask(game, true, faction);
}

const takeGholaFee = plainStep('tleilaxu.ghola-fee', (game) => takeOne(game, 'TLE-19'));

/** TLE-17 to TLE-19. */
export const revivalIncome: Plugin = [
  income.listedFor(TLEILAXU),
  gholaIncome.listedFor(TLEILAXU),
  requestPowers.add((game, { faction, payer, cost, usesFreeRevival }) =>
    (payer !== TLEILAXU && cost !== 0) || (usesFreeRevival && owesBonus(game, faction))
      ? [income.by(TLEILAXU)]
      : undefined,
  ),
  payees.add((game, transfers, { purpose, buyer }) =>
    purpose === 'revival' && buyer !== TLEILAXU && !income.isCancelled(game)
      ? transfers.map((transfer) => ({ ...transfer, to: TLEILAXU, rule: 'TLE-17' }))
      : transfers,
  ),
  freeRevivalUsed.add((game, faction) => {
    if (!owesBonus(game, faction) || income.isCancelled(game)) return;
    paidFor.add(game, faction);
    takeOne(game, 'TLE-18');
  }),
  gholaPlayed.add((game) => usePower(game, gholaIncome.by(TLEILAXU), takeGholaFee)),
];
