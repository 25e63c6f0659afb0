import { ARRAKIS, type SpaceId } from '../../../shared/board/index.ts';
import {
  DISCOVERIES,
  DISCOVERY_IDS,
  DISCOVERY_KIND_NAMES,
  DISCOVERY_KINDS,
  type DiscoveryId,
  type DiscoveryKind,
  isLocationId,
  type LocationId,
} from '../../../shared/discoveries.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Token } from '../../../shared/view.ts';
import { mismatch } from '../../core/conservation.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin } from '../../kernel/hooks.ts';
import { mapTokens } from '../../kernel/notes.ts';
import { jumbled, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { decksBuilt } from '../../phases/setup.ts';

export interface FaceDown {
  kind: DiscoveryKind;
  place: SpaceId;
  face: DiscoveryId;
  /** Who has looked at it in Spice Collection. */
  seenBy: FactionId[];
}

declare module '../../kernel/state.ts' {
  interface Slices {
    discoveries: {
      /** Drawn from the end. */
      pools: Record<DiscoveryKind, DiscoveryId[]>;
      placed: FaceDown[];
      /** Locations whose free entry is still to come, in reveal order. A revealed location is one of the state's sites. */
      unentered: LocationId[];
      /** Revealed tokens that have left the board. */
      spent: DiscoveryId[];
    };
  }
}

/** Who sees every token of a kind on the board (DIS-12). */
export const SEERS: Readonly<Record<DiscoveryKind, FactionId>> = { hiereg: 'fremen', smuggler: 'guild' };

function knows(viewer: FactionId | null, { kind, seenBy }: FaceDown): boolean {
  return viewer !== null && (viewer === SEERS[kind] || seenBy.includes(viewer));
}

const faces = new Secret('discovery-token', ({ game, viewer, chance }) => {
  const { pools, placed } = discoveryTokens(game);
  for (const kind of DISCOVERY_KINDS) {
    const unknown = placed.filter((token) => token.kind === kind && !knows(viewer, token));
    pools[kind] = jumbled(chance, [...pools[kind], ...unknown.map(({ face }) => face)]);
    for (const token of unknown) token.face = drawToken(game, kind);
  }
});

export const discoveryTokens: Slice<Slices['discoveries']> = defineSlice(
  'discoveries',
  () => ({ pools: { hiereg: [], smuggler: [] }, placed: [], unentered: [], spent: [] }),
  {
    pools: faces.alias('discovery-pool'),
    placed: { kind: 'public', place: 'public', face: faces, seenBy: 'public' },
    unentered: 'public',
    spent: 'public',
  },
);

/** A pool never runs out, since it has more tokens than there are cards, and no card is drawn twice (DIS-6). */
export function drawToken(game: Game, kind: DiscoveryKind): DiscoveryId {
  const face = discoveryTokens(game).pools[kind].pop();
  if (!face) throw new Error(`There are no ${kind} tokens left.`);
  return face;
}

function tokenView(token: FaceDown, viewer: FactionId | null): Token {
  const { kind, place, face } = token;
  const back = { kind: 'discovery', place, owner: null };
  const title = `${DISCOVERY_KIND_NAMES[kind]} token`;
  const { name, text, rule } = DISCOVERIES[face];
  if (knows(viewer, token)) return { ...back, face, title: `${title}: ${name}`, text, rule };
  const hint = 'In Spice Collection, a faction that occupies this territory looks at it and may reveal it.';
  return { ...back, face: null, title, text: hint, rule: 'DIS-13' };
}

function faults(game: Game): string[] {
  const { pools, placed, unentered, spent } = discoveryTokens(game);
  const sites = game.state.sites.map(({ id }) => id).filter(isLocationId);
  const lying = placed.map(({ face }) => face);
  const found = [...pools.hiereg, ...pools.smuggler, ...lying, ...sites, ...spent];
  const isSound =
    DISCOVERY_KINDS.every((kind) => pools[kind].every((face) => DISCOVERIES[face].kind === kind)) &&
    placed.every(({ kind, face, place }) => DISCOVERIES[face].kind === kind && ARRAKIS.findSpace(place)) &&
    unentered.every((id) => sites.includes(id));
  return [
    ...mismatch('Discovery tokens', found, DISCOVERY_IDS),
    ...(isSound ? [] : ['A Discovery token is out of place.']),
  ];
}

/** DIS-1 and DIS-12. */
export const tokens: Plugin = [
  discoveryTokens.handler,
  decksBuilt.add((game) => {
    for (const kind of DISCOVERY_KINDS) {
      const pool = DISCOVERY_IDS.filter((id) => DISCOVERIES[id].kind === kind);
      discoveryTokens(game).pools[kind] = game.chance.shuffled(pool);
    }
  }),
  mapTokens.add((game, viewer) => discoveryTokens(game).placed.map((token) => tokenView(token, viewer))),
  invariants.add(faults),
];
