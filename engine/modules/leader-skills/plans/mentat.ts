import { CARDS, type CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import type { Note } from '../../../../shared/view.ts';
import { allCards, hasCards } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { note, seatNotes } from '../../../kernel/notes.ts';
import { knownPieces, Secret } from '../../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../../kernel/slices.ts';
import type { Slices } from '../../../kernel/state.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { battleEnds, beforePlans } from '../../../phases/battle/phase.ts';
import { findSide, opponentOf } from '../../../phases/battle/state.ts';
import { passiveHolder } from '../effects.ts';
import { leaderBonus } from './term.ts';

const BONUS = 2;

interface Shown {
  faction: FactionId;
  card: CardId;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    /** What the Mentat's opponent has shown in this battle. */
    mentatQuestion: { shown: Shown | null };
  }
}

const shownCard = new Secret('mentat-card', ({ game, viewer, chance }) => {
  const { shown } = question(game);
  if (!shown || findSide(game, viewer)) return;
  const { hand } = game.faction(shown.faction);
  shown.card = chance.pick(hand.length > 0 ? hand : allCards(game));
});

const question: Slice<Slices['mentatQuestion']> = defineSlice('mentatQuestion', () => ({ shown: null }), {
  shown: { faction: 'public', card: shownCard },
});

/** Only the two combatants know it. */
function shownTo(game: Game, viewer: FactionId | null): Shown | null {
  return findSide(game, viewer) ? question(game).shown : null;
}

function noteOn(game: Game, { faction, card }: Shown): Note {
  const other = opponentOf(game, { faction }).faction;
  return note('battle', 'mentat-card', 'SKL-32', '{faction} has shown {card} to {other}.', { faction, other, card });
}

function showsNothing(game: Game, faction: FactionId): void {
  game.log('SKL-32', '{faction} has no card to show the Mentat.', { faction });
}

// It is asked even if it holds the named card, since that is its secret.
const show = defineDecision<CardId | null, { named: CardId }>('skills.mentat-answer', {
  rule: 'SKL-31',
  title: (_game, { named }) => `Show the Mentat the ${nameOf(named)}, or else another card`,
  isForegone: (game, seat) => game.faction(seat).hand.length === 1,
  form(form, game, seat, { named }) {
    const { hand } = game.faction(seat);
    if (hand.length === 0) return null;
    form.confirm('Show');
    form.note('You need not play the card that you show.');
    return form.one({
      name: 'card',
      label: 'Card',
      items: [...new Set(hand)],
      refuse: (card) =>
        card !== named && hand.includes(named) ? refuse('SKL-31', `You must show the ${nameOf(named)}.`) : undefined,
    });
  },
  resolve(game, faction, card) {
    if (!card) {
      showsNothing(game, faction);
      return;
    }
    question(game).shown = { faction, card };
    const { rule, template, facts } = noteOn(game, { faction, card });
    game.reveal([faction, opponentOf(game, { faction }).faction], rule, template, facts);
  },
});

const ask = defineDecision<CardId | null>('skills.mentat-question', {
  rule: 'SKL-31',
  title: "The Mentat's question",
  form(form, game) {
    if (form.passes('No question')) return null;
    form.confirm('Ask');
    form.note('Your opponent must show you that card if it has it, and otherwise another.');
    const items = [...new Set(allCards(game))].filter((card) => CARDS[card].role === 'weapon');
    return form.one({ name: 'card', label: 'Name a weapon', items });
  },
  resolve(game, faction, card) {
    if (!card) return;
    const other = opponentOf(game, { faction }).faction;
    game.log('SKL-31', 'The Mentat of {faction} asks {other} for the {card}.', { faction, other, card });
    game.next(show.ask(other, { named: card }));
  },
});

const offerQuestion = plainStep('skills.offer-mentat', (game) => {
  const side = findSide(game, passiveHolder(game, 'mentat') ?? null);
  if (!side) return;
  const { faction } = opponentOf(game, side);
  if (hasCards(game, faction)) game.next(ask.ask(side.faction));
  else showsNothing(game, faction);
});

/** SKL-31 to SKL-33. */
export const mentat: Plugin = [
  question.handler,
  beforePlans.add((game) => game.next(offerQuestion), 5),
  knownPieces.add((game, viewer) => {
    const shown = shownTo(game, viewer);
    return shown ? [{ faction: shown.faction, piece: shown.card }] : undefined;
  }),
  seatNotes.add((game, seat) => {
    const shown = shownTo(game, seat);
    return shown ? [noteOn(game, shown)] : undefined;
  }),
  battleEnds.add((game) => {
    question(game).shown = null;
  }),
  ...leaderBonus('mentat', () => BONUS),
];
