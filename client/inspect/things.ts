/** Everything that can be inspected. */
import { ARRAKIS, SITE_FACTS } from '../../shared/board/index.ts';
import { CARD_IDS, CARDS } from '../../shared/cards.ts';
import { FACTION_IDS, factionName } from '../../shared/factions.ts';
import { LEADER_IDS, LEADERS } from '../../shared/leaders.ts';
import { SKILL_IDS, SKILLS } from '../../shared/skills.ts';
import { WORLD_IDS, WORLDS } from '../../shared/worlds.ts';
import type { Book, Entry } from '../rules/book.ts';

export interface Thing {
  address: string;
  name: string;
  /** What it is, in a word or two. */
  sort: string;
}

export const THINGS: readonly Thing[] = [
  ...FACTION_IDS.map((id) => ({ address: `faction:${id}`, name: factionName(id), sort: 'Faction' })),
  ...CARD_IDS.map((id) => ({ address: `card:${id}`, name: CARDS[id].name, sort: 'Card' })),
  ...LEADER_IDS.map((id) => ({ address: `leader:${id}`, name: LEADERS[id].name, sort: 'Leader' })),
  ...WORLD_IDS.map((id) => ({ address: `world:${id}`, name: WORLDS[id].name, sort: 'Homeworld' })),
  ...[...ARRAKIS.territories, ...SITE_FACTS].map(({ id, name }) => ({
    address: `territory:${id}`,
    name,
    sort: 'Territory',
  })),
  ...SKILL_IDS.map((id) => ({ address: `skill:${id}`, name: SKILLS[id].name, sort: 'Leader skill' })),
  ...FACTION_IDS.map((id) => ({ address: `nexus:${id}`, name: `${factionName(id)} Nexus card`, sort: 'Card' })),
];

/** Longest first, so that "Shield Wall" is no mention of the Shield. */
const NAMES = new RegExp(
  String.raw`\b(?:${THINGS.map(({ name }) => name.replaceAll('.', '\\.'))
    .concat('Mentat Pause')
    .sort((a, b) => b.length - a.length)
    .join('|')})(?=s?\b)`,
  'g',
);

export function rulesNaming(book: Book, name: string): Entry[] {
  return book.entries.filter(({ text, rulings }) => `${text} ${rulings}`.match(NAMES)?.includes(name));
}

/** A card can stand in for a leader and a Homeworld for a territory, so callers need not tell them apart. */
export function thingAt(address: string): Thing | undefined {
  const alias = address.replace(/^leader:/, 'card:').replace(/^territory:/, 'world:');
  return THINGS.find((thing) => thing.address === address || thing.address === alias);
}
