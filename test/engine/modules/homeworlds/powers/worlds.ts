import { DUKE } from '../../../../../engine/factions/duke/disc.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export const withWorlds = (position: Position) => scenario({ modules: ['homeworlds'], ...position });

/** How many entries were logged under a rule. */
export const uses = (game: Table, rule: string) => game.log.filter((entry) => entry.rule === rule).length;

export const dukeHolder = (game: Table) => game.state.leaders.find(({ id }) => id === DUKE)?.holder;
