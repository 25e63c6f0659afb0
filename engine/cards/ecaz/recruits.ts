import { deadForces } from '../../core/tanks.ts';
import { canPlay, inDeck, mightHold, playCard } from '../../core/treachery.ts';
import { reopen } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { offer } from '../../kernel/offers.ts';
import { forceLimit, freeRate } from '../../phases/revival/allowance.ts';
import { revivalMatters } from '../../phases/revival/phase.ts';
import { isRevivalOpen, READY } from '../../phases/revival/requests.ts';

const card = 'recruits';
const LIMIT = 7;
const played = new Mark('recruits', 'phase');

export const recruits: Plugin = [
  inDeck(card),
  revivalMatters.add((game, matters) => matters || game.order.some((seat) => mightHold(game, seat, card))),
  offer({
    kind: card,
    rule: 'REC-3',
    title: 'Play Recruits',
    featured: true,
    available: (game, seat) => isRevivalOpen(game) && canPlay(game, seat, card),
    form(form) {
      form.confirm('Play Recruits');
      form.note(`Every faction's free revivals are doubled, and the limit is ${LIMIT}.`);
      return null;
    },
    resolve(game, seat) {
      playCard(game, seat, card, 'REC-3', `: free revivals are doubled, and the limit is ${LIMIT}`);
      played.add(game);
      reopen(
        game,
        READY,
        game.order.filter((faction) => deadForces(game, faction).length > 0),
      );
    },
  }),
  freeRate.add((game, rate) => (played.isSet(game) ? Math.min(LIMIT, rate * 2 ** played.count(game)) : rate)),
  forceLimit.add((game, limit) => (played.isSet(game) ? LIMIT : limit)),
];
