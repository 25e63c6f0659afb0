import type { FactionId } from '../../../shared/factions.ts';
import { LEADERS, type LeaderId } from '../../../shared/leaders.ts';
import { SKILL_IDS, type SkillId } from '../../../shared/skills.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY } from '../../kernel/hooks.ts';
import { mix, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';

export interface Assignment {
  skill: SkillId;
  leader: LeaderId;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    skills: {
      deck: SkillId[];
      /** The cards of each faction that has yet to keep one. */
      drawn: { faction: FactionId; cards: SkillId[] }[];
      assigned: Assignment[];
    };
  }
}

const faces = new Secret(
  'skill-draw',
  ({ game, viewer, chance }) => {
    const { deck, drawn } = skills(game);
    mix(chance, [deck, ...drawn.flatMap(({ faction, cards }) => (faction === viewer ? [] : [cards]))]);
  },
  EARLY,
);

export const skills: Slice<Slices['skills']> = defineSlice(
  'skills',
  () => ({ deck: [...SKILL_IDS], drawn: [], assigned: [] }),
  { deck: faces.alias('skill-deck'), drawn: { faction: 'public', cards: faces }, assigned: 'public' },
);

export function leaderWith(game: Game, skill: SkillId): LeaderId | undefined {
  return skills(game).assigned.find((assignment) => assignment.skill === skill)?.leader;
}

export function skillOf(game: Game, leader: string | null | undefined): SkillId | undefined {
  return skills(game).assigned.find((assignment) => assignment.leader === leader)?.skill;
}

/** A faction's own skill, even while its leader is a captive (SKL-17). */
export function ownSkill(game: Game, faction: FactionId): Assignment | undefined {
  return skills(game).assigned.find(({ leader }) => LEADERS[leader].faction === faction);
}

export function shuffleBack(game: Game, cards: readonly SkillId[]): void {
  const slice = skills(game);
  slice.deck = game.chance.shuffled([...slice.deck, ...cards]);
}
