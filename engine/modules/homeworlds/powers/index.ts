import type { Kit } from '../../../kit.ts';

export const worldPowers: Kit = {};
