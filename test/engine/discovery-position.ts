import { without } from '../../engine/core/treachery.ts';
import type { Game } from '../../engine/kernel/game.ts';
import { discoveryTokens } from '../../engine/modules/discoveries/tokens.ts';
import {
  DISCOVERIES,
  DISCOVERY_IDS,
  type DiscoveryId,
  LOCATION_IDS,
  type LocationId,
} from '../../shared/discoveries.ts';

export interface DiscoveryPosition {
  /** Revealed locations, each with the space around it. Their free entry is over. */
  locations?: Partial<Record<LocationId, string>>;
  /** Face-down Discovery tokens, each with its space. */
  faceDown?: Partial<Record<DiscoveryId, string>>;
}

function takeToken(game: Game, id: DiscoveryId): void {
  const { pools } = discoveryTokens(game);
  const { kind } = DISCOVERIES[id];
  pools[kind] = without(pools[kind], id);
}

export function placeDiscoveries(game: Game, { locations, faceDown }: DiscoveryPosition): void {
  for (const id of LOCATION_IDS) {
    const at = locations?.[id];
    if (!at) continue;
    takeToken(game, id);
    game.state.sites = [...game.state.sites, { id, at }];
  }
  for (const face of DISCOVERY_IDS) {
    const place = faceDown?.[face];
    if (!place) continue;
    takeToken(game, face);
    discoveryTokens(game).placed.push({ kind: DISCOVERIES[face].kind, place, face, seenBy: [] });
  }
}
