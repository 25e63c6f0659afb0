import type { Kit } from '../../kit.ts';
import { faceDance } from './face-dance.ts';
import { faceDancers } from './face-dancers.ts';
import { gholas } from './gholas.ts';
import { negotiation } from './negotiation.ts';
import { revivalIncome } from './revival-income.ts';
import { revivalTerms } from './revival-terms.ts';
import { tleilaxuSheet } from './sheet.ts';
import { tleilaxuSpecial } from './special-karama.ts';
import { zoal } from './zoal.ts';

export const tleilaxu: Kit = {
  always: [tleilaxuSheet, zoal, faceDancers, faceDance, revivalIncome, revivalTerms, negotiation],
  advanced: [gholas, tleilaxuSpecial],
};
