import { joinKits, type Kit } from '../../kit.ts';
import { locations } from './locations/index.ts';

export const discoveries: Kit = joinKits(locations);
