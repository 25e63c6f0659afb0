import type { Kit } from '../../../kit.ts';

export const worldWealth: Kit = {};
