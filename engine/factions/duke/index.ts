import type { Kit } from '../../kit.ts';
import { dukeDisc } from './disc.ts';
import { dukeRevival } from './revival.ts';
import { dukeSeizure } from './seizure.ts';

export const duke: Kit = { always: [dukeDisc, dukeRevival, dukeSeizure] };
