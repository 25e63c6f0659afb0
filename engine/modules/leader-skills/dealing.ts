import type { FactionId } from '../../../shared/factions.ts';
import { LEADERS, type LeaderId, leadersOf } from '../../../shared/leaders.ts';
import { listOf, nameOf } from '../../../shared/names.ts';
import { SKILLS, type SkillId } from '../../../shared/skills.ts';
import { mismatch } from '../../core/conservation.ts';
import { leaderRevived, leaderState } from '../../core/leaders.ts';
import { without } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { afterFirstCards } from '../../phases/setup.ts';
import { type Assignment, ownSkill, shuffleBack, skills } from './deck.ts';
import { positionLate } from './position.ts';

const DRAWN = 2;

function drawnBy(game: Game, seat: FactionId): SkillId[] {
  return skills(game).drawn.find(({ faction }) => faction === seat)?.cards ?? [];
}

function draw(game: Game, faction: FactionId, rule: string): void {
  const cards = skills(game).deck.splice(-DRAWN);
  skills(game).drawn.push({ faction, cards });
  const text = listOf(cards.map((skill) => SKILLS[skill].name));
  game.reveal([faction], rule, '{faction} draws the skills {text}.', { faction, text });
}

function skillField(form: Form, game: Game, seat: FactionId): SkillId | undefined {
  const items = drawnBy(game, seat);
  form.confirm('Keep');
  for (const { name, passive, battle } of items.map((skill) => SKILLS[skill])) {
    form.note(`${name}. Passive: ${passive.text} In battle: ${battle.text}`);
  }
  return form.one({ name: 'skill', label: 'Keep one', items, text: (skill) => SKILLS[skill].name });
}

/** Shuffles back what the faction drew, but for any card that it keeps. */
function endDraw(game: Game, faction: FactionId, kept: Assignment | undefined, rule: string): void {
  const slice = skills(game);
  const cards = drawnBy(game, faction);
  slice.drawn = slice.drawn.filter((hand) => hand.faction !== faction);
  shuffleBack(game, kept ? without(cards, kept.skill) : cards);
  if (!kept) return;
  const { skill, leader } = kept;
  slice.assigned.push({ skill, leader });
  const facts = { faction, leader, text: SKILLS[skill].name, use: skill };
  game.reveal(null, rule, '{faction} gives {leader} the skill {text}.', facts);
}

const chooseFirst = defineDecision<Assignment>('skills.choose', {
  rule: 'SKL-3',
  manner: 'sealed',
  title: 'Choose a skill and its leader',
  form(form, game, seat) {
    const skill = skillField(form, game, seat);
    const leader = form.one({ name: 'leader', label: 'Give it to', items: leadersOf(seat) });
    return skill && leader && { skill, leader };
  },
  resolve: (game, seat, kept) => endDraw(game, seat, kept, 'SKL-3'),
});

const deal = plainStep('skills.deal', (game) => {
  shuffleBack(game, []);
  game.log('SKL-2', 'Each faction is dealt {count} skills.', { count: DRAWN });
  for (const faction of game.order) draw(game, faction, 'SKL-3');
  game.next(chooseFirst.ask(game.order));
});

/** A ghola is not in its own faction's hands. The Auditor and the Duke are never skilled. */
function canLearn(game: Game, leader: LeaderId): boolean {
  const { faction, extra } = LEADERS[leader];
  const { alive, holder } = leaderState(game, leader);
  return !extra && alive && holder === faction && !ownSkill(game, faction);
}

function mayDraw(game: Game, leader: LeaderId): boolean {
  return canLearn(game, leader) && drawnBy(game, LEADERS[leader].faction).length === 0;
}

const chooseAgain = defineDecision<SkillId, { leader: LeaderId }>('skills.keep', {
  rule: 'SKL-14',
  title: (_game, { leader }) => `Choose a skill for ${nameOf(leader)}`,
  form: skillField,
  resolve(game, seat, skill, { leader }) {
    endDraw(game, seat, canLearn(game, leader) ? { skill, leader } : undefined, 'SKL-14');
    positionLate(game, seat);
  },
});

const askDraw = defineDecision<boolean, { leader: LeaderId }>('skills.draw', {
  rule: 'SKL-14',
  title: (_game, { leader }) => `Draw a skill for ${nameOf(leader)}`,
  form(form, game, _seat, { leader }) {
    if (form.passes('No skill')) return false;
    if (!mayDraw(game, leader)) return form.onlyPass(refuse('SKL-14', 'That leader can no longer take a skill.'));
    form.confirm(`Draw ${DRAWN} and keep 1`);
    return true;
  },
  resolve(game, faction, draws, { leader }) {
    if (!draws) return;
    draw(game, faction, 'SKL-14');
    game.next(chooseAgain.ask(faction, { leader }));
  },
});

const offerDraw = defineStep<{ leader: LeaderId }>('skills.offer-draw', (game, { leader }) => {
  if (mayDraw(game, leader)) game.next(askDraw.ask(LEADERS[leader].faction, { leader }));
});

/** SKL-2, SKL-3 and SKL-14. */
export const dealing: Plugin = [
  afterFirstCards.add(() => [deal]),
  leaderRevived.add((game, leader) => game.next(offerDraw({ leader }))),
  invariants.add((game) => {
    const isFirstDeal = chooseFirst.outstanding(game).length > 0;
    const choosers = isFirstDeal ? game.order : chooseAgain.outstanding(game).flatMap(({ seats }) => seats);
    return mismatch(
      'drawn skills',
      skills(game).drawn.flatMap(({ faction, cards }) => cards.map(() => faction)),
      choosers.flatMap((faction) => Array.from({ length: DRAWN }, () => faction)),
    );
  }),
];
