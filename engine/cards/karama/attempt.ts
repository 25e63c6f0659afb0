import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { hasCards, without } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, invariants, type Plugin, Query, refuse, Trigger } from '../../kernel/hooks.ts';
import { offerGuard } from '../../kernel/offers.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import type { Step } from '../../kernel/state.ts';
import { defineStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';

interface Attempt {
  faction: FactionId;
  card: CardId;
  aim: string;
  /** Completes "… is about to play Karama". */
  text: string;
  /** Spends the card and has its effect. */
  play: Step;
}

/** May forbid a faction every use of Karama. Judged on public facts. */
export const karamaBan = new Guard<FactionId>();
/** Whether, on public facts, this faction's Karama might be banned as it is played. */
export const mayBeStopped = new Query<boolean, FactionId>();
export const attemptStopped = new Trigger<FactionId>();

export const karamaAttempted = defineMoment<Pick<Attempt, 'faction' | 'text'>>('karama', {
  title: (_game, { faction, text }) => `${nameOf(faction)} is about to play Karama ${text}`,
  actor: (_game, { faction }) => faction,
});

const conclude = defineStep<Attempt>('karama.attempt', (game, { faction, play }) => {
  if (karamaBan.check(game, faction)) attemptStopped.fire(game, faction);
  else game.next(play);
});

export function attemptsOf(game: Game, faction: FactionId): Attempt[] {
  return conclude.pending(game).filter((attempt) => attempt.faction === faction);
}

/** The hand, less the cards that are already being played as Karama. */
export function untriedCards(game: Game, faction: FactionId): CardId[] {
  let { hand } = game.faction(faction);
  for (const attempt of conclude.pending(game)) if (attempt.faction === faction) hand = without(hand, attempt.card);
  return hand;
}

/** As far as the table can tell, and so the test of whom to ask (SEC-5). */
export function mightPlayKarama(game: Game, faction: FactionId): boolean {
  return hasCards(game, faction) && !karamaBan.check(game, faction) && untriedCards(game, faction).length > 0;
}

/** Every use of Karama goes through here. The card stays in hand until nothing can stop it. */
export function attemptKarama(game: Game, attempt: Attempt): void {
  const { faction, card, text, play } = attempt;
  if (!mayBeStopped.ask(game, false, faction)) {
    game.next(play);
    return;
  }
  game.reveal(null, 'SEC-5', '{faction} shows {card}, to play it {text}.', { faction, card, text });
  game.next(windowFor(karamaAttempted({ faction, text })), conclude(attempt));
}

/** Comes with any plug-in that can stop a Karama. */
export const karamaAttempts: Plugin = [
  topics.add({ topic: 'karama', title: 'A Karama is about to be played', faction: null }),
  offerGuard.add((game) =>
    conclude.pending(game).length > 0 ? refuse('CHO-18', 'Not while a Karama is being played.') : undefined,
  ),
  knownPieces.add((game) => conclude.pending(game).map(({ faction, card }) => ({ faction, piece: card }))),
  invariants.add((game) =>
    conclude.pending(game).every(({ faction, card }) => game.faction(faction).hand.includes(card))
      ? []
      : ['A card that is being played as Karama has left its hand.'],
  ),
];
