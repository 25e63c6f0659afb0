import type { Know } from './mind.ts';

export const occupy: Know = {};
