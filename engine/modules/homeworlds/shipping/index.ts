import type { Kit } from '../../../kit.ts';

export const worldShipping: Kit = {};
