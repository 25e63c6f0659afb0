import type { Know } from './mind.ts';

export const caladan: Know = {};
