import type { Know } from './mind.ts';

export const battleSkills: Know = {};
