import { PHASE_NAMES } from '../../../shared/phases.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { phaseEnds } from '../../phases/turn.ts';

/** After every other step of the phase (CHO-38). */
const LAST = 99;

export const phaseCloses = defineMoment('phase-end', {
  title: (game) => `${PHASE_NAMES[game.state.phase]} is about to end`,
});

/** The serial of the pause in which CHOAM was last asked, if it simply passed. */
const lastChance = new Mark('choam-last-chance', 'turn');

/** Whether CHOAM let the last chance pass, and nothing at all has been asked or has happened since. */
function isSameMoment(game: Game): boolean {
  const { serial, phase } = game.state;
  return (
    lastChance.isSet(game) &&
    lastChance.count(game) === serial &&
    !game.entries.some((entry) => entry.phase === phase && entry.audience === null)
  );
}

const closed = defineStep<{ serial: number }>('choam.phase-ended', (game, { serial }) => {
  lastChance.clear(game);
  if (game.state.serial === serial) lastChance.add(game, undefined, serial);
});

const close = plainStep('choam.phase-end', (game) => {
  if (isSameMoment(game)) return;
  game.next(windowFor(phaseCloses()), closed({ serial: game.state.serial + 1 }));
});

/** The one window for cashing cards and for the swap. It asks CHOAM alone. */
export const phaseEndWindow: Plugin = [
  topics.add({ topic: 'phase-end', title: 'A phase is about to end', faction: null }),
  phaseEnds.add((game) => game.next(close), LAST),
];
