import type { Kit } from '../../kit.ts';

export const worthlessPowers: Kit = {};
