import type { SpaceId, TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf, placeName } from '../../../../shared/names.ts';
import { arrived } from '../../../core/arrivals.ts';
import { takeSpice } from '../../../core/spice.ts';
import { travelled } from '../../../factions/ixians/mobile-stronghold.ts';
import { IXIANS } from '../../../factions/ixians/sheet.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { moveBegins } from '../../../phases/shipment/move.ts';
import { waypoints } from '../../../phases/shipment/movers.ts';
import { hasPassive } from '../effects.ts';

const NONE = 'none';

/** The territories that a move passes, from its start until it arrives. */
const crossed = new Mark('sandmaster-crossed', 'action');

function pilesIn(game: Game, territory: TerritoryId): SpaceId[] {
  return game.board.territory(territory).spaces.filter((id) => game.state.spice[id]);
}

function spiceTerritories(game: Game): TerritoryId[] {
  return game.board.territories.map(({ id }) => id).filter((id) => pilesIn(game, id).length > 0);
}

const gather = defineDecision<SpaceId[], { territories: TerritoryId[]; rule: string }>('skills.sandmaster', {
  rule: 'SKL-40',
  title: (_game, { territories }) => `Sandmaster: take 1 spice in ${territories.map(nameOf).join(' and in ')}`,
  form(form, game, _seat, { territories }) {
    if (form.passes('Leave it')) return [];
    form.confirm('Take the spice');
    const chosen = territories.map((territory) => {
      const piles = pilesIn(game, territory);
      return form.one({
        name: territory,
        label: nameOf(territory),
        items: [...piles, NONE],
        text: (id) => (id === NONE ? 'Take none' : `1 of the ${game.state.spice[id]} in ${placeName(id)}`),
        preset: piles[0],
      });
    });
    return chosen.every((id) => id !== undefined) ? chosen.filter((id) => id !== NONE) : undefined;
  },
  resolve(game, faction, piles, { rule }) {
    for (const place of piles) {
      const amount = takeSpice(game, place, faction, 1);
      game.log(rule, 'The Sandmaster of {faction} takes {amount} spice in {place}.', { faction, amount, place });
    }
  },
});

function offerSpice(game: Game, faction: FactionId, entered: readonly TerritoryId[], rule: string): void {
  if (!hasPassive(game, faction, 'sandmaster')) return;
  const territories = [...new Set(entered)].filter((id) => pilesIn(game, id).length > 0);
  if (territories.length > 0) game.next(gather.ask(faction, { territories, rule }));
}

/** SKL-40 and SKL-41. */
export const sandmaster: Plugin = [
  waypoints.add((game, faction) => (hasPassive(game, faction, 'sandmaster') ? spiceTerritories(game) : undefined)),
  moveBegins.add((game, { routes = [] }) => {
    for (const id of routes.flatMap(({ via }) => via)) crossed.add(game, id);
  }),
  // The spice is taken before anyone reacts to the arrival (SKL-7).
  arrived.add((game, { faction, space, way, entered }) => {
    if (way !== 'move' && way !== 'ride') return;
    const passed = game.board.territories.map(({ id }) => id).filter((id) => crossed.isSet(game, id));
    for (const id of passed) crossed.clear(game, id);
    const end = entered ? [game.board.space(space).territory.id] : [];
    offerSpice(game, faction, [...passed, ...end], way === 'move' ? 'SKL-40' : 'SKL-41');
  }, 0),
  travelled.add((game, entered) => offerSpice(game, IXIANS, entered, 'SKL-41')),
];
