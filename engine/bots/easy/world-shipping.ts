import type { Know } from './mind.ts';

export const worldShipping: Know = {};
