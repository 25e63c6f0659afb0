import { richeseGift } from '../../factions/richese/gift.ts';
import type { Kit } from '../../kit.ts';
import { distrans } from './distrans.ts';
import { nullentropyBox } from './nullentropy-box.ts';
import { residualPoison } from './residual-poison.ts';
import { saphoForAggressor } from './sapho-aggressor.ts';
import { saphoForOrder } from './sapho-order.ts';
import { semutaDrug } from './semuta-drug.ts';

export const richeseCards: Kit = {
  always: [distrans, saphoForOrder, saphoForAggressor, nullentropyBox, semutaDrug, residualPoison, richeseGift],
};
