import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import type { Note } from '../../../shared/view.ts';
import { reportPayments, transfersFor } from '../../core/payments.ts';
import { committedSpice, spendable, transferSpice } from '../../core/spice.ts';
import { type Fallen, fallenOf, revivalBan } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { defineStep } from '../../kernel/steps.ts';
import { isEligible, leaderTaken } from '../../phases/revival/allowance.ts';
import { outOfOrder } from '../../phases/revival/leaders.ts';
import { isRevivalOpen, requestEnded, requestRevival, showFallen } from '../../phases/revival/requests.ts';
import { phaseEnds } from '../../phases/turn.ts';
import { earlyUse } from './revival-terms.ts';
import { TLEILAXU } from './sheet.ts';

/** A form needs some bound, and a higher price would be a refusal. */
const HIGHEST_PRICE = 99;

interface Plea {
  faction: FactionId;
  /** The leader that it asks for. */
  id: string;
  name: string;
  price: number | null;
  accepted: boolean;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    negotiation: { pleas: Plea[] };
  }
}

const secret = new Secret('negotiation', ({ game, viewer, chance }) => {
  if (viewer === TLEILAXU) return;
  const slice = talks(game);
  slice.pleas = slice.pleas.filter(({ faction, accepted }) => accepted || faction === viewer);
  for (const plea of slice.pleas) if (plea.faction !== viewer) plea.price = chance.between(0, 9);
});

const talks: Slice<Slices['negotiation']> = defineSlice('negotiation', () => ({ pleas: [] }), { pleas: secret });

function pleaOf(game: Game, faction: FactionId): Plea | undefined {
  return talks(game).pleas.find((plea) => plea.faction === faction);
}

function drop(game: Game, faction: FactionId): void {
  talks(game).pleas = talks(game).pleas.filter((plea) => plea.faction !== faction);
}

/** The leaders that a faction may ask for: any of its dead, while its own leader revival is not open. */
function askable(game: Game, faction: FactionId): Fallen[] {
  if (faction === TLEILAXU || !isRevivalOpen(game) || leaderTaken.isSet(game, faction)) return [];
  const fallen = fallenOf(game, faction).filter((one) => !outOfOrder.ask(game, null, one));
  return fallen.some((one) => isEligible(game, faction, one)) ? [] : fallen.filter((one) => earlyUse(game, one));
}

function unanswered(game: Game): Plea[] {
  return talks(game).pleas.filter(({ price }) => price === null);
}

function priced(game: Game, faction: FactionId): (Plea & { price: number }) | undefined {
  const plea = pleaOf(game, faction);
  return plea && plea.price !== null && askable(game, faction).some(({ id }) => id === plea.id)
    ? { ...plea, price: plea.price }
    : undefined;
}

function noteOn({ faction, name: text, price }: Plea): Note {
  if (price === null)
    return note('table', 'plea', 'TLE-22', '{faction} asks the Tleilaxu for {text}.', { faction, text });
  return note('table', 'price', 'TLE-22', 'The Tleilaxu price for {text} is {amount} spice.', {
    faction,
    text,
    amount: price,
  });
}

function record(game: Game, plea: Plea): void {
  const { rule, template, facts } = noteOn(plea);
  game.reveal([TLEILAXU, plea.faction], rule, template, facts);
}

const deliver = defineStep<{ faction: FactionId }>('tleilaxu.deliver', (game, { faction }) => {
  const plea = pleaOf(game, faction);
  const fallen = fallenOf(game, faction).find(({ id }) => id === plea?.id);
  if (!plea || !fallen) return;
  // The price is no longer held, should the revival or the payment raise a question.
  drop(game, faction);
  leaderTaken.add(game, faction);
  fallen.revive('TLE-22');
  const transfers = transfersFor(game, {
    purpose: 'revival',
    buyer: faction,
    amount: plea.price ?? 0,
    fromAlly: 0,
    rule: 'TLE-23',
  });
  for (const { to, amount } of transfers) {
    transferSpice(game, faction, to, amount);
    game.tell(
      [TLEILAXU, faction],
      'TLE-23',
      `{faction} pays {amount} spice to the ${to === TLEILAXU ? 'Tleilaxu' : 'bank'}.`,
      { faction, amount },
    );
  }
  reportPayments(game, transfers);
});

