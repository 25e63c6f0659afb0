import type { Know } from './mind.ts';

export const choam: Know = {};
