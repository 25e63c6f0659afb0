import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { canPlay } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Query } from '../../kernel/hooks.ts';

/** A card that can be played as a Truthtrance, with the rule that allows it if it is not a real one. */
export interface TranceCard {
  id: CardId;
  rule?: string;
}

export const playsAsTruthtrance = new Query<TranceCard | null, { faction: FactionId; card: CardId }>();

export function tranceCards(game: Game, faction: FactionId): TranceCard[] {
  const cards: TranceCard[] = [];
  const { hand } = game.faction(faction);
  hand.forEach((card, index) => {
    const usable = card === 'truthtrance' ? { id: card } : playsAsTruthtrance.ask(game, null, { faction, card });
    if (usable && hand.indexOf(card) === index && canPlay(game, faction, card)) cards.push(usable);
  });
  return cards;
}

/** Asks which card to play, if it could be a stand-in. */
export function tranceCardField(form: Form, game: Game, faction: FactionId): TranceCard | undefined {
  const items = tranceCards(game, faction);
  const real = items.find(({ rule }) => !rule);
  return items.some(({ rule }) => rule) ? form.one({ name: 'card', label: 'Card to play', items, preset: real }) : real;
}
