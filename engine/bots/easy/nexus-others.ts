import type { Know } from './mind.ts';

export const nexusOthers: Know = {};
