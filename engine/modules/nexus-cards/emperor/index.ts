import { ifAbsent, ifSeated, joinKits, type Kit } from '../../../kit.ts';
import { emperorPaysForAlly } from './betrayal.ts';
import { paymentConfirmation } from './payment.ts';
import { fixedPricePurchase } from './purchase.ts';
import { secretAllyRevival } from './revival.ts';
import { secretAllyUses } from './uses.ts';

/** The Emperor card outside battle. */
export const emperorCard: Kit = joinKits(
  ifAbsent('emperor', { always: [secretAllyUses, secretAllyRevival, paymentConfirmation, fixedPricePurchase] }),
  ifSeated('emperor', { always: [emperorPaysForAlly] }),
);
