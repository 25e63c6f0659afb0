import { ifSeated, joinKits, type Kit } from '../../../kit.ts';
import { caladanSight } from './caladan.ts';
import { lowCharity } from './charity.ts';
import { ecazPoison } from './ecaz.ts';
import { giediPrime } from './giedi-prime.ts';
import { occupationIncome } from './income.ts';
import { ixRowLook } from './ix.ts';
import { junctionFees } from './junction.ts';
import { kaitain } from './kaitain.ts';
import { richeseCacheSale } from './richese.ts';
import { southernHemisphere } from './southern-hemisphere.ts';
import { tupile } from './tupile.ts';
import { tupileHands } from './tupile-hands.ts';

/** What the worlds do to spice and cards. */
export const worldWealth: Kit = joinKits(
  { always: [lowCharity, occupationIncome] },
  ifSeated('atreides', { always: [caladanSight] }),
  ifSeated('harkonnen', { always: [giediPrime] }),
  ifSeated('fremen', { always: [southernHemisphere] }),
  ifSeated('emperor', { always: [kaitain] }),
  ifSeated('guild', { always: [junctionFees] }),
  ifSeated('ixians', { always: [ixRowLook] }),
  ifSeated('choam', { always: [tupile, tupileHands] }),
  ifSeated('richese', { always: [richeseCacheSale] }),
  ifSeated('ecaz', { always: [ecazPoison] }),
);
