import type { Know } from './mind.ts';

export const choamWorthless: Know = {};
