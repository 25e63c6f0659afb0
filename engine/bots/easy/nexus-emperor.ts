import type { Know } from './mind.ts';

export const nexusEmperor: Know = {};
