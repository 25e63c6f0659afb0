import type { Refusal } from './forms.ts';
import type { RuleSet } from './options.ts';

export const MODULE_IDS = [
  'ix-cards',
  'choam-cards',
  'ecaz-cards',
  'tech-tokens',
  'homeworlds',
  'nexus-cards',
  'leader-skills',
  'stronghold-cards',
  'discoveries',
] as const;
export type ModuleId = (typeof MODULE_IDS)[number];

/** The modules and card sets. Each is chosen whichever factions play (SET-12). */
export const MODULES: Readonly<Record<ModuleId, { name: string; summary: string }>> = {
  'ix-cards': {
    name: 'Ixians & Tleilaxu cards',
    summary: 'Fourteen more treachery cards, Sandtrout and the Cheap Hero Traitor.',
  },
  'choam-cards': {
    name: 'CHOAM & Richese cards',
    summary: 'Poison Tooth and Artillery Strike, if the deck lacks them.',
  },
  'ecaz-cards': { name: 'Ecaz cards', summary: 'Recruits, Reinforcements, and Harass & Withdraw.' },
  'tech-tokens': {
    name: 'Tech Tokens',
    summary: 'Three tokens that earn spice and are won in battle. All three count as a stronghold.',
  },
  homeworlds: {
    name: 'Homeworlds',
    summary: 'Reserves stand on a world that can be invaded, and its population changes your powers.',
  },
  'nexus-cards': {
    name: 'Nexus Cards',
    summary: 'A faction left without an ally after a Nexus draws a secret card with one strong effect.',
  },
  'leader-skills': {
    name: 'Leader Skills',
    summary: 'Each faction gives one leader a skill, which works from in front of the shield or in battle.',
  },
  'stronghold-cards': {
    name: 'Stronghold Cards',
    summary: 'Whoever controls a stronghold has an edge in its battles there next turn.',
  },
  discoveries: {
    name: 'Discoveries',
    summary: 'Spice blows uncover hidden tokens and new places, and the Great Maker joins the worms.',
  },
};

/** Why the rules forbid a module in this game. Any factions play with any modules. */
export function moduleRefusal(rules: RuleSet, module: ModuleId): Refusal | undefined {
  const isForbidden = module === 'stronghold-cards' && rules === 'basic';
  return isForbidden ? { rule: 'STR-1', reason: 'Stronghold Cards need the Advanced rules.' } : undefined;
}

export function modulesRefusal(rules: RuleSet, modules: readonly ModuleId[]): Refusal | undefined {
  return modules.map((module) => moduleRefusal(rules, module)).find((refusal) => refusal);
}

export function allowedModules(rules: RuleSet, modules: readonly ModuleId[] = MODULE_IDS): ModuleId[] {
  return modules.filter((module) => !moduleRefusal(rules, module));
}
