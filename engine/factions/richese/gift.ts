import type { CardId } from '../../../shared/cards.ts';
import { canPlay, handOver, hasSpareRoom } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { plainStep, unmatched } from '../../kernel/steps.ts';
import { CACHE_CARDS } from './cache.ts';
import { RICHESE } from './sheet.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The card of a gift that is announced, and those of the latest gifts to be stopped. */
    richeseGift: { card: CardId | null; stopped: CardId[] };
  }
}

const secret = new Secret('richese-gift', ({ game, viewer, chance }) => {
  if (viewer === RICHESE) return;
  const slice = gifts(game);
  const { hand } = game.faction(RICHESE);
  if (slice.card && hand.length > 0) slice.card = chance.pick(hand);
  slice.stopped = slice.stopped.map(() => chance.pick(CACHE_CARDS));
});

const gifts: Slice<Slices['richeseGift']> = defineSlice('richeseGift', () => ({ card: null, stopped: [] }), {
  card: secret,
  stopped: secret,
});

const power = new Power('richese.gift', { name: 'its gift of a card to its ally', rule: 'RIC-41', lasts: 'use' });
const stoppedThisPhase = new Mark('richese-gift-stopped', 'phase');

function stoppedCards(game: Game): CardId[] {
  return stoppedThisPhase.isSet(game) ? gifts(game).stopped : [];
}

function richeseCardsHeld(game: Game): CardId[] {
  return CACHE_CARDS.filter((card) => canPlay(game, RICHESE, card));
}

function allyHasRoom(game: Game): boolean {
  const ally = game.allyOf(RICHESE);
  return ally !== null && hasSpareRoom(game, ally);
}

// A play at any time may have taken the card, or filled the ally's hand.
const give = plainStep('richese.gift', (game) => {
  const { card } = gifts(game);
  const [faction, other] = [RICHESE, game.allyOf(RICHESE)] as const;
  if (card && other && allyHasRoom(game) && canPlay(game, faction, card)) {
    game.log('RIC-38', '{faction} gives {other} a Richese card.', { faction, other });
    handOver(game, faction, other, [card], 'SEC-1');
  } else game.reveal(null, 'SEC-4', 'The gift of {faction} can no longer be made.', { faction });
});

const stop = plainStep('richese.gift-stopped', (game) => {
  const slice = gifts(game);
  if (slice.card) slice.stopped = [...stoppedCards(game), slice.card];
  stoppedThisPhase.add(game);
});

const over = plainStep('richese.gift-over', (game) => {
  gifts(game).card = null;
});

/** RIC-38, RIC-41, RIC-42. */
export const richeseGift: Plugin = [
  gifts.handler,
  power.listedFor(RICHESE),
  offer({
    kind: 'richese.gift',
    rule: 'RIC-38',
    title: 'Give your ally a Richese card',
    anyTime: true,
    available: (game, seat) =>
      seat === RICHESE &&
      !gifts(game).card &&
      allyHasRoom(game) &&
      richeseCardsHeld(game).some((card) => !stoppedCards(game).includes(card)),
    form(form, game) {
      form.confirm('Give');
      form.note('Only you and your ally see the card.');
      return form.one({
        name: 'card',
        label: 'Card to give',
        items: richeseCardsHeld(game),
        refuse: (card) =>
          stoppedCards(game).includes(card) ? refuse('RIC-42', 'Its gift was stopped this phase.') : undefined,
      });
    },
    resolve(game, seat, card) {
      gifts(game).card = card;
      usePower(game, power.by(seat), give, stop);
      game.next(over);
    },
  }),
  seatNotes.add((game, seat) => {
    const cards = seat === RICHESE ? [...stoppedCards(game)] : [];
    if (cards.length === 0) return undefined;
    return [note('table', 'gift-stopped', 'RIC-42', 'You cannot give {cards} this phase.', { cards })];
  }),
  invariants.add((game) => unmatched(game, gifts(game).card !== null, over)),
];
