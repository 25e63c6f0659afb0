import type { Kit } from '../../factions/kit.ts';

export const richeseCards: Kit = {};
