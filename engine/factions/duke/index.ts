import type { Kit } from '../kit.ts';

export const duke: Kit = {};
