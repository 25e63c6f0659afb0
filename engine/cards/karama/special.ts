import { type CardId, namedAs } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { canPlay, playCard } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import type { Step } from '../../kernel/state.ts';
import { defineStep } from '../../kernel/steps.ts';
import { attemptKarama, karamaBan, mightPlayKarama } from './attempt.ts';
import { KARAMA, playsAsKarama } from './play.ts';

const spent = new Mark('special-karama', 'game');

export function isSpecialSpent(game: Game, faction: FactionId): boolean {
  return spent.isSet(game, faction);
}

/** As far as the table can tell. */
export function mightUseSpecial(game: Game, faction: FactionId): boolean {
  return !spent.isSet(game, faction) && mightPlayKarama(game, faction);
}

/** The rule by which another card counts as a Karama. One that needs a power to do so pays for no special power. */
function standInRule(game: Game, faction: FactionId, card: CardId): string | undefined {
  return playsAsKarama.ask(game, null, { faction, card })?.rule;
}

/** Where a faction holds both kinds, the one that it cannot give away is spent first. A stand-in comes last. */
export function specialCard(game: Game, faction: FactionId): CardId | undefined {
  const free = game
    .faction(faction)
    .hand.filter(
      (card) => (namedAs(card) === KARAMA || standInRule(game, faction, card)) && canPlay(game, faction, card),
    )
    .sort();
  return free.find((card) => namedAs(card) === KARAMA) ?? free[0];
}

export function canUseSpecial(game: Game, faction: FactionId): boolean {
  return !spent.isSet(game, faction) && !karamaBan.check(game, faction) && specialCard(game, faction) !== undefined;
}

/** The once-a-game power, which no Karama can cancel (KAR-11). */
const spend = defineStep<{ faction: FactionId; effect: Step; card?: CardId }>(
  'karama.special',
  (game, { faction, effect, card = KARAMA }) => {
    spent.add(game, faction);
    const rule = standInRule(game, faction, card);
    if (rule) game.reveal(null, rule, '{faction} uses {card} as a Karama.', { faction, card, use: KARAMA });
    playCard(game, faction, card, 'KAR-11', ' for its special power');
    game.next(effect);
  },
);

/** Plays a Karama for the faction's special power. If the play is stopped, nothing is spent and `effect` never runs. */
export function playSpecial(game: Game, faction: FactionId, effect: Step): void {
  const card = specialCard(game, faction) ?? KARAMA;
  const play = spend({ faction, effect, card });
  attemptKarama(game, { faction, card, aim: 'special', text: 'for its special power', play });
}

export const specialKarama: Plugin = [
  publicNotes.add((game) =>
    game.order
      .filter((faction) => spent.isSet(game, faction))
      .map((faction) =>
        note('faction', 'special-karama', 'KAR-11', '{faction} has used its special Karama.', { faction }),
      ),
  ),
];
