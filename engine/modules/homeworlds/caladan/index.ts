import type { Kit } from '../../../kit.ts';

export const caladan: Kit = {};
