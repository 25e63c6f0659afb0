import { defineDecision } from '../../../kernel/decisions.ts';
import { EARLY, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { isWielded, wieldersOf } from '../../../phases/battle/arms.ts';
import { casualtySets, sizeOf, undialedCount } from '../../../phases/battle/casualties.ts';
import { spentByUse } from '../../../phases/battle/discards.ts';
import { finalSum, killerOf, leadersAdd, settlingRule } from '../../../phases/battle/judge.ts';
import { plansRevealed, resultKnown } from '../../../phases/battle/phase.ts';
import { planLimits, planNotes } from '../../../phases/battle/plan-rules.ts';
import type { PlanRule } from '../../../phases/battle/solver.ts';
import { battles, sidesOf } from '../../../phases/battle/state.ts';
import { supposeChoices } from '../../../phases/battle/what-if.ts';
import { holds } from '../../ecaz/slot-card.ts';

const card = 'stone-burner';
export const burnerKills = new Mark('stone-burner-kills', 'battle');

const DECIDES = 'The side with more undialed forces wins.';

const NO_REINFORCEMENTS: PlanRule = {
  refusal: refuse('REI-3', 'Reinforcements and Stone Burner cannot share a plan.'),
  allows: (draft) => draft.weapon !== card || !holds(draft, 'reinforcements'),
};

const decide = defineDecision<boolean>(card, {
  rule: 'RCC-19',
  title: 'Set the Stone Burner',
  form(form) {
    form.note(`${DECIDES} No defense saves a leader, and the winner is paid for the dead.`);
    const text = (item: string): string => (item === 'kill' ? 'Kill both leaders' : 'Leaders count for nothing');
    const effect = form.one({ name: 'effect', label: 'Effect', items: ['kill', 'spare'], text });
    return effect === undefined ? undefined : effect === 'kill';
  },
  resolve(game, faction, kills) {
    if (kills) burnerKills.add(game);
    const effect = kills ? 'to kill both leaders' : 'so that leaders count for nothing';
    game.log('RCC-19', `{faction} sets the {card} ${effect}.`, { faction, card });
  },
});

/** RCC-19 to RCC-25. */
export const stoneBurner: Plugin = [
  planLimits.add((game, faction) => (game.faction(faction).hand.includes(card) ? [NO_REINFORCEMENTS] : undefined)),
  planNotes.add((_game, { draft }) =>
    draft.weapon === card ? [`Stone Burner: dials and leaders add nothing. ${DECIDES}`] : undefined,
  ),
  plansRevealed.add((game) => {
    for (const side of wieldersOf(game, card)) game.next(decide.ask(side.faction));
  }, 13.1),
  supposeChoices.add((game, { form }) => {
    if (isWielded(game, card) && form.flag('burner-kills', 'The Stone Burner kills both leaders'))
      burnerKills.add(game);
  }, 13.1),
  killerOf.add((game, killer) => killer ?? (burnerKills.isSet(game) ? card : null)),
  settlingRule.add((game, rule) => (isWielded(game, card) ? 'RCC-20' : rule), EARLY),
  leadersAdd.add((game, add) => add && !isWielded(game, card)),
  finalSum.add((game, sum, { faction }) =>
    isWielded(game, card) ? [{ label: 'undialed', amount: undialedCount(game, faction) }] : sum,
  ),
  resultKnown.add((game) => {
    if (!isWielded(game, card)) return;
    for (const { faction, total: count } of sidesOf(game)) {
      if (count !== null) game.log('RCC-20', 'Undialed forces of {faction}: {count}.', { faction, count });
    }
  }, EARLY),
  // The fewest forces that make the dial were counted as dialed, so a winner loses just that many (RCC-23).
  casualtySets.add((game, sets) => {
    const fewest = Math.min(...sets.map(sizeOf));
    return isWielded(game, card) ? sets.filter((set) => sizeOf(set) === fewest) : sets;
  }),
  publicNotes.add((game) => {
    if (battles(game).current?.stage !== 'revealed' || !isWielded(game, card)) return undefined;
    const effect = burnerKills.isSet(game) ? ' It is set to kill both leaders.' : '';
    return [note('battle', card, 'RCC-20', `Stone Burner: ${DECIDES}${effect}`)];
  }),
  spentByUse(card),
];
