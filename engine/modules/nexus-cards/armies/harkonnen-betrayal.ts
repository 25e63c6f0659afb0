import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { drawTraitors, returnTraitors } from '../../../core/traitor-deck.ts';
import { HARKONNEN } from '../../../factions/harkonnen/sheet.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import type { TraitorId } from '../../../kernel/state.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../../kernel/windows.ts';
import { sideFor } from '../../../phases/battle/state.ts';
import { traitorShown } from '../../../phases/battle/traitors.ts';
import { mentatBegins } from '../../../phases/mentat.ts';
import { nexusReaction } from '../play.ts';

const TOPIC = 'harkonnen-traitor';
const WILL_DRAW = '{faction} draws a new traitor in the Mentat Pause.';

const owed = new Mark('traitor-owed', 'turn');

const called = defineMoment<{ side: FactionId; leader: TraitorId }>(TOPIC, {
  title: (_game, { leader }) => `${nameOf(HARKONNEN)} has revealed ${nameOf(leader)} as a traitor`,
  actor: () => HARKONNEN,
});

const replaceTraitor = plainStep('nexus.replace-traitor', (game) => {
  const leaders = drawTraitors(game, HARKONNEN, owed.count(game));
  owed.clear(game);
  game.log('NEX-28', '{faction} draws a traitor for the one that was cancelled.', { faction: HARKONNEN });
  game.reveal([HARKONNEN], 'NEX-28', 'Your new traitor is {leaders}.', { leaders });
});

/** NEX-27 and NEX-28. */
export const harkonnenBetrayal: Plugin = [
  topics.add({ topic: TOPIC, title: `${nameOf(HARKONNEN)} reveals a traitor`, faction: HARKONNEN }),
  traitorShown.add((game, { faction, side, leader }) => {
    if (faction === HARKONNEN) game.next(windowFor(called({ side, leader })));
  }),
  nexusReaction(
    called,
    { card: HARKONNEN, role: 'betrayal' },
    {
      id: 'nexus.harkonnen-betrayal',
      rule: 'NEX-27',
      label: () => 'cancel the traitor',
      asks: (game, _seat, { side }) => sideFor(game, side).callsTraitor,
      form: () => null,
      resolve(game, _seat, _choice, { side, leader }) {
        sideFor(game, side).callsTraitor = false;
        returnTraitors(game, HARKONNEN, [leader]);
        owed.add(game);
        game.log('NEX-27', `The card of {leader} is cancelled and shuffled into the Traitor Deck. ${WILL_DRAW}`, {
          faction: HARKONNEN,
          leader,
        });
      },
    },
  ),
  mentatBegins.add((game) => {
    if (owed.isSet(game)) game.next(replaceTraitor);
  }, 3),
  publicNotes.add((game) =>
    owed.isSet(game) ? [note('faction', 'traitor-owed', 'NEX-27', WILL_DRAW, { faction: HARKONNEN })] : undefined,
  ),
];
