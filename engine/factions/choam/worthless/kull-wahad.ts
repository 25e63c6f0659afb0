import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { karamaAttempted, karamaBan, mayBeStopped } from '../../../cards/karama/attempt.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { CHOAM } from '../sheet.ts';
import { WorthlessEffect } from './effect.ts';

const effect = new WorthlessEffect('kull-wahad', 'CHO-17');
const banned = new Mark('kull-wahad', 'phase');

const ban = defineStep<{ faction: FactionId }>('choam.kull-wahad', (game, { faction }) => {
  banned.add(game, faction);
  game.log('CHO-17', '{faction} keeps its card, and may play no Karama for the rest of this phase.', { faction });
});

function isTarget(game: Game, faction: FactionId): boolean {
  return faction !== CHOAM && !banned.isSet(game, faction);
}

/** CHO-17 to CHO-19. A winner who is left unable to pay restarts the auction as under KAR-9. */
export const kullWahad: Plugin = [
  effect.power.listedFor(CHOAM),

  mayBeStopped.add((game, may, faction) => may || (isTarget(game, faction) && effect.mightBeUsed(game))),
  effect.reaction(karamaAttempted, {
    does: 'stop this Karama, and any other of theirs this phase',
    when: (game, { faction }) => isTarget(game, faction),
    target: (_form, _game, { faction }) => ({
      detail: `stop the Karama of ${nameOf(faction)}`,
      effect: ban({ faction }),
    }),
  }),

  karamaBan.add((game, faction) =>
    banned.isSet(game, faction) ? refuse('CHO-17', 'Kull Wahad bars your Karama for this phase.') : undefined,
  ),
  publicNotes.add((game) =>
    banned
      .factions(game)
      .map((faction) =>
        note('faction', 'kull-wahad', 'CHO-17', '{faction} cannot play Karama this phase.', { faction }),
      ),
  ),
];
