import { joinKits, type Kit } from '../../kit.ts';
import { locations } from './locations/index.ts';
import { tokens } from './tokens.ts';

export const discoveries: Kit = joinKits({ always: [tokens] }, locations);
