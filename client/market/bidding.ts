import type { NumberField } from '../../shared/forms.ts';
import type { SeatView, View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import type { Draft } from '../form/draft.ts';
import { group, ladder, tick } from '../form/fields.ts';
import type { Panel } from '../panels/panel.ts';
import { auctionShortcuts } from '../table/orders.ts';
import type { Visit } from '../table/visit.ts';
import { auctionBoard } from './auction.ts';

/** Over the high bid. */
const QUICK_RAISES = [1, 2, 3, 5];

/** The decisions that take the auction into the dock. */
export const AUCTION_KINDS = ['auction.bid', 'auction.silent-bid', 'auction.payment'];

function purse({ spice, allyPledge }: SeatView): Child {
  return ['you have ', h('b', {}, spice), ' spice', allyPledge > 0 && [', and ', h('b', {}, allyPledge), ' pledged']];
}

function bidField(field: NumberField, draft: Draft, { auction, seat }: View): Piece {
  const { min, max } = field;
  const shown = draft.shown(field);
  const value = typeof shown === 'number' ? shown : undefined;
  const high = auction?.bid?.amount ?? 0;
  const set = (amount: number): void => draft.set(field, amount);
  const raises = QUICK_RAISES.filter((raise) => high + raise >= min && high + raise <= max).map((raise) => {
    const amount = high + raise;
    const face = [amount, high > 0 && h('small', {}, ` +${raise}`)];
    return tick(field, { value: String(amount), label: '' }, amount === value, () => set(amount), face);
  });
  const amounts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const controls = h('div.bid-controls', {}, h('div.numbers', {}, raises), ladder(field.label, amounts, value, set));
  return group(field, seat ? purse(seat) : '', controls);
}

export const auctionPanel: Panel = ({ quote, draft, view, visit, generic }) => ({
  fields: h(
    'div.auction',
    {},
    auctionBoard(view),
    quote.fields.map((field) =>
      field.type === 'number' && field.name === 'amount' && !field.allowed
        ? bidField(field, draft, view)
        : generic(field),
    ),
    auctionShortcuts(view, visit),
  ),
});

/** The auction for whoever does not have it in the dock. */
export function auctionOnStage(view: View, visit: Visit): Child {
  const { prompt, draft } = visit.desk;
  if (!view.auction || (draft?.quote && AUCTION_KINDS.includes(prompt?.kind ?? ''))) return null;
  return h('section.panel.auction', { 'aria-label': 'Auction' }, auctionBoard(view), auctionShortcuts(view, visit));
}
