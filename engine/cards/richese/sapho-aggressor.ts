import type { FactionId } from '../../../shared/factions.ts';
import { canPlay, mightHold, playCard } from '../../core/treachery.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { judge, settlingRule, tieWinner } from '../../phases/battle/judge.ts';
import { callsSettled } from '../../phases/battle/phase.ts';
import { battles, currentBattle, findSide, type Side, sidesOf, sideWith } from '../../phases/battle/state.ts';
import { SAPHO } from './sapho-order.ts';

const ID = 'sapho.aggressor';
const TITLE = 'Juice of Sapho: be the aggressor, and win a tie';
const WHEN = 'A battle is about to end in a tie';

const aggressor = new Mark('sapho-aggressor', 'battle');
const tied = defineMoment('battle-tied', { title: () => WHEN });

function drinker(game: Game): Side | undefined {
  const faction = game.order.find((id) => aggressor.isSet(game, id));
  return faction && sideWith(game, faction);
}

function wouldLoseTie(game: Game, seat: FactionId): boolean {
  const side = findSide(game, seat);
  if (!side || currentBattle(game).outcome) return false;
  // Some ties go to one side whoever the aggressor is (STR-8).
  if (!drinker(game) && tieWinner.ask(game, side) !== side) return false;
  return tieWinner.ask(game, currentBattle(game).aggressor).faction !== seat;
}

function drink(game: Game, faction: FactionId): void {
  for (const id of game.order) aggressor.clear(game, id);
  aggressor.add(game, faction);
  playCard(game, faction, SAPHO, 'RCC-6', ' to be the aggressor', { use: 'aggressor' });
}

/** Judges a copy of the battle, all of which is public by now. */
function endsInTie(game: Game): boolean {
  const battle = currentBattle(game);
  battles(game).current = structuredClone(battle);
  judge(game);
  const { aggressor: one, defender: other } = currentBattle(game);
  battles(game).current = battle;
  return one.total !== null && one.total === other.total;
}

/** BAT-24 step 15. The card changes nothing but a tie, so no other result waits for it. */
const lastChance = plainStep('sapho.last-chance', (game) => {
  const mayMatter = sidesOf(game).some(({ faction }) => mightHold(game, faction, SAPHO));
  if (mayMatter && endsInTie(game)) game.next(windowFor(tied()));
});

/** RCC-6, RCC-7. */
export const saphoForAggressor: Plugin = [
  topics.add({ topic: 'battle-tied', title: WHEN, faction: null }),
  tieWinner.add((game, side) => drinker(game) ?? side),
  settlingRule.add((game, rule, { isTied }) => (isTied && drinker(game) ? 'RCC-6' : rule)),
  callsSettled.add((game) => game.next(lastChance), LATE),
  tied.reaction({
    id: ID,
    label: () => TITLE,
    asks: (game, seat) => mightHold(game, seat, SAPHO) && wouldLoseTie(game, seat),
    able: (game, seat) => canPlay(game, seat, SAPHO),
    form: () => null,
    resolve: drink,
  }),
  offer({
    kind: ID,
    rule: 'RCC-6',
    title: TITLE,
    available: (game, seat) => canPlay(game, seat, SAPHO) && wouldLoseTie(game, seat),
    form(form) {
      form.confirm('Play Juice of Sapho');
      form.note('You may also wait: if the battle ends in a tie, you will be asked.');
      return null;
    },
    resolve: drink,
  }),
  publicNotes.add((game) => {
    const side = drinker(game);
    if (!side || tieWinner.ask(game, side) !== side) return undefined;
    const { faction } = side;
    return [note('battle', 'sapho', 'RCC-7', 'By Juice of Sapho, {faction} wins a tie.', { faction })];
  }),
];
