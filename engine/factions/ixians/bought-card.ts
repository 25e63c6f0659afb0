import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { dealCard, discardOpenly } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices, Step } from '../../kernel/state.ts';
import { plainStep, unmatched } from '../../kernel/steps.ts';
import type { Purchase } from '../../phases/bidding/phase.ts';
import { IXIANS } from './sheet.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The card that has just been bought, and may be replaced. Unless named, its buyer is the Ixians' ally. */
    replacement: { card: CardId | null; buyer?: FactionId };
  }
}

const secret = new Secret('card-bought', ({ game, viewer, chance }) => {
  const buyer = buyerOf(game);
  const hand = buyer && buyer !== viewer ? game.faction(buyer).hand : [];
  if (hand.length > 0) bought(game).card = chance.pick(hand);
});

const bought: Slice<Slices['replacement']> = defineSlice('replacement', () => ({ card: null }), {
  card: secret,
  buyer: 'public',
});

export function isReplacing(game: Game): boolean {
  return bought(game).card !== null;
}

function buyerOf(game: Game): FactionId | null {
  return isReplacing(game) ? (bought(game).buyer ?? game.allyOf(IXIANS)) : null;
}

/** It may have been played or taken since. */
export function stillHeld(game: Game): CardId | undefined {
  const buyer = buyerOf(game);
  return buyer ? game.faction(buyer).hand.find((held) => held === bought(game).card) : undefined;
}

export function replaceBought(game: Game, rule: string): void {
  const buyer = buyerOf(game);
  const held = stillHeld(game);
  if (!buyer || !held) return;
  discardOpenly(game, buyer, [held], rule);
  dealCard(game, buyer, rule);
}

const forget = plainStep('ixians.replacement-over', (game) => {
  bought(game).card = null;
  delete bought(game).buyer;
});

/** Remembers a purchase for as long as `chance`, the step that offers to replace it, takes. */
export function offerReplacement(game: Game, { buyer, card }: Purchase, chance: Step): void {
  Object.assign(bought(game), { buyer, card });
  game.next(chance, forget);
}

/** Comes with the plug-in that offers replacements, under its rule. */
export function boughtCardRules(rule: string): Plugin {
  return [
    bought.handler,
    seatNotes.add((game, seat) => {
      const held = seat === buyerOf(game) ? stillHeld(game) : undefined;
      return held && [note('table', 'card-bought', rule, 'You have bought {card}.', { card: held })];
    }),
    invariants.add((game) => unmatched(game, isReplacing(game), forget)),
  ];
}
