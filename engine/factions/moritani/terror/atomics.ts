import type { TerritoryId } from '../../../../shared/board/index.ts';
import { allianceFormed, sideOf } from '../../../core/alliances.ts';
import { entryGuard } from '../../../core/arrivals.ts';
import { devastate } from '../../../core/devastation.ts';
import { discardAtRandom, excessCards, handLimit } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { mapTokens } from '../../../kernel/notes.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import { freeForceSpaces } from '../../bene-gesserit/spiritual-advisor.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';
import { terror } from './tokens.ts';

declare module '../../../kernel/state.ts' {
  interface Slices {
    aftermath: { place: TerritoryId | null };
  }
}

export const aftermath = defineSlice('aftermath', () => ({ place: null }), { place: 'public' });

const BARRED = refuse('MOR-11', 'Nobody may ship into the Atomics Aftermath.');

function shedExcess(game: Game): void {
  for (const faction of sideOf(game, MORITANI)) {
    discardAtRandom(game, faction, excessCards(game, faction), 'MOR-13');
  }
}

/** MOR-11 to MOR-14. */
export const atomics: Plugin = [
  aftermath.handler,
  terrorEffects.add({
    face: 'atomics',
    strike(game, { place }) {
      const territory = game.board.territory(place);
      aftermath(game).place = place;
      devastate(game, territory, 'other', 'MOR-12');
      game.log('MOR-11', 'Nobody may ship into {place} again.', { place });
      shedExcess(game);
    },
  }),
  entryGuard.add((game, { space, way }) =>
    space.territory.id === aftermath(game).place && (way === 'shipment' || way === 'escort') ? BARRED : undefined,
  ),
  freeForceSpaces.add(
    (game, spaces) => spaces.filter((id) => game.board.space(id).territory.id !== aftermath(game).place),
    LATE,
  ),
  handLimit.add(
    (game, limit, faction) => (aftermath(game).place && sideOf(game, MORITANI).includes(faction) ? limit - 1 : limit),
    LATE,
  ),
  allianceFormed.add((game, side) => {
    if (side.includes(MORITANI) && aftermath(game).place) shedExcess(game);
  }),
  mapTokens.add((game) => {
    const { place } = aftermath(game);
    if (!place) return undefined;
    const text = 'Nobody may ship here. Moving in is allowed.';
    return [{ kind: 'aftermath', place, owner: null, face: null, title: 'Atomics Aftermath', text, rule: 'MOR-11' }];
  }),
  invariants.add((game) =>
    terror(game).revealed.includes('atomics') === (aftermath(game).place !== null)
      ? []
      : ['The Aftermath does not agree with the Terror tokens.'],
  ),
];
