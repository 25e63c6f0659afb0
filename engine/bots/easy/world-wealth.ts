import type { Know } from './mind.ts';

export const worldWealth: Know = {};
