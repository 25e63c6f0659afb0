import type { Know } from './mind.ts';

/** A free force is worth more than a high Caladan, and the form suggests the survivors' sector. */
export const caladan: Know = { decisions: { 'caladan.reinforce': () => ({}) } };
