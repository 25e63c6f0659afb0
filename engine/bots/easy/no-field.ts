import type { Know } from './mind.ts';

export const noField: Know = {};
