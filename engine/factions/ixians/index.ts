import type { Kit } from '../../kit.ts';
import { allyReplacement } from './ally-replacement.ts';
import { cyborgsAndSuboids, cyborgsCanBeWeakened } from './cyborgs.ts';
import { draft } from './draft.ts';
import { mobileStronghold } from './mobile-stronghold.ts';
import { rowLook } from './row-look.ts';
import { ixiansSheet } from './sheet.ts';
import { ixiansSpecial } from './special-karama.ts';
import { substitution } from './substitution.ts';
import { technology } from './technology.ts';

export const ixians: Kit = {
  always: [ixiansSheet, cyborgsAndSuboids, substitution, draft, rowLook, allyReplacement, mobileStronghold],
  basic: [cyborgsCanBeWeakened],
  advanced: [technology, ixiansSpecial],
};
