import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { apply, seatAccess, waitingSeats } from '../../../../../engine/index.ts';
import type { SeatAccess } from '../../../../../engine/seat-access.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import { newGame, Table } from '../../../scenario.ts';
import { cardOf, F, G, H, PAYMENT, REVIVAL, WITH_CARD } from './tables.ts';

const MOST_GAMES = 150;

/** Bots play from the real setup, paying for every card in spice, until a seat has the play. */
function playUntil(hasPlay: (seat: SeatAccess) => boolean): [Table, FactionId] {
  for (let number = 0; number < MOST_GAMES; number++) {
    const seed = `emperor card ${number}`;
    const { state } = newGame({ factions: [F, G, H, 'atreides', 'bene-gesserit'], modules: ['nexus-cards'], seed });
    const bot = createBot('easy', seed);
    while (!state.result) {
      const seat = seatAccess(state, waitingSeats(state)[0]);
      if (hasPlay(seat)) return [new Table(state, [], true), seat.faction];
      const action = bot.act(seat);
      const keepsCard = action.answer.with === WITH_CARD.with;
      expect(apply(state, keepsCard ? { ...action, answer: {} } : action).ok).toBe(true);
    }
  }
  throw new Error('No game came to the play.');
}

test('NXE-2 NXE-9 a card drawn in a real game revives 3, through a save and reload before and after', () => {
  const [game, seat] = playUntil(({ offers }) => offers.includes(REVIVAL));
  const counts = () => [game.forces(seat, 'tanks'), game.forces(seat, 'reserves'), game.spice(seat)];
  const [dead, reserves, spice] = counts();
  game.play(seat, REVIVAL).refused(seat, {}, REVIVAL);
  expect([counts(), cardOf(game, seat)]).toEqual([[dead - 3, reserves + 3, spice], undefined]);
}, 60_000);

test('NXE-13 NXE-16 a card drawn in a real game pays for a purchase, through a save and reload at each pause', () => {
  const [game, seat] = playUntil(
    ({ decision, own }) => decision?.kind === PAYMENT && own.moduleCards.some(({ face }) => face === 'emperor'),
  );
  const [spice, card] = [game.spice(seat), game.state.slices.bidding?.auction?.card];
  game.answer(seat, WITH_CARD).passWindows();
  expect([game.spice(seat), cardOf(game, seat)]).toEqual([spice, undefined]);
  expect(game.hand(seat)).toContain(card);
}, 60_000);
