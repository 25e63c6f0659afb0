import type { CardId } from '../../../../shared/cards.ts';
import { unseenCards } from '../../../core/secrecy.ts';
import { cardsAwaited, cardsElsewhere, distinctFreeCards, hasCards, takeCard } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes, seatNotes } from '../../../kernel/notes.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import { Secret } from '../../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../../kernel/slices.ts';
import type { Slices } from '../../../kernel/state.ts';
import { defineStep, plainStep } from '../../../kernel/steps.ts';
import { bidding, nextOpener } from '../../../phases/bidding/auction.ts';
import { ordinaryBidding } from '../../../phases/bidding/bid.ts';
import { defineSource, methods, type Source } from '../../../phases/bidding/lots.ts';
import { biddingOpens, cardBought, rowSize } from '../../../phases/bidding/phase.ts';
import { RICHESE } from '../sheet.ts';
import { onceAround } from './once-around.ts';
import { silent } from './silent.ts';
import { sell, type Terms, termsFields } from './terms.ts';

const LONGEST_DESCRIPTION = 120;
const DESCRIBED = '{faction} says of the card: “{text}”';

interface Goods {
  card: CardId;
  /** What Richese says of it, true or not. */
  description: string | null;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    /** From the offer until the card is sold or back in the hand. */
    blackMarket: { goods: Goods | null };
  }
}

// The card is dealt again with all the others. This follows it once it is on auction.
const secret = new Secret('black-market', ({ game }) => {
  const { goods } = blackMarket(game);
  const { auction } = bidding(game);
  if (goods && auction) goods.card = auction.card;
});

const blackMarket: Slice<Slices['blackMarket']> = defineSlice('blackMarket', () => ({ goods: null }), {
  goods: { card: secret, description: 'public' },
});
const power = new Power('richese.black-market', { name: 'the Black Market', rule: 'RIC-41', lasts: 'use' });
const sold = new Mark('black-market-sold', 'phase');

/** The goods while a Karama may still stop their sale. */
function notYetUp(game: Game): Goods | null {
  return bidding(game).auction ? null : blackMarket(game).goods;
}

const takeBack = plainStep('richese.black-market-unsold', (game) => {
  const slice = blackMarket(game);
  if (slice.goods) game.faction(RICHESE).hand.push(slice.goods.card);
  slice.goods = null;
  bidding(game).opener = null;
  game.log('RIC-18', '{faction} keeps its Black Market card.', { faction: RICHESE, use: 'kept' });
});

const source: Source = defineSource({
  id: 'black-market',
  name: 'the Black Market card',
  rule: 'RIC-17',
  faceUp: false,
  replaceable: true,
  unsold: (game) => game.next(takeBack),
});

const open = defineStep<{ terms: Terms }>('richese.black-market-open', (game, { terms }) => {
  const { goods } = blackMarket(game);
  if (!goods) throw new Error('No card is offered on the Black Market.');
  // Only ordinary bidding uses up a faction's turn to open (RIC-19).
  if (terms.method === ordinaryBidding.id) bidding(game).opener = nextOpener(game) ?? null;
  sell(game, source, goods.card, terms);
});

const offerCard = defineDecision<{ goods: Goods; terms: Terms } | null>('richese.black-market', {
  rule: 'RIC-17',
  title: 'Black Market: auction a card from your hand',
  form(form, game, seat) {
    if (form.passes('Sell nothing')) return null;
    const items = distinctFreeCards(game, seat);
    if (items.length === 0) return form.onlyPass(refuse('RIC-17', 'You hold no card to sell.'));
    form.confirm('Offer it face down');
    const card = form.one({ name: 'card', label: 'Card', items });
    const terms = termsFields(form, game, [ordinaryBidding, onceAround, silent]);
    const description = form.flag('describes', 'Describe the card (you may lie)')
      ? form.text({ name: 'description', label: 'Description' }, LONGEST_DESCRIPTION)
      : null;
    return card && terms && description !== undefined ? { goods: { card, description }, terms } : undefined;
  },
  resolve(game, faction, choice) {
    if (!choice) return;
    const { goods, terms } = choice;
    const { name } = methods.get(terms.method);
    takeCard(game, faction, goods.card);
    blackMarket(game).goods = goods;
    const facts = { faction, text: name, use: terms.method };
    game.log('RIC-17', '{faction} offers a card on the Black Market, by {text}.', facts);
    if (goods.description) game.log('RIC-17', DESCRIBED, { faction, text: goods.description, use: 'description' });
    usePower(game, power.by(faction, { detail: name }), open({ terms }), takeBack);
  },
});

const askRichese = plainStep('richese.black-market-due', (game) => {
  if (hasCards(game, RICHESE)) game.next(offerCard.ask(RICHESE));
});

export const blackMarketSale: Plugin = [
  blackMarket.handler,
  power.listedFor(RICHESE),
  biddingOpens.add((game) => game.next(askRichese), LATE),
  cardBought.add((game, { buyer, lot }) => {
    if (lot?.source !== source.id) return;
    blackMarket(game).goods = null;
    sold.add(game);
    game.log('RIC-18', 'The Black Market card goes to {faction}.', { faction: buyer, use: 'sold' });
  }),
  rowSize.add((game, count) => count - sold.count(game)),
  cardsElsewhere.add((game) => {
    const goods = notYetUp(game);
    return goods ? [goods.card] : undefined;
  }),
  unseenCards.add((game, { viewer }) => {
    const goods = viewer === RICHESE ? null : notYetUp(game);
    return goods ? [{ cards: [goods.card], put: ([card]) => Object.assign(goods, { card }) }] : undefined;
  }),
  // While nobody has bid, the card may come back.
  cardsAwaited.add(
    (game, count, faction) =>
      faction === RICHESE && blackMarket(game).goods && !bidding(game).auction?.bid ? Math.max(count, 1) : count,
    LATE,
  ),
  publicNotes.add((game) => {
    const text = blackMarket(game).goods?.description;
    return text ? [note('auction', 'black-market', 'RIC-17', DESCRIBED, { faction: RICHESE, text })] : undefined;
  }),
  seatNotes.add((game, seat) => {
    const goods = seat === RICHESE ? notYetUp(game) : null;
    return goods
      ? [note('auction', 'black-market-card', 'RIC-17', 'You offer {card}.', { card: goods.card })]
      : undefined;
  }),
  invariants.add((game) => {
    const { goods } = blackMarket(game);
    const { auction } = bidding(game);
    const isUp = auction?.lot?.source === source.id;
    const sound = isUp ? goods?.card === auction.card : !goods || (!auction && game.state.phase === 'bidding');
    return sound ? [] : ['The Black Market does not agree with the auction.'];
  }),
];
