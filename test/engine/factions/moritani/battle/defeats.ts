import type { CardId } from '../../../../../shared/cards.ts';
import { duel, seal } from '../../../phases/duel.ts';
import { type Position, plan } from '../../../scenario.ts';

export type Cards = Partial<Record<'leader' | 'weapon' | 'defense', CardId>>;
export const M = 'moritani';
export const CHASM = 'red-chasm:7';

export const table = (more: Partial<Position> = {}) =>
  duel({
    rules: 'advanced',
    factions: ['emperor', M, 'guild'],
    modules: ['ix-cards', 'ecaz-cards'],
    forces: { emperor: { [CHASM]: 7 }, moritani: { [CHASM]: 2 } },
    ...more,
  });

/** Caid dials enough to beat Vando Terboli. Traitors are yet to be called. */
export const beaten = (more: Partial<Position> = {}, emperor: Cards = {}, moritani: Cards = {}) =>
  seal(
    table({ hands: { emperor: Object.values(emperor), moritani: Object.values(moritani) }, ...more }).passWindows(),
    plan('caid', 2, emperor),
    plan('vando-terboli', 0, moritani),
  );
