import type { Know } from './mind.ts';

export const strongholdCards: Know = {};
