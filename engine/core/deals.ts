import type { FactionId } from '../../shared/factions.ts';
import type { Refusal } from '../../shared/forms.ts';
import { type Facts, say } from '../../shared/log.ts';
import { nameOf } from '../../shared/names.ts';
import type { Bribe } from '../../shared/records.ts';
import type { Note } from '../../shared/view.ts';
import { tableWaits } from '../kernel/actions.ts';
import { seedFrom } from '../kernel/chance.ts';
import type { Form } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import { EARLY, Guard, type Plugin, refuse } from '../kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../kernel/notes.ts';
import { offer } from '../kernel/offers.ts';
import { Secret } from '../kernel/secrets.ts';
import { defineSlice, type Slice } from '../kernel/slices.ts';
import type { Slices } from '../kernel/state.ts';
import { paymentMade } from './payments.ts';
import { committedSpice, setAsideSpice, spendable } from './spice.ts';

const LONGEST_TERMS = 300;
/** Older deals stay in the log; the state must not grow with the game. */
const DEALS_KEPT = 12;
const LARGEST_DEMAND = 99;

export interface Deal {
  /** Made from its terms, so that an acceptance cannot land on a changed proposal. */
  id: string;
  /** The proposer first. */
  parties: FactionId[];
  terms: string;
  bribe: Bribe | null;
  /** Who has agreed to the proposal or, once it is made, to cancel it. */
  agreed: FactionId[];
}

declare module '../kernel/state.ts' {
  interface Slices {
    deals: { proposed: Deal[]; made: Deal[] };
  }
}

const proposals = new Secret('deal-proposal', (deal) => {
  const { game, viewer, chance, guide } = deal;
  deals(game).proposed = deals(game).proposed.filter(({ parties }) => parties.some((party) => party === viewer));
  if (guide) return;
  const [seat, other] = chance.shuffled(
    game.order.filter((faction) => faction !== viewer && !proposalOf(game, faction)),
  );
  if (seat && other && game.state.turn > 0)
    deals(game).proposed.push(proposal([seat, other], 'Water for spice.', null));
});

const deals: Slice<Slices['deals']> = defineSlice('deals', () => ({ proposed: [], made: [] }), {
  proposed: proposals,
  made: 'public',
});

function proposal(parties: FactionId[], terms: string, bribe: Bribe | null): Deal {
  const id = seedFrom(JSON.stringify([parties, terms, bribe])).slice(0, 12);
  return { id, parties, terms, bribe, agreed: parties.slice(0, 1) };
}

function noteOn(topic: string, lead: string, { parties, terms, bribe }: Deal): Note {
  const facts: Facts = { factions: [...parties], text: terms };
  if (!bribe) return note('table', topic, 'DEA-1', `${lead} {factions}: “{text}”`, facts);
  const template = `${lead} {factions}: “{text}” {faction} pays {other} {amount} spice.`;
  return note('table', topic, 'DEA-3', template, {
    ...facts,
    faction: bribe.payer,
    other: bribe.payee,
    amount: bribe.amount,
  });
}

function record(game: Game, audience: readonly FactionId[] | null, lead: string, deal: Deal): void {
  const { rule, template, facts } = noteOn('deal', lead, deal);
  game.tell(audience, rule, template, facts);
}

function awaiting(list: readonly Deal[], seat: FactionId): Deal[] {
  return list.filter(({ parties, agreed }) => parties.includes(seat) && !agreed.includes(seat));
}

/** The seats that have yet to answer some proposal. This is a secret, so it is for drivers, never for views. */
export function seatsAskedToDeal(game: Game): FactionId[] {
  const { proposed } = deals(game);
  return proposed.length === 0 ? [] : game.order.filter((seat) => awaiting(proposed, seat).length > 0);
}

function proposalOf(game: Game, seat: FactionId): Deal | undefined {
  return deals(game).proposed.find(({ parties }) => parties[0] === seat);
}

