import type { Kit } from '../../../kit.ts';

export const locations: Kit = {};
