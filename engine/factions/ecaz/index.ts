import { duke } from '../duke/index.ts';
import { joinKits, type Kit } from '../kit.ts';
import { occupy } from './occupy/index.ts';
import { ecazSheet } from './sheet.ts';

export const ecaz: Kit = joinKits({ always: [ecazSheet] }, occupy, duke);
