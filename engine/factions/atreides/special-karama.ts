import type { FactionId } from '../../../shared/factions.ts';
import type { Note } from '../../../shared/view.ts';
import { canUseSpecial, mightUseSpecial, playSpecial } from '../../cards/karama/special.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { defineStep } from '../../kernel/steps.ts';
import { describePlan, plansDue } from '../../phases/battle/phase.ts';
import { sealPlan } from '../../phases/battle/plan-form.ts';
import { cardsIn, currentBattle, hasSeenPlan, planOf, sideFor, sidesOf } from '../../phases/battle/state.ts';
import { dialGuard } from './dial-guard.ts';
import { ATREIDES } from './sheet.ts';

const seen = new Mark('plan-seen', 'battle');

function noteOn(game: Game, faction: FactionId): Note {
  const plan = planOf(sideFor(game, faction));
  const showsDial = !dialGuard.check(game, faction);
  const facts = { faction, text: describePlan(game, faction, plan, showsDial), cards: cardsIn(plan) };
  return note(
    'battle',
    'plan-seen',
    'ATR-13',
    'The plan of {faction}: {text}.',
    showsDial ? { ...facts, amount: plan.dial } : facts,
  );
}

const look = defineStep<{ target: FactionId }>('atreides.see-plan', (game, { target }) => {
  seen.add(game, target);
  const { rule, template, facts } = noteOn(game, target);
  game.reveal([ATREIDES], rule, template, facts);
});

const demand = defineStep<{ target: FactionId }>('atreides.special', (game, { target }) => {
  game.reveal(null, 'ATR-14', '{other} must seal its plan first, and {faction} will see it.', {
    faction: ATREIDES,
    other: target,
  });
  game.next(sealPlan.ask(target), look({ target }));
});

export const atreidesSpecial: Plugin = [
  plansDue.reaction({
    id: 'atreides.special',
    rank: LATE,
    label: () => "Special Karama: see one side's whole plan",
    asks: (game, seat) => seat === ATREIDES && mightUseSpecial(game, seat),
    able: canUseSpecial,
    form: (form, game, seat) =>
      form.one({
        name: 'side',
        label: 'Whose plan',
        items: sidesOf(game).flatMap(({ faction }) => (faction === seat ? [] : [faction])),
      }),
    resolve: (game, faction, target) => playSpecial(game, faction, demand({ target })),
  }),
  hasSeenPlan.add((game, known, { viewer, side }) => known || (viewer === ATREIDES && seen.isSet(game, side.faction))),
  seatNotes.add((game, seat) => {
    const side = seat === ATREIDES ? sidesOf(game).find(({ faction }) => seen.isSet(game, faction)) : undefined;
    return side && currentBattle(game).stage === 'planning' ? [noteOn(game, side.faction)] : undefined;
  }),
];
