import type { LocationId } from '../../../../shared/discoveries.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, FORCE_KINDS, type Stack, troopsOf } from '../../../../shared/forces.ts';
import { placeName } from '../../../../shared/names.ts';
import { arrive, entryRefusal } from '../../../core/arrivals.ts';
import { forcesIn } from '../../../core/forces.ts';
import { inStorm } from '../../../core/occupancy.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { beforeStorm } from '../../../phases/storm.ts';
import { discoveryTokens } from '../tokens.ts';

const way = 'free-entry';

function entrants(game: Game, faction: FactionId, place: LocationId): Stack[] {
  const space = game.board.space(place);
  return space.adjacent
    .flatMap((id) => forcesIn(game, game.board.space(id).territory, faction))
    .filter(
      ({ kind, place: from }) =>
        FORCE_KINDS[kind].occupies &&
        !inStorm(game, game.board.space(from)) &&
        !entryRefusal(game, { faction, space, way, kind, from }),
    );
}

const choose = defineDecision<Stack[] | null, { place: LocationId }>('discovery.enter', {
  rule: 'DIS-21',
  title: (_game, { place }) => `Enter ${placeName(place)} for free`,
  form(form, game, seat, { place }) {
    if (form.passes('Stay outside')) return null;
    const stacks = entrants(game, seat, place);
    if (stacks.length === 0) return form.onlyPass(refuse('DIS-21', 'None of your forces can enter now.'));
    form.confirm('Enter');
    form.note('It uses no move, and is offered only now. Forces inside are safe from storm and sandworms.');
    return form.forces({ name: 'forces', label: 'Forces to put inside', stacks, min: 1, preset: countOf(stacks) });
  },
  resolve(game, faction, group, { place }) {
    if (!group) return;
    game.log('DIS-21', '{faction} puts {forces} inside {place}.', { faction, forces: troopsOf(group), place });
    arrive(game, { faction, space: place, way, offPlanet: false, group });
  },
});

// Judged only when its turn comes, since those before it may have filled the location.
const offerEntry = defineStep<{ faction: FactionId; place: LocationId }>(
  'discovery.offer-entry',
  (game, { faction, place }) => {
    if (entrants(game, faction, place).length > 0) game.next(choose.ask(faction, { place }));
  },
);

/** DIS-21 and DIS-22, before the Hidden Mobile Stronghold moves (STO-11). */
export const freeEntry: Plugin = [
  beforeStorm.add((game) => {
    for (const place of discoveryTokens(game).unentered.splice(0)) {
      game.next(...game.order.map((faction) => offerEntry({ faction, place })));
    }
  }, EARLY),
  publicNotes.add((game) =>
    discoveryTokens(game).unentered.map((place) =>
      note('table', 'free-entry', 'DIS-21', 'Before the next storm, forces around {place} may enter it for free.', {
        place,
      }),
    ),
  ),
];
