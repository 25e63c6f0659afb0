import { joinKits, type Kit } from '../kit.ts';
import { choamSheet } from './sheet.ts';
import { worthlessPowers } from './worthless/index.ts';

export const choam: Kit = joinKits({ always: [choamSheet] }, worthlessPowers);
