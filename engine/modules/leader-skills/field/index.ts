import type { Kit } from '../../../kit.ts';
import { bureaucrat } from './bureaucrat.ts';
import { planetologist } from './planetologist.ts';
import { sandmaster } from './sandmaster.ts';
import { smuggler } from './smuggler.ts';
import { spiceBanker } from './spice-banker.ts';

export const fieldSkills: Kit = { always: [bureaucrat, spiceBanker, planetologist, sandmaster, smuggler] };
