import type { Kit } from '../../kit.ts';

export const occupy: Kit = {};
