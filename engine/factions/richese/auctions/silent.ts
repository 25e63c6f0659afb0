import type { FactionId } from '../../../../shared/factions.ts';
import { allyShareField, pledgedTo } from '../../../core/payments.ts';
import { committedSpice, spendable } from '../../../core/spice.ts';
import { cardsAwaited, hasRoom } from '../../../core/treachery.ts';
import { type Decision, defineDecision, reopen } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, LATE, type Plugin } from '../../../kernel/hooks.ts';
import { note, seatNotes } from '../../../kernel/notes.ts';
import { Secret } from '../../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../../kernel/slices.ts';
import type { Slices } from '../../../kernel/state.ts';
import { pending, plainStep } from '../../../kernel/steps.ts';
import { type Bid, currentAuction, recordTurn } from '../../../phases/bidding/auction.ts';
import { HAND_FULL, placeBid } from '../../../phases/bidding/bid.ts';
import { defineMethod, type Method } from '../../../phases/bidding/lots.ts';

interface SealedBid {
  faction: FactionId;
  amount: number;
  /** How much of it the ally's pledge should cover, if that still stands. */
  fromAlly: number;
  /** The spice that it binds. That leaves out the bidder's own pledge, whose fall would show its ally the bid. */
  held: number;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    silentAuction: { bids: SealedBid[] };
  }
}

const sealed = new Secret(
  'silent-bid',
  ({ game, viewer, choose, guide }) => {
    const slice = silentAuction(game);
    const others = slice.bids.filter(({ faction }) => faction !== viewer);
    if (guide?.reopens && others.length > 0) {
      slice.bids = slice.bids.filter(({ faction }) => faction === viewer);
      reopen(
        game,
        seal,
        others.map(({ faction }) => faction),
      );
      return;
    }
    for (const bid of others) {
      bid.held = 0;
      Object.assign(bid, choose((form) => bidFields(form, game, bid.faction)).choice);
    }
  },
  LATE,
);

const silentAuction: Slice<Slices['silentAuction']> = defineSlice('silentAuction', () => ({ bids: [] }), {
  bids: { faction: 'public', amount: sealed, fromAlly: sealed, held: sealed },
});

function bidOf(game: Game, seat: FactionId): SealedBid | undefined {
  return silentAuction(game).bids.find(({ faction }) => faction === seat);
}

function bidFields(form: Form, game: Game, faction: FactionId): SealedBid | undefined {
  if (form.passes('Bid nothing')) return { faction, amount: 0, fromAlly: 0, held: 0 };
  if (!hasRoom(game, faction)) return form.onlyPass(HAND_FULL);
  form.confirm('Seal your bid');
  form.note('You may bid only as much as you hold yourself. Only the winner pays.');
  const max = spendable(game, faction, 'card');
  const amount = form.number({ name: 'amount', label: 'Your bid', min: 0, max, preset: 0 });
  if (amount === undefined) return undefined;
  form.confirm(`Seal a bid of ${amount}`);
  form.cost(amount);
  const held = Math.max(0, Math.min(amount, max - game.faction(faction).pledge));
  return { faction, amount, fromAlly: allyShareField(form, game, faction, amount, 'card'), held };
}

const seal: Decision<object> = defineDecision<SealedBid>('auction.silent-bid', {
  rule: 'RIC-10',
  seals: true,
  title: 'Make a silent bid',
  form: bidFields,
  resolve(game, faction, bid) {
    silentAuction(game).bids.push(bid);
    recordTurn(game, faction);
    game.tell([faction], 'RIC-10', 'You seal a bid of {amount}.', { amount: bid.amount });
  },
});

const publish = plainStep('auction.publish-bids', (game) => {
  const bids = silentAuction(game).bids.splice(0);
  let high: Bid | undefined;
  for (const faction of game.order) {
    const bid = bids.find((candidate) => candidate.faction === faction);
    if (!bid) continue;
    const amount = Math.min(bid.amount, spendable(game, faction, 'card'));
    game.reveal(null, 'RIC-10', 'The silent bid of {faction} is {amount}.', { faction, amount });
    const fromAlly = Math.min(bid.fromAlly, amount, pledgedTo(game, faction));
    if (amount > (high?.amount ?? 0)) high = { faction, amount, fromAlly, backing: null };
  }
  if (high) placeBid(game, high);
});

export const silent: Method = defineMethod({
  id: 'silent',
  name: 'Silent auction',
  rule: 'RIC-10',
  summary: 'All bid in secret. The highest wins, and a tie goes by storm order.',
  oneBid: true,
  inTurn: false,
  next(game) {
    const bidders = game.order.filter((faction) => hasRoom(game, faction));
    return currentAuction(game).last === null && bidders.length > 0 ? [seal.ask(bidders), publish] : [];
  },
});

export const silentBidding: Plugin = [
  silentAuction.handler,
  committedSpice.add((game, amount, { faction }) => amount + (bidOf(game, faction)?.held ?? 0)),
  cardsAwaited.add((game, count, faction) => count + Number(bidOf(game, faction) !== undefined)),
  seatNotes.add((game, seat) => {
    const bid = bidOf(game, seat);
    return bid && [note('auction', 'silent-bid', 'RIC-10', 'Your sealed bid is {amount}.', { amount: bid.amount })];
  }),
  invariants.add((game) =>
    silentAuction(game).bids.length > 0 && pending(game, publish) !== 1 ? ['Silent bids wait for no auction.'] : [],
  ),
];
