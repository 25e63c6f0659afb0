import type { Kit } from '../../../kit.ts';

export const battleSkills: Kit = {};
