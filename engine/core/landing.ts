import type { SpaceId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { RESERVES, type Stack, starredFirst, troopsOf } from '../../shared/forces.ts';
import type { Refusal } from '../../shared/forms.ts';
import type { Facts } from '../../shared/log.ts';
import type { Form } from '../kernel/form.ts';
import type { Game } from '../kernel/game.ts';
import { Query } from '../kernel/hooks.ts';
import { ALLY_BARS, arrive, entryRefusal, holdsAlly } from './arrivals.ts';
import { forcesAt } from './forces.ts';

/** A free landing of reserves, which is not the faction's own shipment and cannot be stopped (MOR-35). */
export interface LandingTerms {
  most: number;
  spaces: readonly SpaceId[];
  way: 'shipment' | 'raid';
}

export interface Landing extends Pick<LandingTerms, 'way'> {
  space: SpaceId;
  group: Stack[];
}

export const hasReservesOffPlanet = new Query<boolean, FactionId>();

function spaceRefusal(game: Game, faction: FactionId, id: SpaceId, { way }: LandingTerms): Refusal | undefined {
  const space = game.board.space(id);
  // No move follows that could take the forces out again.
  if (holdsAlly(game, faction, space.territory)) return ALLY_BARS;
  return entryRefusal(game, { faction, space, way, kind: 'ordinary', from: RESERVES });
}

export function canLand(game: Game, faction: FactionId, terms: LandingTerms): boolean {
  return (
    forcesAt(game, RESERVES, faction).length > 0 && terms.spaces.some((id) => !spaceRefusal(game, faction, id, terms))
  );
}

/** Asks where (`to`) and for at least one force (`forces`). To land none, the caller offers a pass. */
export function landingFields(form: Form, game: Game, faction: FactionId, terms: LandingTerms): Landing | undefined {
  const { most, spaces, way } = terms;
  form.confirm('Land');
  const space = form.place('space', {
    name: 'to',
    label: 'Land in',
    items: spaces,
    refuse: (id) => spaceRefusal(game, faction, id, terms),
  });
  if (!space) return undefined;
  const stacks = starredFirst(forcesAt(game, RESERVES, faction));
  const group = form.forces({ name: 'forces', label: 'Forces to land', stacks, min: 1, max: most, preset: most });
  return group && { space, group, way };
}

export function landFreely(game: Game, faction: FactionId, landing: Landing, rule: string, facts: Facts = {}): void {
  const { space: place, group } = landing;
  game.log(rule, '{faction} lands {forces} free in {place}.', { ...facts, faction, forces: troopsOf(group), place });
  arrive(game, { ...landing, faction, offPlanet: hasReservesOffPlanet.ask(game, true, faction) });
}
