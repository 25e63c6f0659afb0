import { isAsking } from '../../../kernel/decisions.ts';
import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { MOVE, mayClearWay } from '../../../phases/shipment/move.ts';
import { hasForcesToMove, moveRange } from '../../../phases/shipment/movers.ts';
import { turnEnds } from '../../../phases/shipment/phase.ts';
import { shipping } from '../../../phases/shipment/state.ts';
import { CHOAM } from '../sheet.ts';
import { WorthlessEffect } from './effect.ts';

const effect = new WorthlessEffect('kulon', 'CHO-20');
const extraRange = new Mark('kulon', 'phase');
const WORDS = '{faction} moves 1 territory further this turn.';

const extend = plainStep('choam.kulon', (game) => {
  extraRange.add(game);
  game.log('CHO-20', WORDS, { faction: CHOAM });
});

/** CHO-20 and CHO-21. */
export const kulon: Plugin = [
  effect.power.listedFor(CHOAM),

  mayClearWay.add((game, may, faction) => may || (effect.mightBeUsed(game, faction) && hasForcesToMove(game, faction))),
  effect.offer({
    does: 'move 1 territory further',
    when: (game) => isAsking(game, MOVE, CHOAM) && shipping(game).movesLeft > 0,
    target: () => ({ detail: 'move 1 territory further', effect: extend }),
  }),

  moveRange.add((game, range, { faction }) => (faction === CHOAM ? range + extraRange.count(game) : range), LATE),
  turnEnds.add((game) => extraRange.clear(game)),
  publicNotes.add((game) =>
    extraRange.isSet(game) ? [note('faction', 'kulon', 'CHO-21', WORDS, { faction: CHOAM })] : undefined,
  ),
];
