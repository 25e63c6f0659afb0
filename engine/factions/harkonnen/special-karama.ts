import type { CardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { nameOf, plural } from '../../../shared/names.ts';
import { unboundCards } from '../../cards/karama/play.ts';
import { canUseSpecial, mightUseSpecial, playSpecial } from '../../cards/karama/special.ts';
import { cardsField, handOver, hasCards, pickAtRandom } from '../../core/treachery.ts';
import { defineDecision, pauseFor } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { offer, offerGuard } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { biddingOver } from '../../phases/bidding/phase.ts';
import { HARKONNEN } from './sheet.ts';

const ID = 'harkonnen.special';
const TITLE = 'Special Karama: exchange cards with a rival';
const WHEN = 'Bidding is about to end';

interface Raid {
  victim: FactionId;
  count: number;
}

const biddingEnds = defineMoment('bidding-over', { title: () => WHEN });

function victims(game: Game): FactionId[] {
  return game.order.filter((faction) => faction !== HARKONNEN && hasCards(game, faction));
}

const giveBack = defineDecision<CardId[], Raid>('harkonnen.give-back', {
  rule: 'HAR-11',
  title: (_game, { victim, count }) => `Give ${plural(count, 'card')} back to ${nameOf(victim)}`,
  isForegone: (game, seat, { count }) => game.faction(seat).hand.length === count,
  form(form, game, seat, { count }) {
    form.confirm('Give');
    return cardsField(form, `Choose ${count}`, unboundCards(game, seat), count);
  },
  resolve(game, faction, cards, { victim: other, count }) {
    game.log('HAR-11', '{faction} gives {other} {count} back.', { faction, other, count });
    handOver(game, faction, other, cards, 'HAR-11');
  },
});

function raidFields(form: Form, game: Game): Raid | undefined {
  const victim = form.one({ name: 'victim', label: 'Take from', items: victims(game) });
  const most = victim ? game.faction(victim).hand.length : 0;
  const count = victim && form.number({ name: 'count', label: 'Cards', min: 1, max: most, preset: most });
  return victim && count ? { victim, count } : undefined;
}

const take = defineStep<Raid>(ID, (game, { victim, count: wanted }) => {
  const faction = HARKONNEN;
  // The victim may have spent a Karama since.
  const count = Math.min(wanted, game.faction(victim).hand.length);
  game.reveal(null, 'HAR-11', '{faction} takes {count} at random from the hand of {other}.', {
    faction,
    other: victim,
    count,
  });
  if (count === 0) return;
  handOver(game, victim, faction, pickAtRandom(game, game.faction(victim).hand, count), 'HAR-11');
  game.next(giveBack.ask(faction, { victim, count }));
});

function raid(game: Game, faction: FactionId, choice: Raid): void {
  playSpecial(game, faction, take(choice));
}

export const harkonnenSpecial: Plugin = [
  topics.add({ topic: 'bidding-over', title: WHEN, faction: null }),
  offer({
    kind: ID,
    rule: 'HAR-11',
    title: TITLE,
    available: (game, seat) =>
      seat === HARKONNEN && game.state.phase === 'bidding' && canUseSpecial(game, seat) && victims(game).length > 0,
    form: raidFields,
    resolve: raid,
  }),
  // The last card bought may be the Karama, and a phase with no auction has no other pause.
  biddingOver.add((game) => game.next(windowFor(biddingEnds()))),
  biddingEnds.reaction({
    id: ID,
    label: () => TITLE,
    asks: (game, seat) => seat === HARKONNEN && mightUseSpecial(game, seat) && victims(game).length > 0,
    able: canUseSpecial,
    form: raidFields,
    resolve: raid,
  }),
  offerGuard.add((game) =>
    pauseFor(game, giveBack) ? refuse('HAR-11', 'Not in the middle of an exchange of cards.') : undefined,
  ),
];
