import type { Know } from './mind.ts';

export const nexusBattle: Know = {};
