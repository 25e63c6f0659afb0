import type { FactionId } from '../../../shared/factions.ts';
import { LEADERS, type LeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import { SKILL_IDS, SKILLS, type SkillId } from '../../../shared/skills.ts';
import type { ModuleCard } from '../../../shared/view.ts';
import { mismatch } from '../../core/conservation.ts';
import { leaderCaptured, leaderDied, leaderFreed, leaderState } from '../../core/leaders.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, invariants, type Plugin } from '../../kernel/hooks.ts';
import { moduleCards } from '../../kernel/notes.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import { findSide } from '../../phases/battle/state.ts';
import { type Assignment, shuffleBack, skillOf, skills } from './deck.ts';
import { hasBattleEffect, hasPassive } from './effects.ts';
import { forgetPosition } from './position.ts';

/** A handler for an event that befalls a leader, which acts only for a skilled one. */
function forSkilled(
  act: (game: Game, leader: LeaderId, skill: SkillId) => void,
): (game: Game, leader: LeaderId) => void {
  return (game, leader) => {
    const skill = skillOf(game, leader);
    if (skill) act(game, leader, skill);
  };
}

function holderOf(game: Game, leader: LeaderId): FactionId {
  return leaderState(game, leader).holder ?? LEADERS[leader].faction;
}

function cardOf(game: Game, { skill, leader }: Assignment): ModuleCard {
  const { name, passive, battle } = SKILLS[skill];
  const holder = holderOf(game, leader);
  const side = findSide(game, holder);
  return {
    kind: 'skill',
    holder,
    face: skill,
    title: `${name}: ${nameOf(leader)}${holder === LEADERS[leader].faction ? '' : ', a captive'}`,
    effects: [
      { ...passive, label: 'Passive', active: hasPassive(game, holder, skill) },
      { ...battle, label: 'In battle', active: side !== undefined && hasBattleEffect(game, side, skill) },
    ],
  };
}

function faults(game: Game): string[] {
  const { deck, drawn, assigned } = skills(game);
  const found = [...deck, ...drawn.flatMap(({ cards }) => cards), ...assigned.map(({ skill }) => skill)];
  const owners = new Set(assigned.map(({ leader }) => LEADERS[leader].faction));
  const isSound = assigned.every(({ leader }) => {
    const { alive, veil } = leaderState(game, leader);
    return alive && !veil && !LEADERS[leader].extra;
  });
  return [
    ...mismatch('skill cards', found, SKILL_IDS),
    ...(isSound && owners.size === assigned.length ? [] : ['A skill is on a leader that cannot have it.']),
  ];
}

/** A card follows its leader, in the open (SKL-13, SKL-15 to SKL-17). */
export const custody: Plugin = [
  skills.handler,
  leaderDied.add(
    forSkilled((game, leader, skill) => {
      const slice = skills(game);
      slice.assigned = slice.assigned.filter((assignment) => assignment.skill !== skill);
      shuffleBack(game, [skill]);
      forgetPosition(game, skill);
      const facts = { leader, text: SKILLS[skill].name };
      game.log('SKL-13', 'The skill of {leader}, {text}, is shuffled into the deck.', facts);
    }),
    EARLY,
  ),
  leaderCaptured.add(
    forSkilled((game, leader, skill) => {
      leaderState(game, leader).veil = null;
      const facts = { faction: holderOf(game, leader), leader, text: SKILLS[skill].name };
      game.reveal(null, 'SKL-15', 'The skill {text} goes to {faction} with its captive, {leader}.', facts);
    }),
  ),
  leaderFreed.add(
    forSkilled((game, leader, skill) => {
      const facts = { faction: LEADERS[leader].faction, leader, text: SKILLS[skill].name };
      game.log('SKL-16', '{leader} brings the skill {text} back to {faction}.', facts);
    }),
  ),
  knownPieces.add((game) =>
    skills(game).assigned.map(({ leader }) => ({ faction: holderOf(game, leader), piece: leader })),
  ),
  moduleCards.add((game) => skills(game).assigned.map((assignment) => cardOf(game, assignment))),
  invariants.add(faults),
];
