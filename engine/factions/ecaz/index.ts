import { joinKits, type Kit } from '../../kit.ts';
import { duke } from '../duke/index.ts';
import { ambassadorDisplay } from './ambassadors/display.ts';
import { ambassadorPlacement } from './ambassadors/placement.ts';
import { ambassadorTokens } from './ambassadors/tokens.ts';
import { ambassadorTrigger } from './ambassadors/trigger.ts';
import { loyalty } from './loyalty.ts';
import { occupy } from './occupy/index.ts';
import { ecazRevival } from './revival.ts';
import { ecazSheet } from './sheet.ts';

export const ecaz: Kit = joinKits(
  {
    always: [ecazSheet, ecazRevival, ambassadorTokens, ambassadorPlacement, ambassadorTrigger, ambassadorDisplay],
    advanced: [loyalty],
  },
  occupy,
  duke,
);
