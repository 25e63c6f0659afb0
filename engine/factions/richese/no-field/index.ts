import type { Kit } from '../../../kit.ts';
import { allyShipment } from './ally-shipment.ts';
import { tokenInBattle } from './battle.ts';
import { tokenDisplay } from './display.ts';
import { tokenQuestion } from './question.ts';
import { revealing } from './reveal.ts';
import { tokenShipment } from './shipment.ts';
import { tokenState } from './state.ts';

export const noFields: Kit = {
  always: [tokenState, tokenShipment, allyShipment, revealing, tokenInBattle, tokenQuestion, tokenDisplay],
};
