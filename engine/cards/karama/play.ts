import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { type Backing, backings } from '../../core/payments.ts';
import type { Purpose } from '../../core/spice.ts';
import { canPlay, cardGuard, playCard } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, Query, Trigger } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { type PowerUse, powerOf, usePower } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { defineStep } from '../../kernel/steps.ts';

export const KARAMA = 'karama';

/** A card that can be played as a Karama, with the power that allows it if it is not a real one. */
export interface KaramaCard {
  id: CardId;
  power?: PowerUse;
}

/** What a Karama is played for: a purchase, or the stopping of one use of a power. */
export type Aim = Purpose | `stop:${string}`;

export const playsAsKarama = new Query<KaramaCard | null, { faction: FactionId; card: CardId }>();

/** Marks an aim for which a stand-in was cancelled, and so cannot be tried again (KAR-4). */
export const foiled = new Mark('karama-foiled', 'action');
export const standInFoiled = new Trigger<{ faction: FactionId; aim: Aim }>();

const foil = defineStep<{ faction: FactionId; aim: Aim }>('karama.foiled', (game, { faction, aim }) => {
  foiled.add(game, aim);
  standInFoiled.fire(game, { faction, aim });
});

/** Every copy in the hand, real ones first, whether or not it is bound to something. */
export function karamasHeld(game: Game, faction: FactionId, aim: Aim): KaramaCard[] {
  const cards: KaramaCard[] = [];
  for (const card of game.faction(faction).hand) {
    if (card === KARAMA) cards.unshift({ id: card });
    else {
      const standIn = playsAsKarama.ask(game, null, { faction, card });
      if (standIn && !foiled.isSet(game, aim)) cards.push(standIn);
    }
  }
  return cards;
}

export function karamasFree(game: Game, faction: FactionId, aim: Aim): KaramaCard[] {
  return karamasHeld(game, faction, aim).filter(({ id }) => canPlay(game, faction, id));
}

/** Asks which card to play, unless there are only real Karamas. */
export function karamaField(form: Form, cards: readonly KaramaCard[]): KaramaCard | undefined {
  const items = cards.filter(({ id }, index) => cards.findIndex((card) => card.id === id) === index);
  return items.some(({ power }) => power) ? form.one({ name: 'card', label: 'Card to play', items }) : items[0];
}

/** Every use of Karama goes through here. */
export function playKarama(
  game: Game,
  faction: FactionId,
  { id: card, power }: KaramaCard,
  aim: Aim,
  effect: Step,
): void {
  if (power) {
    playCard(game, faction, card, powerOf(power).spec.rule, ' as a Karama');
    usePower(game, power, effect, foil({ faction, aim }));
  } else {
    playCard(game, faction, card, 'KAR-1');
    game.next(effect);
  }
}

/** Lets a Karama back a purchase, and keeps its holder from spending the last one while it does. */
export function karamaBacking(
  purpose: Purpose,
  backing: Omit<Backing, 'id'>,
  isBacking: (game: Game, faction: FactionId) => boolean,
  bound: Refusal,
): Plugin {
  return [
    backings.add((game, context) =>
      context.purpose === purpose && karamasFree(game, context.seat, purpose).length > 0
        ? [{ id: KARAMA, ...backing }]
        : undefined,
    ),
    cardGuard.add((game, { faction, card }) => {
      if (!isBacking(game, faction)) return undefined;
      const [only, spare] = karamasHeld(game, faction, purpose);
      return only?.id === card && !spare ? bound : undefined;
    }),
  ];
}
