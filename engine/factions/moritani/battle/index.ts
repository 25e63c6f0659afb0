import type { Kit } from '../../kit.ts';

export const moritaniInBattle: Kit = {};
