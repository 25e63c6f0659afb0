import type { Plugin } from '../../kernel/hooks.ts';
import { type Starred, starredForces } from '../starred-forces.ts';
import { FREMEN } from './sheet.ts';

export const FEDAYKIN: Starred = { faction: FREMEN, kind: 'fedaykin', count: 3, rule: 'FRE-17' };

export const fedaykin: Plugin = starredForces(FEDAYKIN);
