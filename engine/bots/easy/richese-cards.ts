import type { Know } from './mind.ts';

export const richeseCards: Know = {};
