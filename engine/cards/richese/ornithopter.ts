import type { SpaceId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KINDS, type Stack } from '../../../shared/forces.ts';
import { forcesAt, forcesOnBoard, isToken } from '../../core/forces.ts';
import { canPlay, mightHold, playCard } from '../../core/treachery.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { MOVE, mayClearWay, moveBegins } from '../../phases/shipment/move.ts';
import { freeToMove, hasForcesToMove, hasOrnithopters } from '../../phases/shipment/movers.ts';
import { turnEnds } from '../../phases/shipment/phase.ts';
import { shipping } from '../../phases/shipment/state.ts';

const card = 'ornithopter';

const USES = { far: 'one group up to 3 territories', two: 'two different groups' } as const;
type Use = keyof typeof USES;
const USE_IDS: readonly Use[] = ['far', 'two'];

/** Where the first of two groups ended, and the faction's forces that were there already. */
interface Landing {
  place: SpaceId;
  came: Stack[];
  found: Stack[];
}

declare module '../../kernel/state.ts' {
  interface Slices {
    ornithopter: { flight: { faction: FactionId; use: Use; first: Landing | null } | null };
  }
}

const ornithopterCard = defineSlice('ornithopter', () => ({ flight: null }), { flight: 'public' });

/** How many of a stack were not in the first group. Since they moved, advisors may have flipped or a token turned up. */
function unmoved(game: Game, stack: Stack, { place, came, found }: Landing): number {
  if (stack.place !== place) return stack.count;
  const alike = (group: readonly Stack[]): number =>
    countOf(group.filter(({ kind }) => FORCE_KINDS[kind].counter === FORCE_KINDS[stack.kind].counter));
  const foundIsRevealed = found.some(isToken) && !forcesAt(game, place, stack.faction).some(isToken);
  return foundIsRevealed ? Math.max(0, stack.count - alike(came)) : Math.min(stack.count, alike(found));
}

/** RCC-13 and RCC-14. The card shapes its player's next move, so a Hajr move comes before it or after. */
export const ornithopter: Plugin = [
  ornithopterCard.handler,

  mayClearWay.add((game, may, faction) => may || (mightHold(game, faction, card) && hasForcesToMove(game, faction))),
  offer({
    kind: card,
    rule: 'RCC-13',
    title: 'Play Ornithopter for your next move',
    featured: true,
    available: (game, seat) => isAsking(game, MOVE, seat) && canPlay(game, seat, card) && !ornithopterCard(game).flight,
    barred: (game) =>
      shipping(game).movesLeft > 0 ? undefined : refuse('RCC-13', 'The Ornithopter is played before the move.'),
    form(form) {
      form.confirm('Play Ornithopter');
      return form.one({ name: 'use', label: 'Move', items: USE_IDS, text: (use) => USES[use] });
    },
    resolve(game, faction, use) {
      playCard(game, faction, card, 'RCC-13', ' to move {text}', { text: USES[use], use });
      ornithopterCard(game).flight = { faction, use, first: null };
    },
  }),

  hasOrnithopters.add((game, has, faction) => {
    const { flight } = ornithopterCard(game);
    return has || (flight?.faction === faction && flight.use === 'far');
  }),
  freeToMove.add((game, count, stack) => {
    const { flight } = ornithopterCard(game);
    return flight?.first && flight.faction === stack.faction
      ? Math.min(count, unmoved(game, stack, flight.first))
      : count;
  }),
  moveBegins.add((game, { faction, group, to }) => {
    const slice = ornithopterCard(game);
    const { flight } = slice;
    if (flight?.use === 'two' && !flight.first && countOf(forcesOnBoard(game, faction)) > countOf(group)) {
      flight.first = structuredClone({ place: to, came: group, found: forcesAt(game, to, faction) });
      shipping(game).movesLeft += 1;
    } else slice.flight = null;
  }),
  turnEnds.add((game) => {
    ornithopterCard(game).flight = null;
  }),

  publicNotes.add((game) => {
    const { flight } = ornithopterCard(game);
    if (!flight) return undefined;
    const text = flight.first ? 'a second group, with no force of the first' : USES[flight.use];
    return [note('faction', card, 'RCC-13', '{faction} may move {text}.', { faction: flight.faction, text })];
  }),
  invariants.add((game) => {
    const { flight } = ornithopterCard(game);
    return flight && flight.faction !== shipping(game).current ? ['An Ornithopter has outlasted its turn.'] : [];
  }),
];
