import type { Kit } from '../../kit.ts';

export const richeseAuctions: Kit = {};
