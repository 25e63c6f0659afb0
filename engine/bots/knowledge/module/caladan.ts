import type { Know } from '../../know.ts';

/** A free force is worth more than a high Caladan, and the form suggests the survivors' sector. */
export const caladan: Know = { decisions: { 'caladan.reinforce': () => ({}) } };
