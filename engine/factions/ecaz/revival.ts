import { leaderDied, ownLeaders } from '../../core/leaders.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { leaderEligibility } from '../../phases/revival/allowance.ts';
import { DUKE } from '../duke/disc.ts';
import { ECAZ } from './sheet.ts';

const DEAD_NEEDED = 5;

/** How many rounds of revival five dead have opened. A leader who has died no more often may come back. */
const opened = new Mark('ecaz-revival-rounds', 'game');

/** ECA-5 and ECA-6. */
export const ecazRevival: Plugin = [
  leaderDied.add((game) => {
    const dead = ownLeaders(game, ECAZ).filter(({ alive }) => !alive);
    if (dead.length < DEAD_NEEDED) return;
    const round = Math.min(...dead.flatMap(({ id, deaths }) => (id === DUKE ? [] : [deaths])));
    opened.add(game, undefined, Math.max(0, round - opened.count(game)));
  }),
  leaderEligibility.add(
    (game, eligible, { faction, fallen }) => eligible || (faction === ECAZ && fallen.deaths <= opened.count(game)),
  ),
];
