import { CARDS, type CardId } from '../../shared/cards.ts';
import { type FactionId, factionName } from '../../shared/factions.ts';
import type { AuctionView, FactionView, Note, View } from '../../shared/view.ts';
import { cardBack, cardFace } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionEmblem, factionTag, noteList, unseen } from '../parts.ts';
import { notesOn } from '../table/notes.ts';
import { cardButton } from './cards.ts';

/** The notes whose facts the board draws itself. */
const DRAWN = ['auction-card', 'auction-order'];

type Stance = 'high' | 'full' | 'due' | 'passed' | 'sealed' | 'done' | 'waits';

const STANCES: Record<Stance, string> = {
  high: 'high',
  full: 'hand full',
  due: 'to bid',
  passed: 'passed',
  sealed: 'sealed',
  done: 'out',
  waits: '',
};

function stanceOf({ id, handSize, handLimit }: FactionView, auction: AuctionView, { waiting }: View): Stance {
  if (auction.bid?.faction === id) return 'high';
  if (handSize >= handLimit) return 'full';
  const isSilent = waiting?.kind === 'auction.silent-bid';
  if ((isSilent || waiting?.kind === 'auction.bid') && waiting.factions.includes(id)) return 'due';
  if (auction.passed.includes(id)) return 'passed';
  if (!auction.lot?.oneBid || !auction.acted.includes(id)) return 'waits';
  return auction.lot.method === 'silent' && !auction.bid ? 'sealed' : 'done';
}

function bidder(id: FactionId, auction: AuctionView, view: View): Child {
  const faction = view.factions.find((each) => each.id === id);
  if (!faction) return null;
  const stance = stanceOf(faction, auction, view);
  const isOwn = id === view.seat?.faction;
  return h(
    'li',
    { key: id, 'data-stance': stance, title: factionName(id) },
    h('span.faction', { 'data-faction': id }, factionEmblem(id)),
    unseen(`${factionName(id)}, `),
    h('small', {}, STANCES[stance] || (isOwn ? 'you' : `${faction.handSize}/${faction.handLimit}`)),
    stance === 'waits' && !isOwn && unseen(' cards'),
  );
}

function cardRow({ number, remaining }: AuctionView): Piece {
  const cards = Array.from({ length: number + remaining }, (_, index) =>
    h('span', { 'data-sold': index + 1 < number, 'data-up': index + 1 === number }, cardBack('mini')),
  );
  return h('span.card-row', { 'aria-hidden': true }, cards);
}

function highBid({ bid, won, lot }: AuctionView): Child {
  if (!bid)
    return h('p.bid.hint', {}, lot?.method === 'silent' ? 'The bids are secret until all are in.' : 'No bid yet.');
  return h(
    'p.bid',
    {},
    h('b.total', {}, bid.amount),
    won ? ' spice: won by ' : ' spice bid by ',
    factionTag(bid.faction),
  );
}

function knownCard(notes: readonly Note[]): CardId | undefined {
  return notes.find(({ topic }) => topic === 'auction-card')?.facts.card;
}

/** The card, the row and the bidders. It stands in the dock while the seat is asked, and else on the stage. */
export function auctionBoard(view: View): Child {
  const { auction } = view;
  if (!auction) return null;
  const { number, remaining, lot, order } = auction;
  const notes = notesOn(view, 'auction');
  const card = knownCard(notes);
  return h(
    'div.auction-board',
    {},
    h('div.on-sale', {}, card ? cardButton(card, cardFace(card)) : [cardBack(), unseen('The card lies face down.')]),
    h(
      'div.lot',
      {},
      h('h3', {}, `Auction: ${lot?.name ?? `card ${number} of ${number + remaining}`}`),
      !lot && cardRow(auction),
    ),
    highBid(auction),
    h(
      'ol.bidders',
      { 'aria-label': 'Bidders, in order' },
      order.map((id) => bidder(id, auction, view)),
    ),
    card && h('p.hint.card-says', {}, CARDS[card].text),
    noteList(notes.filter(({ topic }) => !DRAWN.includes(topic))),
  );
}
