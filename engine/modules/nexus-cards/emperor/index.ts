import type { Kit } from '../../../kit.ts';

export const emperorCard: Kit = {};
