import type { FactionId } from '../../shared/factions.ts';
import type { Refusal } from '../../shared/forms.ts';
import type { Form } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import { Query, Survey, Trigger } from '../kernel/hooks.ts';
import type { Redeal } from '../kernel/secrets.ts';
import { BANK, type Purpose, type Purse, spendable, transferSpice } from './spice.ts';

export interface Bill {
  purpose: Purpose;
  buyer: FactionId;
  amount: number;
  /** The part that the buyer's ally pays. */
  fromAlly: number;
  rule: string;
  /** Set where only these seats may learn who paid how much. */
  toldTo?: readonly FactionId[];
}

export interface Transfer {
  from: FactionId;
  to: Purse;
  amount: number;
  rule: string;
  /** The faction that has a right to it, even where a cancellation has sent it to the bank. */
  dueTo?: FactionId;
}

/** Something other than spice that a seat may bind to a purchase, so as to promise more than it could pay. */
export interface Backing {
  id: string;
  label: string;
  /** The spice that is still due on a price. */
  due(price: number): number;
}

/** All that one faction has just paid to one purse. */
export interface Payment {
  from: FactionId;
  to: Purse;
  amount: number;
  /** Set for spice that waits in front of the shield. */
  isSetAside?: boolean;
}

/** Fires for a price or a bribe, but not for a gift, a theft or a loss. */
export const paymentMade = new Trigger<Payment>();
/** Fires when part of a payment is taken from its recipient after all. */
export const paymentCut = new Trigger<{ recipient: FactionId; amount: number }>();
/** Who is paid. It starts with every share going to the bank. */
export const payees = new Query<Transfer[], Bill>();
export const billPaid = new Trigger<readonly Transfer[]>();
export const backings = new Survey<Backing, { seat: FactionId; purpose: Purpose }>();

export const SPICE_ONLY: Backing = { id: 'spice', label: 'Spice', due: (price) => price };

/** Parts that were split, and then sent the same way after all, are one payment again. */
function merged(transfers: readonly Transfer[]): Transfer[] {
  const whole: Transfer[] = [];
  for (const part of transfers) {
    const same = whole.find(({ from, to, rule }) => from === part.from && to === part.to && rule === part.rule);
    if (same) same.amount += part.amount;
    else whole.push({ ...part });
  }
  return whole;
}

/** Gives a faction a transfer that it has a right to, unless that right is cancelled. */
export function claimed(transfer: Transfer, dueTo: FactionId, rule: string, isCancelled: boolean): Transfer {
  const { from, to, amount } = transfer;
  return isCancelled ? { from, to, amount, rule: transfer.rule, dueTo } : { from, to: dueTo, amount, rule, dueTo };
}

export function transfersFor(game: Game, bill: Bill): Transfer[] {
  const { buyer, amount, fromAlly, rule } = bill;
  const ally = game.allyOf(buyer);
  const shares: Transfer[] = [{ from: buyer, to: BANK, amount: amount - fromAlly, rule }];
  if (ally) shares.push({ from: ally, to: BANK, amount: fromAlly, rule });
  return merged(payees.ask(game, shares, bill)).filter((transfer) => transfer.amount > 0);
}

export function canPay(game: Game, { purpose, buyer, amount, fromAlly }: Bill): boolean {
  const ally = game.allyOf(buyer);
  return spendable(game, buyer, purpose) >= amount - fromAlly && (ally ? game.faction(ally).spice : 0) >= fromAlly;
}

/** Reports transfers that have been made, as one payment for each payer and purse. */
export function reportPayments(game: Game, transfers: readonly Transfer[]): void {
  for (const { from, to, amount } of merged(
    transfers.map(({ from, to, amount }) => ({ from, to, amount, rule: '' })),
  )) {
    if (from !== to) paymentMade.fire(game, { from, to, amount });
  }
}

/** Who paid what may be secret, but what each faction receives in all is not (SEC-1). */
function announceReceipts(game: Game, transfers: readonly Transfer[]): void {
  for (const faction of game.order) {
    const parts = transfers.filter(({ to }) => to === faction);
    const amount = parts.reduce((sum, part) => sum + part.amount, 0);
    if (parts[0])
      game.reveal(null, parts[0].rule, '{faction} receives {amount} spice of the price.', { faction, amount });
  }
}

export function pay(game: Game, bill: Bill): void {
  const transfers = transfersFor(game, bill);
  for (const { from, to, amount, rule } of transfers) {
    transferSpice(game, from, to, amount);
    const share = from === bill.buyer ? '' : ' for its ally';
    const template =
      to === bill.buyer && from === to
        ? '{faction} gets {amount} spice of its payment back.'
        : `{faction} pays ${to === BANK ? 'the bank' : '{other}'} {amount} spice${share}.`;
    const facts = to === BANK ? { faction: from, amount } : { faction: from, other: to, amount };
    // How allies split a price is their secret until it is paid.
    if (bill.toldTo || bill.fromAlly > 0) game.reveal(bill.toldTo ?? null, rule, template, facts);
    else game.log(rule, template, facts);
  }
  if (bill.toldTo) announceReceipts(game, transfers);
  reportPayments(game, transfers);
  billPaid.fire(game, transfers);
}

export function pledgedTo(game: Game, faction: FactionId): number {
  const ally = game.allyOf(faction);
  return ally ? game.faction(ally).pledge : 0;
}

/** A faction's own free spice and its ally's pledge (BID-5). */
export function fundsOf(game: Game, faction: FactionId, purpose: Purpose): number {
  return spendable(game, faction, purpose) + pledgedTo(game, faction);
}

/** Holds part of the ally's pledge for a purchase, or with a negative amount gives it back. */
export function drawOnPledge(game: Game, faction: FactionId, amount: number): void {
  const ally = game.allyOf(faction);
  if (ally) game.faction(ally).pledge -= amount;
}

/** How much of a bill this faction would pay. */
export function shareOf(game: Game, { buyer, amount, fromAlly }: Bill, faction: FactionId): number {
  if (faction === buyer) return amount - fromAlly;
  return faction === game.allyOf(buyer) ? fromAlly : 0;
}

/** Asks how much of a price the ally's pledge should cover (ALL-5). */
export function allyShareField(form: Form, game: Game, seat: FactionId, price: number, purpose: Purpose): number {
  const max = Math.min(price, pledgedTo(game, seat));
  if (max === 0) return 0;
  const min = Math.max(0, price - spendable(game, seat, purpose));
  return form.number({ name: 'fromAlly', label: 'Paid by your ally', min, max, preset: min }) ?? min;
}

/** Asks what backs a purchase, if the seat has anything but spice. */
export function backingField(
  form: Form,
  others: readonly Backing[],
  refuse: (backing: Backing) => Refusal | undefined,
): Backing | undefined {
  if (others.length === 0) return SPICE_ONLY;
  const items = [SPICE_ONLY, ...others];
  return form.one({
    name: 'backing',
    label: 'Pay with',
    items,
    text: ({ label }) => label,
    refuse,
    preset: SPICE_ONLY,
  });
}

/** For a redeal: none, or any backing that the seat's new hand allows. */
export function anyBacking({ game, chance }: Redeal, seat: FactionId, purpose: Purpose): string | null {
  const backing = chance.pick([SPICE_ONLY, ...backings.gather(game, { seat, purpose })]);
  return backing === SPICE_ONLY ? null : backing.id;
}
