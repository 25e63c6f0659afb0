import { CARDS, type CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { canPlay, cardGuard, mightHold, playCard } from '../../../core/treachery.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { Catalog, type Handler, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { type Offer, offer } from '../../../kernel/offers.ts';
import { isCancelled, Power, type PowerUse, powerAnnounced, powerOf } from '../../../kernel/powers.ts';
import { knownPieces } from '../../../kernel/secrets.ts';
import type { Step } from '../../../kernel/state.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { type MomentKind, windowFor } from '../../../kernel/windows.ts';
import { CHOAM } from '../sheet.ts';

/** What an effect is used on. */
export interface Target {
  /** In public words. */
  detail: string;
  effect: Step;
}

/** Leave to pay for one effect with any Treachery card. */
export interface AnyCardGrant {
  /** What else it costs, in words. */
  price: string;
  /** Judged on public facts. */
  mightApply(game: Game): boolean;
  applies(game: Game): boolean;
  spend(game: Game, worthless: CardId): void;
}

export const anyCardGrants = new Catalog<AnyCardGrant>();

function grantOf(game: Game): AnyCardGrant | undefined {
  return anyCardGrants.all(game).find((grant) => grant.applies(game));
}

interface Play extends Target {
  card: CardId;
}

/** A use that is announced. Its card is shown, and stays in hand until nothing can stop it (CHO-37). */
const conclude = defineStep<{ card: CardId; use: PowerUse; effect: Step }>(
  'choam.worthless',
  (game, { card, use, effect }) => {
    if (isCancelled(game, use) || !game.faction(CHOAM).hand.includes(card)) return;
    playCard(game, CHOAM, card, 'CHO-13', ' for {text}', { text: powerOf(use).spec.name });
    game.next(effect);
  },
);

/** One of the six effects of CHO-13, named after its Worthless card. It alone knows which cards pay for it. */
export class WorthlessEffect {
  readonly power: Power;
  private readonly card: CardId;

  constructor(card: CardId, rule: string) {
    this.card = card;
    this.power = new Power(`choam.${card}`, { name: `the power of ${CARDS[card].name}`, rule, lasts: 'phase' });
  }

  private isPending(game: Game): boolean {
    return conclude.pending(game).some(({ use }) => use.power === this.power.id);
  }

  /** The cards in hand that would pay for it now. */
  private held(game: Game): CardId[] {
    const cards = grantOf(game) ? [...new Set(game.faction(CHOAM).hand)] : [this.card];
    const payers = cards.filter((card) => canPlay(game, CHOAM, card) && !this.power.isCancelled(game, card));
    return payers.length > 0 && this.isPending(game) ? [] : payers;
  }

  /** As far as the table can tell, and so the test of whether to wait for CHOAM (SEC-5). */
  mightBeUsed(game: Game, seat: FactionId = CHOAM): boolean {
    if (seat !== CHOAM || this.isPending(game)) return false;
    if (anyCardGrants.all(game).some((grant) => grant.mightApply(game))) return true;
    return !this.power.isCancelled(game, this.card) && mightHold(game, CHOAM, this.card);
  }

  private playFields(form: Form, game: Game, target: Target | undefined): Play | undefined {
    const items = this.held(game);
    const price = grantOf(game)?.price;
    const text = (id: CardId): string => (id === this.card ? CARDS[id].name : `${CARDS[id].name} (${price})`);
    const preset = items.includes(this.card) ? { preset: this.card } : {};
    const card = items.some((id) => id !== this.card)
      ? form.one({ name: 'card', label: 'Card to discard', items, text, ...preset })
      : items[0];
    return card && target && { ...target, card };
  }

  private announce(game: Game, { card, detail, effect }: Play): void {
    if (card !== this.card) grantOf(game)?.spend(game, this.card);
    const use = this.power.by(CHOAM, { detail, subject: card });
    game.reveal(null, 'SEC-5', '{faction} shows {card}, to use it: {text}.', { faction: CHOAM, card, text: detail });
    game.next(windowFor(powerAnnounced(use)), conclude({ card, use, effect }));
  }

  /** Its use at will, while `when` holds. */
  offer(spec: {
    does: string;
    when(game: Game): boolean;
    target(form: Form, game: Game): Target | undefined;
  }): Handler {
    const { name } = CARDS[this.card];
    const definition: Offer<Play> = {
      kind: this.power.id,
      rule: this.power.spec.rule,
      title: `${name}: ${spec.does}`,
      featured: true,
      available: (game, seat) => seat === CHOAM && this.held(game).length > 0 && spec.when(game),
      form: (form, game) => {
        form.confirm(`Use ${name}`);
        return this.playFields(form, game, spec.target(form, game));
      },
      resolve: (game, _seat, play) => this.announce(game, play),
    };
    return offer(definition);
  }

  /** Its use in answer to a moment. `when` may read only public facts. */
  reaction<Data>(
    moment: MomentKind<Data>,
    spec: {
      does: string;
      when(game: Game, data: Data): boolean;
      target(form: Form, game: Game, data: Data): Target | undefined;
    },
  ): Handler {
    return moment.reaction<Play>({
      id: this.power.id,
      label: () => `${CARDS[this.card].name}: ${spec.does}`,
      asks: (game, seat, data) => this.mightBeUsed(game, seat) && spec.when(game, data),
      able: (game) => this.held(game).length > 0,
      form: (form, game, _seat, data) => this.playFields(form, game, spec.target(form, game, data)),
      resolve: (game, _seat, play) => this.announce(game, play),
    });
  }
}

export const shownCards: Plugin = [
  cardGuard.add((game, { faction, card }) =>
    faction === CHOAM && conclude.pending(game).some((shown) => shown.card === card)
      ? refuse('CHO-13', 'That card is being used for a power.')
      : undefined,
  ),
  knownPieces.add((game) => conclude.pending(game).map(({ card }) => ({ faction: CHOAM, piece: card }))),
];
