import { joinKits, type Kit } from '../../kit.ts';
import { battleSkills } from './battle/index.ts';
import { custody } from './custody.ts';
import { dealing } from './dealing.ts';
import { fieldSkills } from './field/index.ts';
import { bureaucratPenalty } from './plans/bureaucrat.ts';
import { cardBonuses } from './plans/card-bonuses.ts';
import { mentat } from './plans/mentat.ts';
import { planetologistsCard } from './plans/planetologist.ts';
import { bankersSpice } from './plans/spice-banker.ts';
import { position } from './position.ts';

export const leaderSkills: Kit = joinKits(
  { always: [custody, dealing, position, cardBonuses, mentat, bureaucratPenalty, bankersSpice, planetologistsCard] },
  battleSkills,
  fieldSkills,
);
