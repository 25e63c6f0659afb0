import type { Know } from './mind.ts';

export const locations: Know = {};
