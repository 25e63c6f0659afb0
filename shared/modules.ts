export const MODULE_IDS = [
  'ix-cards',
  'choam-cards',
  'ecaz-cards',
  'tech-tokens',
  'homeworlds',
  'nexus-cards',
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
};
