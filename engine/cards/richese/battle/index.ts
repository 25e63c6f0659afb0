import type { Kit } from '../../../factions/kit.ts';

export const richeseBattleCards: Kit = {};
