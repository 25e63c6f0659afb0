import type { Know } from './mind.ts';

export const ambassadors: Know = {};
