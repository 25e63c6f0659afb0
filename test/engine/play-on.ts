import { PASS } from '../../shared/forms.ts';
import type { Table } from './scenario.ts';

const HALT = 'test.halt';

/** Repeats a step until the table waits for one of these kinds of decision. It fails if the scenario halts first. */
export function repeatUntil(game: Table, kinds: readonly string[], step: (game: Table) => unknown): Table {
  while (!kinds.includes(game.waitingFor ?? '')) {
    if (!game.waitingFor || game.waitingFor === HALT) throw new Error(`The table never waited for ${kinds}.`);
    step(game);
  }
  return game;
}

/** Everyone passes, until the table waits for this. */
export function passUntil(game: Table, kind = HALT): Table {
  return repeatUntil(game, [kind], () => game.pass());
}

/** Each seat passes, or says "ready", until the table waits for this. */
export function playTo(game: Table, kind = HALT): Table {
  return repeatUntil(game, [kind], () => {
    const [seat] = game.waitingOn;
    game.answer(seat, game.quote(seat).pass ? PASS : {});
  });
}
