import { ARRAKIS, CITIES, SECTORS, type Space, type SpaceId, type Territory } from '../../../shared/board/index.ts';
import { reach } from '../../core/reach.ts';
import type { Mind } from '../mind.ts';

export const GARRISON = 4;
const USUAL_STORM = 6;

/** How much a bot wants forces in a space, and how many. */
export interface Aim {
  space: SpaceId;
  score: number;
  count: number;
}

const APPROACHES = ARRAKIS.strongholds.map((stronghold) => ({
  stronghold,
  distances: reach(ARRAKIS, stronghold.spaces[0] ?? '', 3, null),
}));

export function isExposed(mind: Mind, { territory, sector }: Space): boolean {
  if (territory.terrain !== 'sand' || territory.behindShieldWall || sector === null) return false;
  return (sector - (mind.table.storm ?? 0) + SECTORS) % SECTORS <= USUAL_STORM;
}

export function mustAvoidAlly(mind: Mind, territory: Territory): boolean {
  return mind.presence(territory).ally > 0 && territory.terrain !== 'polar' && !mind.shares(mind.me);
}

/** The enemy forces that the bot's cards make up for. */
export function edge(mind: Mind): number {
  const leaders = mind.own.leaders.some(({ alive, holder }) => alive && holder === mind.me);
  return leaders ? Math.min(1, mind.cards('weapon').length) * 2 + Math.min(1, mind.cards('defense').length) - 1 : -5;
}

function strongholdAim(mind: Mind, space: Space, available: number): Aim {
  const { own, ally, enemy, enemies } = mind.presence(space.territory);
  const prize = (mind.lacking(mind.me) <= 1 ? 8 : 0) + (CITIES.includes(space.territory.id) ? 2 : 0);
  if (enemy === 0) {
    if (own === 0 && ally > 0) return { space: space.id, score: 9, count: 2 };
    if (own === 0) return { space: space.id, score: 12 + prize, count: GARRISON + 1 };
    return { space: space.id, score: 2 * (GARRISON + 2 - own), count: GARRISON + 3 - own };
  }
  const margin = own + ally + available + edge(mind) - enemy;
  const mustBlock = own === 0 && enemies.some((faction) => mind.lacking(faction) <= 0);
  const worth = mustBlock ? 22 : margin < 1 ? -1 : 6 + prize + (own + ally > 0 ? 8 : 0);
  return {
    space: space.id,
    score: worth > 0 ? worth + Math.min(margin, 4) : worth,
    count: Math.max(2, enemy + 4 - own),
  };
}

export function holdsDiscovery(mind: Mind, id: SpaceId): boolean {
  return mind.table.tokens.some(({ kind, place }) => kind === 'discovery' && place === id);
}

/** A Discovery token or a location is worth a few forces, if nobody stronger is there. */
function discoveryAim(mind: Mind, space: Space, available: number): Aim {
  const { own, ally, enemy } = mind.presence(space.territory);
  const isFree = own + ally === 0 && (enemy === 0 || available + edge(mind) > enemy + 1);
  return { space: space.id, score: isFree ? 11 - enemy : -1, count: enemy + 2 };
}

function desertAim(mind: Mind, space: Space, available: number, price: number): Aim {
  const { enemy } = mind.presence(space.territory);
  const spice = (mind.table.spice[space.id] ?? 0) - 2 * mind.forcesAt(space.id);
  if (enemy > 0 && available + edge(mind) <= enemy + 1) return { space: space.id, score: -1, count: 1 };
  if (spice > 0) {
    const count = Math.min(available, Math.max(Math.ceil(spice / 2), enemy + 2));
    const gain = Math.min(spice, count * 2.5) - count * price;
    return {
      space: space.id,
      score: gain * (mind.own.spice < 6 ? 1.5 : 1) - (isExposed(mind, space) ? count : 0),
      count,
    };
  }
  if (price > 0 || enemy > 0 || isExposed(mind, space)) return { space: space.id, score: -1, count: 1 };
  const nearness = APPROACHES.map(({ stronghold, distances }) => {
    const { own, ally } = mind.presence(stronghold);
    return own + ally > 0 ? 0 : 4 - (distances.get(space.id) ?? 4);
  });
  return {
    space: space.id,
    score: Math.max(...nearness) + (space.territory.terrain === 'sand' ? 0 : 1),
    count: available,
  };
}

/** The worth of bringing up to `available` forces to a space, at `price` spice each outside a stronghold. */
export function aimAt(mind: Mind, id: SpaceId, available: number, price = 0): Aim {
  const space = mind.board.findSpace(id);
  if (!space || mustAvoidAlly(mind, space.territory)) {
    return { space: id, score: -1, count: 1 };
  }
  if (space.territory.terrain === 'location' || holdsDiscovery(mind, id)) return discoveryAim(mind, space, available);
  return space.territory.terrain === 'stronghold'
    ? strongholdAim(mind, space, available)
    : desertAim(mind, space, available, price);
}
