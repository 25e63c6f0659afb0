import type { CardId } from '../../../shared/cards.ts';
import { namedAs } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { type Backing, backings } from '../../core/payments.ts';
import type { Purpose } from '../../core/spice.ts';
import { canPlay, cardGuard, playCard, without } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, Query, Survey, Trigger } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { type PowerUse, powerOf, usePower } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { defineStep } from '../../kernel/steps.ts';
import { attemptKarama, attemptsOf, karamaBan, untriedCards } from './attempt.ts';

export const KARAMA = 'karama';

/** A card that can be played as a Karama, with the power that allows it if it is not a real one. */
export interface KaramaCard {
  id: CardId;
  power?: PowerUse;
  /** The rule that allows it, where that is no power and so cannot be cancelled. */
  rule?: string;
}

/** What a Karama is played for: a purchase, or the stopping of one use of a power. */
export type Aim = Purpose | `stop:${string}`;

export const playsAsKarama = new Query<KaramaCard | null, { faction: FactionId; card: CardId }>();

/** The cards of which a faction must keep one, for a purchase that it has backed. */
const backingCards = new Survey<KaramaCard, FactionId>();

/** Marks an aim for which a stand-in was cancelled, and so cannot be tried again (KAR-4). */
export const foiled = new Mark('karama-foiled', 'action');
export const standInFoiled = new Trigger<{ faction: FactionId; aim: Aim }>();

const foil = defineStep<{ faction: FactionId; aim: Aim }>('karama.foiled', (game, { faction, aim }) => {
  foiled.add(game, aim);
  standInFoiled.fire(game, { faction, aim });
});

/** Every copy that the faction could play, real ones first, whether or not it is bound to something. */
export function karamasHeld(game: Game, faction: FactionId, aim: Aim): KaramaCard[] {
  const cards: KaramaCard[] = [];
  if (karamaBan.check(game, faction)) return cards;
  for (const card of untriedCards(game, faction)) {
    if (namedAs(card) === KARAMA) cards.unshift({ id: card });
    else {
      const standIn = playsAsKarama.ask(game, null, { faction, card });
      if (standIn && !(standIn.power && foiled.isSet(game, aim))) cards.push(standIn);
    }
  }
  return cards;
}

export function karamasFree(game: Game, faction: FactionId, aim: Aim): KaramaCard[] {
  return karamasHeld(game, faction, aim).filter(({ id }) => canPlay(game, faction, id));
}

/** Asks which card to play, unless they are all alike. */
export function karamaField(form: Form, cards: readonly KaramaCard[]): KaramaCard | undefined {
  const items = cards.filter(({ id }, index) => cards.findIndex((card) => card.id === id) === index);
  return items.length > 1 || items.some(({ power, rule }) => power ?? rule)
    ? form.one({ name: 'card', label: 'Card to play', items })
    : items[0];
}

const spend = defineStep<{ faction: FactionId; card: KaramaCard; aim: Aim; effect: Step }>(
  'karama.spend',
  (game, { faction, card: { id: card, power, rule }, aim, effect }) => {
    if (power) {
      playCard(game, faction, card, powerOf(power).spec.rule, ' as a Karama');
      usePower(game, power, effect, foil({ faction, aim }));
    } else {
      if (rule) playCard(game, faction, card, rule, ' as a Karama', { use: KARAMA });
      else playCard(game, faction, card, 'KAR-1');
      game.next(effect);
    }
  },
);

/** Plays a Karama or a stand-in for anything but a special power. */
export function playKarama(
  game: Game,
  faction: FactionId,
  card: KaramaCard,
  aim: Aim,
  effect: Step,
  text = `for the ${aim}`,
): void {
  attemptKarama(game, { faction, card: card.id, aim, text, play: spend({ faction, card, aim, effect }) });
}

/** The cards that a faction may part with together: all but one Karama, if that backs a purchase (KAR-9). */
export function unboundCards(game: Game, faction: FactionId): CardId[] {
  const { hand } = game.faction(faction);
  const [bound] = backingCards.gather(game, faction);
  return bound ? without(hand, bound.id) : [...hand];
}

/** Lets a Karama back a purchase, and keeps its holder from spending the last one while it does. */
export function karamaBacking(
  purpose: Purpose,
  backing: Omit<Backing, 'id'>,
  isBacking: (game: Game, faction: FactionId) => boolean,
  bound: Refusal,
): Plugin {
  function backers(game: Game, faction: FactionId): KaramaCard[] {
    const isOwed = isBacking(game, faction) && !attemptsOf(game, faction).some(({ aim }) => aim === purpose);
    return isOwed ? karamasHeld(game, faction, purpose) : [];
  }
  return [
    backingCards.add(backers),
    backings.add((game, context) =>
      context.purpose === purpose && karamasFree(game, context.seat, purpose).length > 0
        ? [{ id: KARAMA, ...backing }]
        : undefined,
    ),
    cardGuard.add((game, { faction, card }) => {
      const [only, spare] = backers(game, faction);
      return only?.id === card && !spare ? bound : undefined;
    }),
  ];
}
