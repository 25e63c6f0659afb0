import type { Know } from './mind.ts';

export const richeseAuctions: Know = {};
