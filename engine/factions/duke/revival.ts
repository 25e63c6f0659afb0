import { leaderRevived, leaderState } from '../../core/leaders.ts';
import { leaderPrice } from '../../core/tanks.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { outOfOrder } from '../../phases/revival/leaders.ts';
import { DUKE, DUKE_FACTION, forDuke, setDukeAside } from './disc.ts';

const PRICE = 5;

/** DUK-9 and DUK-10. */
export const dukeRevival: Plugin = [
  leaderPrice.add((_game, price, leader) => (leader === DUKE ? PRICE : price)),
  outOfOrder.add((_game, rule, { id }) => (id === DUKE ? 'DUK-9' : rule)),
  leaderRevived.add(
    forDuke((game) => {
      // A ghola serves its maker.
      if (leaderState(game, DUKE).owner === DUKE_FACTION) setDukeAside(game, 'DUK-10');
    }),
  ),
];
