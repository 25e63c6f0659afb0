import type { Know } from './mind.ts';

export const worldBattles: Know = {};