function drop(game: Game, deal: Deal | undefined): void {
  deals(game).proposed = deals(game).proposed.filter((other) => other !== deal);
}

/** May forbid all bribes for a time. */
export const bribeBan = new Guard();

function bribeRefusal(game: Game, seat: FactionId, { payer, payee, amount }: Bribe): Refusal | undefined {
  if (game.state.phase === 'mentat') return refuse('DEA-4', 'No bribe is paid in the Mentat Pause.');
  const ban = bribeBan.check(game);
  if (ban) return ban;
  if (game.allyOf(payer) === payee) return refuse('DEA-3', 'Allies cannot bribe each other.');
  return payer === seat && spendable(game, seat) < amount ? refuse('DEA-3', 'You cannot pay that bribe.') : undefined;
}

function bribeFields(form: Form, game: Game, seat: FactionId, others: readonly FactionId[]): Bribe | null | undefined {
  const ways = others.flatMap((other) => [
    { id: `to-${other}`, label: `You pay ${nameOf(other)}`, payer: seat, payee: other, amount: 1 },
    { id: `from-${other}`, label: `${nameOf(other)} pays you`, payer: other, payee: seat, amount: 1 },
  ]);
  const way = form.one<(typeof ways)[number] | 'none'>({
    name: 'bribe',
    label: 'Bribe',
    items: ['none', ...ways],
    text: (item) => (item === 'none' ? 'No spice' : item.label),
    refuse: (item) => (item === 'none' ? undefined : bribeRefusal(game, seat, item)),
    preset: 'none',
  });
  if (way === 'none' || !way) return way && null;
  const { payer, payee } = way;
  const max = payer === seat ? spendable(game, seat) : LARGEST_DEMAND;
  const amount = form.number({ name: 'amount', label: 'Spice', min: 1, max });
  if (amount !== undefined && payer === seat) form.cost(amount);
  return amount === undefined ? undefined : { payer, payee, amount };
}

function dealField(form: Form, items: readonly Deal[]): Deal | undefined {
  return form.one({ name: 'deal', label: 'Deal', items, text: (deal) => say(noteOn('deal', 'Between', deal)) });
}

function conclude(game: Game, deal: Deal): void {
  drop(game, deal);
  if (deal.bribe) setAsideSpice(game, deal.bribe.payer, deal.bribe.payee, deal.bribe.amount);
  const others = deals(game).made.filter(({ id }) => id !== deal.id);
  deals(game).made = [...others, { ...deal, agreed: [] }].slice(-DEALS_KEPT);
  record(game, null, 'A deal is made between', deal);
  if (!deal.bribe) return;
  const { payer: from, payee: to, amount } = deal.bribe;
  paymentMade.fire(game, { from, to, amount, isSetAside: true });
}

