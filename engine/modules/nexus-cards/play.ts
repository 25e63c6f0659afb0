import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { nameOf } from '../../../shared/names.ts';
import { NEXUS_ROLE_NAMES, type NexusRole, nexusRole } from '../../../shared/nexus-cards.ts';
import { isChoosingLosses } from '../../core/losses.ts';
import { decisionNames } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Handler, LATE } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { type Offer, offer } from '../../kernel/offers.ts';
import { isReactionPending, type MomentKind, type Reaction } from '../../kernel/windows.ts';
import { discardNexusCard, holdsNexusCard, type NexusCard, nexusCardOf } from './deck.ts';

/** One of a card's three effects. Its plug-in goes in `ifAbsent` for a Secret Ally, and else in `ifSeated`. */
export interface NexusEffect {
  card: NexusCard;
  role: NexusRole;
}

export function nexusTitle({ card, role }: NexusEffect, what: string): string {
  return `${nameOf(card)} ${NEXUS_ROLE_NAMES[role]}: ${what}`;
}

/** Whether public facts leave it open that this seat has the effect (NEX-12). */
export function mightUse(game: Game, seat: FactionId, { card, role }: NexusEffect): boolean {
  return holdsNexusCard(game, seat) && nexusRole(card, seat, game.order) === role;
}

export function canUse(game: Game, seat: FactionId, effect: NexusEffect): boolean {
  return mightUse(game, seat, effect) && nexusCardOf(game, seat) === effect.card;
}

/** Shows the card and discards it (NEX-7). `use` tells apart the effects that one rule lists. */
export function playNexusCard(game: Game, faction: FactionId, effect: NexusEffect, rule: string, use?: string): void {
  if (!canUse(game, faction, effect)) throw new Error(`${faction} cannot play that Nexus card.`);
  discardNexusCard(game, faction);
  const facts = { faction, other: effect.card, text: NEXUS_ROLE_NAMES[effect.role], ...(use && { use }) };
  game.reveal(null, rule, '{faction} plays the {other} Nexus card for {text}.', facts);
}

/** Whether no other play or response is half resolved (NEX-11). */
export function isAtRest(game: Game): boolean {
  const [pause, interrupting] = game.state.pauses;
  if (!pause || interrupting || isReactionPending(game) || isChoosingLosses(game)) return false;
  return decisionNames.get(pause.decision.kind).manner !== 'window';
}

interface NexusOffer<Choice> extends Offer<Choice> {
  use?: string;
  /** A refusal that rests on a rival's secret, so that the holder learns it only by trying. Nothing is spent. */
  thwarted?(game: Game): Refusal | undefined;
}

/** A private option, which makes nobody wait (NEX-11). The card is spent before `resolve` runs. */
export function nexusOffer<Choice>(effect: NexusEffect, spec: NexusOffer<Choice>): Handler {
  return offer<Choice>({
    ...spec,
    title: nexusTitle(effect, spec.title),
    available: (game, seat) =>
      canUse(game, seat, effect) && (!spec.anyTime || isAtRest(game)) && spec.available(game, seat),
    resolve(game, seat, choice) {
      const refusal = spec.thwarted?.(game);
      if (refusal) {
        game.reveal([seat], refusal.rule, `${refusal.reason} You keep your Nexus card.`);
        return;
      }
      playNexusCard(game, seat, effect, spec.rule, spec.use);
      spec.resolve(game, seat, choice);
    },
  });
}

/** The card that has been used in the open window, which closes it to other holders (NEX-13). */
const used = new Mark('nexus-card-used', 'action');

interface NexusReaction<Data, Choice> extends Omit<Reaction<Data, Choice>, 'able'> {
  rule: string;
  use?: string;
  able?: Reaction<Data, Choice>['able'];
}

/**
 * A row of NEX-14. It may share its window with Karama, which is taken first, so `asks` must turn false once the act
 * is cancelled (NEX-13). The card is spent before `resolve` runs.
 */
export function nexusReaction<Data, Choice>(
  moment: MomentKind<Data>,
  effect: NexusEffect,
  spec: NexusReaction<Data, Choice>,
): Handler {
  return moment.reaction<Choice>({
    ...spec,
    rank: spec.rank ?? LATE + 1,
    label: (game, data) => nexusTitle(effect, spec.label(game, data)),
    begins(game, data) {
      used.clear(game, effect.card);
      spec.begins?.(game, data);
    },
    asks: (game, seat, data) =>
      mightUse(game, seat, effect) && !used.isSet(game, effect.card) && spec.asks(game, seat, data),
    able: (game, seat, data) => canUse(game, seat, effect) && (spec.able?.(game, seat, data) ?? true),
    resolve(game, seat, choice, data) {
      playNexusCard(game, seat, effect, spec.rule, spec.use);
      used.add(game, effect.card);
      spec.resolve(game, seat, choice, data);
    },
  });
}
