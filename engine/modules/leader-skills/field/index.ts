import type { Kit } from '../../../kit.ts';

export const fieldSkills: Kit = {};
