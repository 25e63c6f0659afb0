import { boardWith, SITE_FACTS, SPICE_BLOWS, type Terrain, type Territory } from '../../shared/board/index.ts';
import { DISCOVERIES, isLocationId } from '../../shared/discoveries.ts';
import { troopsOf } from '../../shared/forces.ts';
import { placeName, troopsName } from '../../shared/names.ts';
import type { View } from '../../shared/view.ts';
import { WORLDS, type WorldId } from '../../shared/worlds.ts';
import { type Child, h } from '../dom.ts';
import { factsOf, stacksIn, TERRAIN_NAMES } from '../map/describe.ts';
import { factionEmblem, factionTag } from '../parts.ts';
import type { Book } from '../rules/book.ts';
import { link } from '../rules/prose.ts';
import { locator } from './locator.ts';
import { figures, joined, notesOn, type Profile, rulesFor } from './profile.ts';

const TERRAIN_RULES: Readonly<Record<Terrain, readonly string[]>> = {
  sand: ['STO-6', 'SHP-3'],
  rock: ['STO-8', 'SHP-3'],
  stronghold: ['VIC-2', 'SHP-3', 'SHP-4'],
  location: ['DIS-23', 'DIS-24'],
  polar: ['SET-4', 'BAT-1'],
  world: ['HOM-1'],
};

export function placeLinks(territories: readonly string[]): Child {
  return joined(territories.map((id) => link('', `territory:${id}`, placeName(id))));
}

function territoryState(view: View, { id, spaces }: Territory): Child[] {
  if (!boardWith(view.sites).findTerritory(id)) return ['Not on the board.'];
  const known = { ...view, tokens: (view.seat ?? view).tokens };
  const holder = view.factions.find(({ strongholds }) => strongholds.includes(id));
  const lines = spaces.flatMap((space) =>
    factsOf(known, space).map(({ text }) => [spaces.length > 1 && h('b', {}, `Sector ${space.split(':')[1]}: `), text]),
  );
  return [
    holder && ['Controlled by ', factionTag(holder.id)],
    spaces.every((space) => stacksIn(view, space).length === 0) && 'No forces are here',
    ...lines,
    ...[...new Set([id, ...spaces])].flatMap((place) => notesOn(view, place)),
  ];
}

export function territoryProfile(id: string, book: Book, view: View | null): Profile {
  const sites = view?.sites ?? [];
  const isAbsent = SITE_FACTS.some((site) => site.id === id) && !sites.some((site) => site.id === id);
  const board = boardWith(isAbsent ? [...sites, { id, at: null }] : sites);
  const territory = board.territory(id);
  const { name, terrain, behindShieldWall } = territory;
  const spaces = territory.spaces.map((space) => board.space(space));
  const sectors = spaces.flatMap(({ sector }) => sector ?? []);
  const borders = new Set(spaces.flatMap(({ adjacent }) => adjacent.map((next) => board.space(next).territory.id)));
  borders.delete(id);
  const host = sites.find((site) => site.id === id)?.at;
  const blow = spaces.find((space) => SPICE_BLOWS[space.id]);
  const ids = [
    ...(isLocationId(id) ? [DISCOVERIES[id].rule] : []),
    ...TERRAIN_RULES[terrain],
    ...(behindShieldWall ? ['STO-8'] : []),
    ...(blow ? ['COL-1'] : []),
  ];
  return {
    face: locator(host ? board.space(host).territory.id : id),
    about: figures([
      ['Ground', `${TERRAIN_NAMES[terrain]}${behindShieldWall ? ', behind the Shield Wall' : ''}`],
      [sectors.length > 1 ? 'Sectors' : 'Sector', sectors.join(', ')],
      ['Spice blow', blow && `${SPICE_BLOWS[blow.id]} in sector ${blow.sector}`],
      ['Borders', placeLinks([...borders].sort())],
    ]),
    now: view && territoryState(view, territory),
    rules: rulesFor(book, name, ids),
  };
}

function worldState(view: View, id: WorldId): Child[] {
  const world = view.worlds.find((each) => each.id === id);
  if (!world) return ['Not in this game.'];
  const armies = view.stormOrder.map((faction) => {
    const stacks = stacksIn(view, id).filter((stack) => stack.faction === faction);
    return stacks.length > 0 && [factionTag(faction), `: ${troopsName(troopsOf(stacks))}`];
  });
  return [
    `Population ${world.population}, which is ${world.high ? 'high' : 'low'}.`,
    world.occupier && ['Occupied by ', factionTag(world.occupier), '.'],
    ...armies,
    ...notesOn(view, id),
  ];
}

export function worldProfile(id: WorldId, book: Book, view: View | null): Profile {
  const { name, native, highFrom, value, income, high, low, occupied } = WORLDS[id];
  return {
    face: h('span.seal', { 'data-faction': native, 'data-ground': 'world' }, factionEmblem(native)),
    about: figures([
      ['Home of', link('.plain-link', `faction:${native}`, factionTag(native))],
      [`High, from ${highFrom}`, `${high.text} Natives add ${value.high} in battle here.`],
      ['Low', `${low.text} Natives add ${value.low} in battle here.`],
      ['Occupied', `${occupied.text} The Occupier gains ${income} spice a turn.`],
    ]),
    now: view && worldState(view, id),
    rules: rulesFor(book, name, [high.rule, low.rule, occupied.rule, 'HOM-3', 'HOM-10']),
  };
}
