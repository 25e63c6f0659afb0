import type { Kit } from '../../../kit.ts';

export const worldBattles: Kit = {};
