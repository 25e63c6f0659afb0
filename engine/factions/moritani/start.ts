import { ARRAKIS, type SpaceId } from '../../../shared/board/index.ts';
import { RESERVES, stacksOf } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { forcesIn, transferForces } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin, refuse } from '../../kernel/hooks.ts';
import { placingForces } from '../../phases/setup.ts';
import { MORITANI } from './sheet.ts';

const STARTING_FORCES = 6;

function refusalAt(game: Game, id: SpaceId): Refusal | undefined {
  const taken = forcesIn(game, game.board.space(id).territory).length > 0;
  return taken ? refuse('MOR-1', 'That territory already holds forces.') : undefined;
}

const place = defineDecision<SpaceId>('moritani.start', {
  rule: 'MOR-1',
  title: 'Place the starting Moritani',
  form(form, game) {
    form.confirm('Place');
    form.note(`All ${STARTING_FORCES} go to one space of an empty territory.`);
    return form.place('space', {
      name: 'to',
      label: 'Space',
      items: ARRAKIS.spaceIds,
      refuse: (id) => refusalAt(game, id),
    });
  },
  resolve(game, faction, space) {
    const forces = { ordinary: STARTING_FORCES };
    game.log('MOR-1', '{faction} places {forces} in {place}.', { faction, forces, place: space });
    transferForces(game, stacksOf(faction, RESERVES, forces), space);
  },
});

export const moritaniStart: Plugin = [placingForces.add((game) => game.next(place.ask(MORITANI)), LATE)];
