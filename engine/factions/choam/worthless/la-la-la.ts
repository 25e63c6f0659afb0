import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { deadForces } from '../../../core/tanks.ts';
import { reopen } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { freeLeft, freeRate } from '../../../phases/revival/allowance.ts';
import { isRevivalOpen, liveRequest, READY, revivalRequested, stopRequest } from '../../../phases/revival/requests.ts';
import { CHOAM } from '../sheet.ts';
import { type Target, WorthlessEffect } from './effect.ts';

const effect = new WorthlessEffect('la-la-la', 'CHO-22');
const denied = new Mark('la-la-la', 'phase');
const WORDS = '{faction} has no free revival this phase.';

const deny = defineStep<{ faction: FactionId }>('choam.la-la-la', (game, { faction }) => {
  denied.add(game, faction);
  game.log('CHO-22', WORDS, { faction });
  if (liveRequest(game)) stopRequest(game);
  else reopen(game, READY, [faction]);
});

function against(faction: FactionId): Target {
  return { detail: `deny ${nameOf(faction)} its free revival`, effect: deny({ faction }) };
}

function targets(game: Game): FactionId[] {
  return game.order.filter((id) => id !== CHOAM && freeLeft(game, id) > 0 && deadForces(game, id).length > 0);
}

export const laLaLa: Plugin = [
  effect.power.listedFor(CHOAM),

  effect.offer({
    does: 'deny a faction its free revival',
    when: (game) => isRevivalOpen(game) && targets(game).length > 0,
    target(form, game) {
      const faction = form.one({ name: 'faction', label: 'Faction', items: targets(game) });
      return faction && against(faction);
    },
  }),
  effect.reaction(revivalRequested, {
    does: 'deny them all free revival this phase',
    when: (game, { faction }) => faction !== CHOAM && liveRequest(game)?.usesFreeRevival === true,
    target: (_form, _game, { faction }) => against(faction),
  }),

  // The last word on the free rate (REV-6).
  freeRate.add((game, rate, faction) => (denied.isSet(game, faction) ? 0 : rate), LATE + 1),
  publicNotes.add((game) =>
    denied.factions(game).map((faction) => note('faction', 'la-la-la', 'CHO-22', WORDS, { faction })),
  ),
];
