import type { Plugin } from '../../kernel/hooks.ts';
import { starredForces } from '../starred-forces.ts';
import { FREMEN } from './sheet.ts';

export const fedaykin: Plugin = starredForces({ faction: FREMEN, kind: 'fedaykin', count: 3, rule: 'FRE-17' });
