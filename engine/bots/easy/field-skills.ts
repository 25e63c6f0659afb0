import type { Know } from './mind.ts';

export const fieldSkills: Know = {};