/** A proposal is private to its parties and waits for nobody. A deal, once all agree, is public. */
export const dealRules: Plugin = [
  deals.handler,
  offer({
    kind: 'deal.propose',
    rule: 'DEA-1',
    title: 'Propose a deal or a bribe',
    available: (game, seat) => !proposalOf(game, seat),
    form(form, game, seat) {
      form.confirm('Propose');
      form.note('The game moves the spice and records the terms. Keeping them is on your honour.');
      const items = game.order.filter((faction) => faction !== seat);
      const others = form.some({ name: 'with', label: 'With', items }, 1, items.length);
      const terms = form.text({ name: 'terms', label: 'Terms' }, LONGEST_TERMS);
      const bribe = others && bribeFields(form, game, seat, others);
      return others && terms !== undefined && bribe !== undefined
        ? proposal([seat, ...others], terms, bribe)
        : undefined;
    },
    resolve(game, _seat, deal) {
      deals(game).proposed.push(deal);
      record(game, deal.parties, 'A deal is proposed between', deal);
    },
  }),
  offer({
    kind: 'deal.withdraw',
    rule: 'DEA-1',
    title: 'Withdraw your proposed deal',
    available: (game, seat) => proposalOf(game, seat) !== undefined,
    form(form, game, seat) {
      form.confirm('Withdraw');
      return proposalOf(game, seat);
    },
    resolve(game, faction, deal) {
      drop(game, deal);
      game.tell(deal.parties, 'DEA-1', '{faction} withdraws its proposed deal.', { faction });
    },
  }),
  offer({
    kind: 'deal.answer',
    rule: 'DEA-1',
    title: 'Answer a proposed deal',
    featured: true,
    available: (game, seat) => awaiting(deals(game).proposed, seat).length > 0,
    form(form, game, seat) {
      const deal = dealField(form, awaiting(deals(game).proposed, seat));
      if (!deal) return undefined;
      const reply = form.one({
        name: 'reply',
        label: 'Your answer',
        items: ['accept', 'decline'],
        text: (item) => (item === 'accept' ? 'Accept' : 'Decline'),
        refuse: (item) => (item === 'accept' && deal.bribe ? bribeRefusal(game, seat, deal.bribe) : undefined),
      });
      if (reply === 'accept' && deal.bribe?.payer === seat) form.cost(deal.bribe.amount);
      return reply ? { deal, accepts: reply === 'accept' } : undefined;
    },
    resolve(game, faction, { deal, accepts }) {
      game.tell(deal.parties, 'DEA-1', `{faction} ${accepts ? 'accepts' : 'declines'} the proposed deal.`, { faction });
      if (!accepts) drop(game, deal);
      else if (deal.agreed.push(faction) === deal.parties.length) conclude(game, deal);
    },
  }),
  offer({
    kind: 'deal.cancel',
    rule: 'DEA-1',
    title: 'Agree to cancel a deal',
    available: (game, seat) => awaiting(deals(game).made, seat).length > 0,
    form(form, game, seat) {
      form.confirm('Agree to cancel');
      form.note('A deal ends when all its parties agree. Spice already paid stays paid.');
      return dealField(form, awaiting(deals(game).made, seat));
    },
    resolve(game, faction, deal) {
      const facts = { factions: [...deal.parties], text: deal.terms };
      game.log('DEA-1', '{faction} agrees to cancel the deal “{text}”.', { faction, ...facts });
      if (deal.agreed.push(faction) < deal.parties.length) return;
      deals(game).made = deals(game).made.filter((other) => other !== deal);
      game.log('DEA-1', 'The deal “{text}” is cancelled.', facts);
    },
  }),
  // Spice that a payer has agreed to is held, so that the last acceptance cannot fail and show what it lacks.
  committedSpice.add((game, amount, { faction }) => {
    let held = amount;
    for (const { bribe, agreed } of deals(game).proposed) {
      if (bribe?.payer === faction && agreed.includes(faction)) held += bribe.amount;
    }
    return held;
  }),
  tableWaits.add((game) => {
    for (const deal of deals(game).proposed) {
      const { bribe, agreed } = deal;
      const isHeld = bribe && agreed.includes(bribe.payer);
      if (
        !isHeld ||
        committedSpice.ask(game, 0, { faction: bribe.payer, purpose: 'other' }) <= game.faction(bribe.payer).spice
      )
        continue;
      drop(game, deal);
      game.reveal(deal.parties, 'DEA-1', 'A proposed deal lapses, since {faction} has lost the spice for it.', {
        faction: bribe.payer,
      });
    }
  }, EARLY),
  publicNotes.add((game) => deals(game).made.map((deal) => noteOn('deal', 'Deal between', deal))),
  seatNotes.add((game, seat) =>
    deals(game)
      .proposed.filter(({ parties }) => parties.includes(seat))
      .map((deal) => {
        const proposed = noteOn('deal-proposal', 'Proposed deal between', deal);
        return { ...proposed, facts: { ...proposed.facts, use: deal.id } };
      }),
  ),
];
