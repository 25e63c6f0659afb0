import type { Know } from './mind.ts';

export const discoveries: Know = {};
