import type { Know } from './mind.ts';

export const leaderSkills: Know = {};
