import type { Plugin } from '../../kernel/hooks.ts';
import type { Power } from '../../kernel/powers.ts';
import { starredForces } from '../starred-forces.ts';
import { EMPEROR } from './sheet.ts';

export const sardaukar: Plugin & { power: Power } = starredForces({
  faction: EMPEROR,
  kind: 'sardaukar',
  count: 5,
  rule: 'EMP-6',
  equalledBy: 'fremen',
});
