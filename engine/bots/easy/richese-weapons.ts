import type { Know } from './mind.ts';

export const richeseWeapons: Know = {};
