import type { Kit } from '../../kit.ts';

export const noFields: Kit = {};
