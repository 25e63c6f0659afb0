import { ifSeated, type Kit } from '../../../kit.ts';
import { victoryRecord } from './record.ts';
import { victoryReinforcement } from './reinforcement.ts';

export const caladan: Kit = ifSeated('atreides', { always: [victoryRecord, victoryReinforcement] });
