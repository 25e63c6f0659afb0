import type { Know } from './mind.ts';

export const worldPowers: Know = {};
