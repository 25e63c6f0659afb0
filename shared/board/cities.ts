import type { TerritoryId } from './territories.ts';

/** They give ornithopters and harvesters (MOV-3, COL-1). */
export const CITIES: readonly TerritoryId[] = ['arrakeen', 'carthag'];
export const ORNITHOPTER_RANGE = 3;
/** COL-2. */
export const STRONGHOLD_INCOME: Readonly<Record<TerritoryId, number>> = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };
