import type { Kit } from '../../kit.ts';

export const battleCards: Kit = {};
