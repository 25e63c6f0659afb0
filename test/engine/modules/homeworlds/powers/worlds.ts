import { DUKE } from '../../../../../engine/factions/duke/disc.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const withWorlds = (position: Position) => scenario({ modules: ['homeworlds'], ...position });

/** How many entries were logged under a rule. */
export const uses = (game: Table, rule: string) => game.log.filter((entry) => entry.rule === rule).length;

export const dukeHolder = (game: Table) => game.state.leaders.find(({ id }) => id === DUKE)?.holder;

/** Passes, or says "ready", until the table waits for this. */
export function playTo(game: Table, kind = 'test.halt') {
  while (game.waitingFor !== kind) {
    if (game.waitingFor === 'test.halt') throw new Error(`The table never waited for ${kind}.`);
    const [seat] = game.waitingOn;
    game.answer(seat, game.quote(seat).pass ? { pass: true } : {});
  }
  return game;
}
