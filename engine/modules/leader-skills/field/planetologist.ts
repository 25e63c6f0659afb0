import { LATE, type Plugin } from '../../../kernel/hooks.ts';
import { moveBegins } from '../../../phases/shipment/move.ts';
import { mayConverge, moveRange, partiesOf, rangeBonus } from '../../../phases/shipment/movers.ts';
import { hasPassive } from '../effects.ts';

const rule = 'SKL-34';
const LONGEST = 3;

/** SKL-34. */
export const planetologist: Plugin = [
  rangeBonus.add((game, bonus, faction) => bonus + Number(hasPassive(game, faction, 'planetologist'))),
  mayConverge.add((game, may, faction) => may || hasPassive(game, faction, 'planetologist')),
  // After the factions' own ranges and before Kulon, which adds to any range (CHO-21).
  moveRange.add((_game, range, { bonus }) => Math.max(range, Math.min(range + bonus, LONGEST)), LATE - 1),
  moveBegins.add((game, { faction, group, distance, ornithopters, bonus }) => {
    if (partiesOf(game, group).length > 1) {
      game.log(rule, 'The Planetologist of {faction} brings two groups together.', { faction, use: 'two' });
    } else if (bonus && !ornithopters && distance > 1) {
      game.log(rule, 'The Planetologist of {faction} adds 1 to the range.', { faction, use: 'range' });
    }
  }),
];
