import type { Know } from './mind.ts';

export const moritaniBattle: Know = {};
