import { ARRAKIS, SITE_FACTS } from './board/index.ts';
import { CARDS } from './cards.ts';
import { FACTIONS } from './factions.ts';
import { FORCE_KIND_IDS, FORCE_KINDS, RESERVES, TANKS, type Troops } from './forces.ts';
import { LEADERS } from './leaders.ts';

/** A space, a territory or a pool. The sector is named only where the territory has several. */
export function placeName(id: string): string {
  if (id === RESERVES) return 'reserves';
  if (id === TANKS) return 'the Tanks';
  const space = ARRAKIS.findSpace(id);
  if (!space) return (ARRAKIS.findTerritory(id) ?? SITE_FACTS.find((site) => site.id === id))?.name ?? id;
  const { name, spaces } = space.territory;
  return spaces.length > 1 ? `${name} (sector ${space.sector})` : name;
}

/** Of two things with one id, the later is named. */
const NAMES = new Map<string, string>([
  ...[...ARRAKIS.territories, ...ARRAKIS.spaces].map(({ id }) => [id, placeName(id)] as const),
  ...[CARDS, LEADERS, FACTIONS].flatMap((facts) => Object.entries(facts).map(([id, { name }]) => [id, name] as const)),
]);

/** The printed name of a faction, leader, card or place. */
export function nameOf(id: string): string {
  return NAMES.get(id) ?? placeName(id);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listOf(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function troopsName(troops: Troops): string {
  const parts = FORCE_KIND_IDS.filter((kind) => troops[kind]).map((kind) =>
    plural(troops[kind] ?? 0, FORCE_KINDS[kind].one, FORCE_KINDS[kind].many),
  );
  return listOf(parts) || 'no forces';
}
