import type { SpaceId, TerritoryId } from '../../../../shared/board/index.ts';
import { nameOf } from '../../../../shared/names.ts';
import { forcesAt } from '../../../core/forces.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { stormSpares, stormStrikes } from '../../../phases/storm.ts';
import { CHOAM } from '../sheet.ts';
import { WorthlessEffect } from './effect.ts';

const effect = new WorthlessEffect('jubba-cloak', 'CHO-16');
const cloaked = new Mark('jubba-cloak', 'phase');
const WHEN = 'The storm strikes the forces of CHOAM';

const struck = defineMoment<{ spaces: SpaceId[] }>('storm-strikes', { title: () => WHEN });

const cloak = defineStep<{ place: TerritoryId }>('choam.jubba-cloak', (game, { place }) => {
  cloaked.add(game, place);
  game.log('CHO-16', '{faction} loses no forces in {place} to this storm.', { faction: CHOAM, place });
});

function atRisk(game: Game, spaces: readonly SpaceId[]): TerritoryId[] {
  const held = spaces.filter((space) => forcesAt(game, space, CHOAM).length > 0);
  return [...new Set(held.map((space) => game.board.space(space).territory.id))].filter(
    (id) => !cloaked.isSet(game, id),
  );
}

export const jubbaCloak: Plugin = [
  effect.power.listedFor(CHOAM),
  topics.add({ topic: 'storm-strikes', title: WHEN, faction: null }),

  stormStrikes.add((game, spaces) => {
    if (atRisk(game, spaces).length > 0) game.next(windowFor(struck({ spaces: [...spaces] })));
  }),
  effect.reaction(struck, {
    does: 'lose no forces in one territory',
    when: (game, { spaces }) => atRisk(game, spaces).length > 0,
    target(form, game, { spaces }) {
      const place = form.place('territory', { name: 'territory', label: 'Shelter', items: atRisk(game, spaces) });
      return place ? { detail: `shelter its forces in ${nameOf(place)}`, effect: cloak({ place }) } : undefined;
    },
  }),
  stormSpares.add(
    (game, spared, { faction, place }) =>
      spared || (faction === CHOAM && cloaked.isSet(game, game.board.space(place).territory.id)),
  ),
];
