import type { Know } from './mind.ts';

export const terror: Know = {};
