import type { WorldId } from '../../../../shared/worlds.ts';
import { type Bill, billPaid, payees, paymentCut, type Transfer } from '../../../core/payments.ts';
import { BANK } from '../../../core/spice.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, USUAL } from '../../../kernel/hooks.ts';
import { occupierOf } from '../occupation.ts';
import { isHigh } from '../population.ts';
import { offerShare, reduceShare } from './income.ts';

/** A payment of which a world's native may lose half. */
interface Halving {
  world: WorldId;
  /** The rule by which the Occupier takes that half. */
  occupied: string;
  /** The rule by which the bank takes it from a low world with no Occupier, if it does. */
  low?: string;
  covers(transfer: Transfer, game: Game, bill: Bill): boolean;
}

function takerOf(game: Game, { world, occupied, low }: Halving): Pick<Transfer, 'to' | 'rule'> | undefined {
  const occupier = occupierOf(game, world);
  if (occupier) return { to: occupier, rule: occupied };
  return low && !isHigh(game, world) ? { to: BANK, rule: low } : undefined;
}

/** The whole payment is halved once, however many contribute, and the native keeps an odd spice (HOM-47). */
function split(game: Game, transfers: Transfer[], bill: Bill, halving: Halving): Transfer[] {
  const taker = takerOf(game, halving);
  if (!taker) return transfers;
  const covered = transfers.filter((transfer) => halving.covers(transfer, game, bill));
  let left = Math.floor(totalOf(covered) / 2);
  return transfers.flatMap((transfer) => {
    if (!covered.includes(transfer)) return [transfer];
    const amount = Math.min(left, transfer.amount);
    left -= amount;
    return [
      { ...transfer, amount: transfer.amount - amount },
      { from: transfer.from, ...taker, amount },
    ];
  });
}

function totalOf(transfers: readonly Transfer[]): number {
  return transfers.reduce((sum, { amount }) => sum + amount, 0);
}

/** It splits what the natives' powers have claimed. Whatever takes a whole payment comes later, and overrides it. */
export function halvedIncome(halving: Halving): Plugin {
  const { world, occupied } = halving;
  return [
    payees.add((game, transfers, bill) => split(game, transfers, bill, halving), USUAL + 1),
    paymentCut.add((game, { recipient, amount }) => reduceShare(game, recipient, world, amount)),
    billPaid.add((game, transfers) => {
      const occupier = occupierOf(game, world);
      const taken = transfers.filter(({ to, rule }) => to === occupier && rule === occupied);
      if (occupier) offerShare(game, occupier, world, totalOf(taken));
    }),
  ];
}
