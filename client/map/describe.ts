import {
  ARRAKIS,
  boardWith,
  SPICE_BLOWS,
  type Space,
  type SpaceId,
  type Terrain,
  type Territory,
} from '../../shared/board/index.ts';
import { DISCOVERIES, isLocationId } from '../../shared/discoveries.ts';
import { type FactionId, factionName } from '../../shared/factions.ts';
import { FORCE_KINDS, type Stack, troopsOf } from '../../shared/forces.ts';
import { troopsName } from '../../shared/names.ts';
import type { PublicView, Token } from '../../shared/view.ts';

export interface Fact {
  text: string;
  faction?: FactionId;
}

export const TERRAIN_NAMES: Readonly<Record<Terrain, string>> = {
  sand: 'Sand',
  rock: 'Rock',
  stronghold: 'Stronghold',
  location: 'Discovery location',
  polar: 'Polar ice',
  world: 'Homeworld',
};

/** In a steady order, so that counters keep their places. */
export function stacksIn(view: PublicView, id: SpaceId): Stack[] {
  return view.forces
    .filter(({ place, count }) => place === id && count > 0)
    .sort((a, b) => a.faction.localeCompare(b.faction) || a.kind.localeCompare(b.kind));
}

/** A token that lies in a territory is shown in that territory's first space. */
export function tokensIn(view: PublicView, id: SpaceId): Token[] {
  const { territory } = boardWith(view.sites).space(id);
  return view.tokens.filter(({ place }) => place === id || (place === territory.id && territory.spaces[0] === id));
}

/** The territories, but for the polar ice, where forces of factions that are not allies stand together. */
export function contestedIn(view: PublicView): string[] {
  return boardWith(view.sites).territories.flatMap((territory) => (isContested(view, territory) ? [territory.id] : []));
}

function isContested(view: PublicView, { terrain, spaces }: Territory): boolean {
  const stacks = view.forces.filter(({ place, kind, count }) => {
    return count > 0 && FORCE_KINDS[kind].occupies && spaces.includes(place);
  });
  const present = view.factions.filter(({ id }) => stacks.some(({ faction }) => faction === id));
  return (
    terrain !== 'polar' && present.some(({ id, ally }) => present.some((other) => other.id !== id && other.id !== ally))
  );
}

export function groundOf({ territory, sector, adjacent }: Space): string {
  if (adjacent.length === 0) return `${TERRAIN_NAMES[territory.terrain]}, off the board`;
  return `${TERRAIN_NAMES[territory.terrain]}, ${sector === null ? 'in no sector' : `sector ${sector}`}`;
}

/** What is in a space and what is happening to it. */
export function factsOf(view: PublicView | null, id: SpaceId): Fact[] {
  if (!view) return [];
  const board = boardWith(view.sites);
  const { territory, sector } = board.space(id);
  const stacks = stacksIn(view, id);
  const facts: Fact[] = [...new Set(stacks.map(({ faction }) => faction))].map((faction) => {
    const troops = troopsOf(stacks.filter((stack) => stack.faction === faction));
    return { faction, text: `${factionName(faction)}: ${troopsName(troops)}` };
  });
  for (const { title, text, owner } of tokensIn(view, id))
    facts.push({ text: `${title}. ${text}`, ...(owner && { faction: owner }) });
  if (isLocationId(id)) facts.push({ text: DISCOVERIES[id].text });
  for (const site of view.sites) {
    if (site.id === id && site.at)
      facts.push({ text: `${isLocationId(id) ? 'Inside' : 'Points at'} ${ARRAKIS.space(site.at).territory.name}` });
    if (site.at === id)
      facts.push({
        text: `${board.territory(site.id).name} ${isLocationId(site.id) ? 'is entered from' : 'points'} here`,
      });
  }
  if (view.spice[id]) facts.push({ text: `${view.spice[id]} spice` });
  if (sector !== null && sector === view.storm) facts.push({ text: 'The storm is in this sector' });
  if (view.battle?.territory === territory.id) {
    const { aggressor, defender } = view.battle;
    facts.push({ text: `Battle: ${factionName(aggressor.faction)} against ${factionName(defender.faction)}` });
  } else if (isContested(view, territory)) facts.push({ text: 'Contested' });
  if (view.decks.lastBlows.includes(id)) facts.push({ text: 'Latest spice blow: a worm would come to this territory' });
  if (SPICE_BLOWS[id]) facts.push({ text: `A spice blow here brings ${SPICE_BLOWS[id]}` });
  return facts;
}
