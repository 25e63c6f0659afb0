import type { FactionId } from '../../../shared/factions.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { MOVE, mayClearWay, moveBegins } from '../../phases/shipment/move.ts';
import { hasForcesToMove, hasOrnithopters } from '../../phases/shipment/movers.ts';
import { turnEnds } from '../../phases/shipment/phase.ts';
import { shipping } from '../../phases/shipment/state.ts';

const rule = 'DIS-19';

const held = new Mark('ornithopter-token', 'game');
/** From the spending of the token until the move that it serves. */
const flying = new Mark('ornithopter-token-flight', 'phase');

/** Tokens are revealed after the turn's moves, so its first use falls on a later turn. */
export function keepOrnithopter(game: Game, faction: FactionId): void {
  held.add(game, faction);
  game.log(rule, '{faction} keeps the Ornithopter token for a later turn.', { faction, use: 'keep' });
}

/** DIS-19. Kulon adds to its range as to any other (CHO-21). */
export const ornithopterToken: Plugin = [
  mayClearWay.add((game, may, faction) => may || (held.isSet(game, faction) && hasForcesToMove(game, faction))),
  offer({
    kind: 'discoveries.ornithopter',
    rule,
    title: 'Spend the Ornithopter token on your next move',
    featured: true,
    available: (game, seat) => held.isSet(game, seat) && isAsking(game, MOVE, seat),
    barred: (game) => (shipping(game).movesLeft > 0 ? undefined : refuse(rule, 'The token adds no move.')),
    form(form) {
      form.confirm('Spend the token');
      form.note('Your next move this turn has a range of 3. The token then leaves the game.');
      return null;
    },
    resolve(game, faction) {
      held.clear(game, faction);
      flying.add(game, faction);
      game.log(rule, '{faction} spends the Ornithopter token, for a move of up to 3 territories.', {
        faction,
        use: 'spend',
      });
    },
  }),
  hasOrnithopters.add((game, has, faction) => has || flying.isSet(game, faction)),
  moveBegins.add((game, { faction }) => flying.clear(game, faction)),
  turnEnds.add((game, faction) => flying.clear(game, faction)),
  publicNotes.add((game) =>
    game.order.flatMap((faction) => {
      if (!held.isSet(game, faction) && !flying.isSet(game, faction)) return [];
      const text = held.isSet(game, faction) ? 'holds the Ornithopter token' : 'may move up to 3 territories';
      return [note('faction', 'ornithopter-token', rule, `{faction} ${text}.`, { faction })];
    }),
  ),
  invariants.add((game) =>
    game.order.reduce((count, id) => count + held.count(game, id) + flying.count(game, id), 0) > 1
      ? ['There is more than one Ornithopter token.']
      : [],
  ),
];
