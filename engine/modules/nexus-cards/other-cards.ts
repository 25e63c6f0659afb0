import type { Kit } from '../../kit.ts';

export const otherCards: Kit = {};
