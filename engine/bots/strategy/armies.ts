import { FORCE_KINDS, type Stack } from '../../../shared/forces.ts';
import type { ForcesField } from '../../../shared/forms.ts';
import type { Traits } from './lore.ts';

export interface Army {
  plain: number;
  starred: number;
}

export const NO_ARMY: Army = { plain: 0, starred: 0 };
const STARRED = 2;
/** What a face-down token is taken to hide. */
const UNDER_A_TOKEN = 3;

export function armyOf(stacks: readonly Pick<Stack, 'kind' | 'count'>[]): Army {
  const army = { plain: 0, starred: 0 };
  for (const { kind, count } of stacks) {
    const { starred, token } = FORCE_KINDS[kind];
    const forces = token ? count * UNDER_A_TOKEN : count;
    if (starred) army.starred += forces;
    else army.plain += forces;
  }
  return army;
}

export function sizeOf({ plain, starred }: Army): number {
  return plain + starred;
}

export function plus(army: Army, more: Army): Army {
  return { plain: army.plain + more.plain, starred: army.starred + more.starred };
}

export function less(army: Army, gone: Army): Army {
  return { plain: army.plain - gone.plain, starred: army.starred - gone.starred };
}

/** Some of an army: its best for a fight, or else those it can spare. */
export function detach(army: Army, count: number, forFight: boolean): Army {
  const starred = forFight ? Math.min(army.starred, count) : Math.max(0, count - army.plain);
  return { plain: count - starred, starred };
}

/** An army's worth in plain forces. */
export function weightOf({ plain, starred }: Army, traits: Traits): number {
  return plain * traits.plain + starred * STARRED;
}

/** The highest dial of an army with this much spice to support it. */
export function dialOf(army: Army, traits: Traits, spice: number): number {
  if (!traits.needsSupport) return weightOf(army, traits);
  const stars = Math.min(army.starred, spice);
  const others = Math.min(army.plain, spice - stars);
  return army.starred + stars + army.plain * traits.plainAlone + others * (traits.plain - traits.plainAlone);
}

/** The most spice that an army can use. */
export function supportOf(army: Army, traits: Traits): number {
  if (!traits.needsSupport) return 0;
  return army.starred + (traits.plain > traits.plainAlone ? army.plain : 0);
}

/** As near to an army as a field allows. */
export function fill({ rows, min, max }: ForcesField, wanted: Army): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const row of rows) counts[row.key] = row.min;
  let left = Math.max(min, Math.min(max, sizeOf(wanted))) - rows.reduce((sum, row) => sum + row.min, 0);
  const take = (starred: boolean, most: number): void => {
    let room = most;
    for (const { key, kind, max: all } of rows) {
      if (FORCE_KINDS[kind].starred !== starred) continue;
      const more = Math.max(0, Math.min(left, room, all - (counts[key] ?? 0)));
      counts[key] = (counts[key] ?? 0) + more;
      left -= more;
      room -= more;
    }
  };
  take(true, wanted.starred);
  take(false, left);
  take(true, left);
  return counts;
}
