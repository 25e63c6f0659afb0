import { joinKits, type Kit } from '../../kit.ts';
import { battleSkills } from './battle/index.ts';
import { skills } from './deck.ts';
import { fieldSkills } from './field/index.ts';

export const leaderSkills: Kit = joinKits({ always: [[skills.handler]] }, battleSkills, fieldSkills);
