import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { nameOf } from '../../../shared/names.ts';
import { SKILLS, type SkillId } from '../../../shared/skills.ts';
import { leaderState } from '../../core/leaders.ts';
import { hasCards } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { isPlanning } from '../../phases/battle/commitments.ts';
import { beforePlans, plansRevealed } from '../../phases/battle/phase.ts';
import { availableLeaders, plannerFor, planPromises } from '../../phases/battle/plan-rules.ts';
import { type PlanRule, whyNot } from '../../phases/battle/solver.ts';
import { planOf, sidesOf } from '../../phases/battle/state.ts';
import { type Assignment, leaderWith, ownSkill, skillOf } from './deck.ts';
import { behindShield } from './effects.ts';

/** BAT-24 step 5, after the Mentat's question. */
const STEP = 5.1;

const leftInFront = new Mark('skill-left-in-front', 'battle');
/** Set for a side once its turn to choose has come, whether or not it had a skill then. */
const hadItsTurn = new Mark('skill-position-due', 'battle');

function staysOut({ leader }: Assignment): PlanRule {
  return {
    refusal: refuse('SKL-5', `${nameOf(leader)} stays in front of your shield.`),
    allows: (draft) => draft.leader !== leader,
    ifAble: true,
  };
}

function hasOneLeader(game: Game, faction: FactionId): boolean {
  return availableLeaders(game, faction).length === 1;
}

/** Whether public facts leave a side able to put the leader with this skill in its plan. */
export function mayField(game: Game, faction: FactionId, skill: SkillId): boolean {
  const leader = leaderWith(game, skill);
  if (!leader || !availableLeaders(game, faction).includes(leader)) return false;
  return !leftInFront.isSet(game, skill) || hasOneLeader(game, faction);
}

function whyNotInFront(game: Game, faction: FactionId, skilled: Assignment): Refusal | undefined {
  const { space, rules } = plannerFor(game, faction);
  const refusal = whyNot(space, [staysOut(skilled), ...rules], { extras: {} });
  return refusal?.rule === 'BAT-8' ? refuse('SKL-8', 'You have no other leader to play.') : refusal;
}

const choose = defineDecision<string, Assignment>('skills.position', {
  rule: 'SKL-5',
  title: (_game, { skill, leader }) => `${nameOf(leader)}, ${SKILLS[skill].name}: in front or behind the shield`,
  isForegone: (game, seat) => !hasCards(game, seat) && hasOneLeader(game, seat),
  form(form, game, seat, skilled) {
    const { passive, battle } = SKILLS[skilled.skill];
    form.note(`In front, this leader cannot fight. ${passive.text}`);
    form.note(`Behind, the skill works only if this leader is in your plan. ${battle.text}`);
    return form.one({
      name: 'position',
      label: nameOf(skilled.leader),
      items: ['front', 'behind'],
      text: (item) => (item === 'front' ? 'Stays in front' : 'Goes behind the shield'),
      refuse: (item) => (item === 'front' ? whyNotInFront(game, seat, skilled) : undefined),
    });
  },
  resolve(game, faction, position, { skill, leader }) {
    const stays = position === 'front';
    (stays ? leftInFront : behindShield).add(game, skill);
    const template = `{faction} ${stays ? 'leaves {leader} in front of' : 'takes {leader} behind'} its shield.`;
    game.log('SKL-5', template, { faction, leader, use: position });
  },
});

const askPosition = defineStep<{ faction: FactionId }>('skills.ask-position', (game, { faction }) => {
  hadItsTurn.add(game, faction);
  const skilled = ownSkill(game, faction);
  if (skilled && mayField(game, faction, skilled.skill)) game.next(choose.ask(faction, { ...skilled }));
});

// The sides are read only now, since naming a joint battle's lead can change both who plans and who attacks (ECA-28).
const askSides = plainStep('skills.ask-positions', (game) =>
  game.next(...sidesOf(game).map(({ faction }) => askPosition({ faction }))),
);

/** A skill that a side gains while it is still planning brings the choice with it. */
export function positionLate(game: Game, faction: FactionId): void {
  if (isPlanning(game, faction) && hadItsTurn.isSet(game, faction)) game.next(askPosition({ faction }));
}

export function forgetPosition(game: Game, skill: SkillId): void {
  leftInFront.clear(game, skill);
  behindShield.clear(game, skill);
}

/** SKL-5, SKL-6 and SKL-8. */
export const position: Plugin = [
  beforePlans.add((game) => game.next(askSides), STEP),
  // It yields to the duty to play a leader, should the Voice forbid the Cheap Hero that was the only other (SKL-8).
  planPromises.add((game, faction) => {
    const skilled = ownSkill(game, faction);
    return skilled && leftInFront.isSet(game, skilled.skill) ? [staysOut(skilled)] : undefined;
  }, EARLY),
  // Whoever fights is away from the front until the battle ends, a captive that goes home included (CAL-1).
  plansRevealed.add((game) => {
    for (const { leader } of sidesOf(game).map(planOf)) {
      const skill = skillOf(game, leader);
      if (!leader || !skill) continue;
      if (leftInFront.isSet(game, skill))
        game.log('SKL-8', '{leader} had to leave the front of the shield to fight.', { leader });
      behindShield.add(game, skill);
    }
  }, 10),
  publicNotes.add((game) =>
    sidesOf(game).flatMap(({ faction }) => {
      const skilled = ownSkill(game, faction);
      if (!skilled || leaderState(game, skilled.leader).holder !== faction) return [];
      const { skill, leader } = skilled;
      const isBehind = behindShield.isSet(game, skill);
      if (!isBehind && !leftInFront.isSet(game, skill)) return [];
      const template = `{leader}, {text}, is ${isBehind ? 'behind' : 'in front of'} the shield of {faction}.`;
      const facts = { faction, leader, text: SKILLS[skill].name };
      return [note('battle', `skill-${isBehind ? 'behind' : 'front'}-${faction}`, 'SKL-5', template, facts)];
    }),
  ),
];
