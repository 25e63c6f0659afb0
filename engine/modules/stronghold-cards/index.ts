import type { Kit } from '../../kit.ts';

export const strongholdCards: Kit = {};