/** TLE-22 and TLE-23. The table learns of a bargain only once it is struck, and never its price. */
export const negotiation: Plugin = [
  talks.handler,
  offer({
    kind: 'tleilaxu.ask-leader',
    rule: 'TLE-22',
    title: 'Ask the Tleilaxu for a dead leader',
    available: (game, seat) => askable(game, seat).length > 0 && pleaOf(game, seat)?.price !== null,
    barred: (game, seat) => revivalBan.check(game, seat),
    form(form, game, seat) {
      form.confirm('Ask');
      form.note('They may refuse, or name a price. The offer lapses when Revival ends.');
      return form.one({ name: 'leader', label: 'Leader', items: askable(game, seat), text: ({ name }) => name });
    },
    resolve(game, faction, { id, name }) {
      const plea = { faction, id, name, price: null, accepted: false };
      drop(game, faction);
      talks(game).pleas.push(plea);
      record(game, plea);
    },
  }),
  offer({
    kind: 'tleilaxu.name-price',
    rule: 'TLE-22',
    title: 'Answer a request for a leader',
    featured: true,
    available: (game, seat) => seat === TLEILAXU && isRevivalOpen(game) && unanswered(game).length > 0,
    form(form, game) {
      const items = unanswered(game).map((plea) => ({ id: `${plea.faction}:${plea.id}`, plea }));
      const asked = form.one({
        name: 'request',
        label: 'Request',
        items,
        text: ({ plea }) => `${nameOf(plea.faction)}: ${plea.name}`,
      });
      const text = (item: string): string => (item === 'price' ? 'Name a price' : 'Refuse');
      const reply = form.one({
        name: 'reply',
        label: 'Your answer',
        items: ['price', 'refuse'],
        text,
        preset: 'price',
      });
      const price =
        reply === 'price' ? form.number({ name: 'price', label: 'Price', min: 0, max: HIGHEST_PRICE }) : null;
      return asked && price !== undefined ? { plea: asked.plea, price } : undefined;
    },
    resolve(game, seat, { plea, price }) {
      if (price === null) {
        drop(game, plea.faction);
        game.tell([seat, plea.faction], 'TLE-22', 'The Tleilaxu refuse to revive {text}.', { text: plea.name });
      } else record(game, Object.assign(plea, { price }));
    },
  }),
  offer({
    kind: 'tleilaxu.accept-price',
    rule: 'TLE-22',
    title: 'Accept the Tleilaxu price',
    featured: true,
    available: (game, seat) => priced(game, seat) !== undefined,
    barred(game, seat) {
      const price = pleaOf(game, seat)?.price ?? 0;
      return (
        revivalBan.check(game, seat) ??
        (price > spendable(game, seat, 'revival') ? refuse('TLE-22', `You cannot pay ${price} spice.`) : undefined)
      );
    },
    form(form, game, seat) {
      const plea = priced(game, seat);
      form.confirm('Pay and revive');
      form.cost(plea?.price ?? 0);
      return plea;
    },
    resolve(game, faction, plea) {
      for (const own of talks(game).pleas) own.accepted = own.faction === faction;
      showFallen(game, plea);
      game.reveal(null, 'TLE-22', '{faction} has a bargain with the Tleilaxu for {text}.', {
        faction,
        text: plea.name,
      });
      const reliesOn = [earlyUse(game, plea) ?? []].flat();
      requestRevival(
        game,
        { faction, payer: faction, text: plea.name, cost: null, usesFreeRevival: false, reliesOn },
        deliver({ faction }),
      );
    },
  }),
  committedSpice.add((game, amount, { faction }) => {
    const plea = pleaOf(game, faction);
    return amount + (plea?.accepted ? (plea.price ?? 0) : 0);
  }),
  requestEnded.add((game) => {
    talks(game).pleas = talks(game).pleas.filter(({ accepted }) => !accepted);
  }),
  phaseEnds.add((game) => {
    talks(game).pleas = [];
  }),
  seatNotes.add((game, seat) =>
    talks(game)
      .pleas.filter(({ faction }) => seat === TLEILAXU || seat === faction)
      .map(noteOn),
  ),
];
