import type { FactionId } from '../../../shared/factions.ts';
import { shareOf } from '../../core/payments.ts';
import { committedSpice, halve } from '../../core/spice.ts';
import { type End, orderedSteps } from '../../core/turn-order.ts';
import { abandon, currentPause } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, Trigger } from '../../kernel/hooks.ts';
import { clearMarks, Mark } from '../../kernel/marks.ts';
import type { Step } from '../../kernel/state.ts';
import { Point, pending, plainStep, unmatched } from '../../kernel/steps.ts';
import { topics } from '../../kernel/windows.ts';
import { beginMove } from './move.ts';
import { claimPlace, setQueue } from './queue.ts';
import { askShipment, land } from './ship.ts';
import { billOf, liveShipment, shipping } from './state.ts';

export const beforeShipments = new Point('shipment.before');
/** Before each faction's turn, while the queue can still be reordered. */
export const betweenTurns = new Point('shipment.between-turns');

export const turnEnds = new Trigger<FactionId>();
/** Fires when a faction's turn gains a second shipment. */
export const shipsAgain = new Trigger<FactionId>();

/** The serial of the pause that opens the current turn. */
const firstQuestion = new Mark('turn-opens-with', 'phase');

const endTurn = plainStep('shipment.end-turn', (game) => {
  const slice = shipping(game);
  if (slice.current) turnEnds.fire(game, slice.current);
  slice.current = null;
  slice.movesLeft = 0;
  if (slice.queue.length > 0) game.next(betweenTurns.step, beginTurn);
});

const beginTurn: Step = plainStep('shipment.begin-turn', (game) => {
  const slice = shipping(game);
  const faction = slice.queue.shift();
  if (!faction) return;
  clearMarks(game, 'action');
  slice.current = faction;
  slice.movesLeft = 1;
  firstQuestion.clear(game);
  firstQuestion.add(game, undefined, game.state.serial + 1);
  game.next(askShipment, beginMove, endTurn);
});

/** Withdraws the open move, and ends the turn with another shipment and then `last`. */
export function shipAgain(game: Game, faction: FactionId, last: Step): void {
  abandon(game, endTurn);
  clearMarks(game, 'action');
  shipsAgain.fire(game, faction);
  game.next(askShipment, last, endTurn);
}

export const shipmentPhase = plainStep('shipment.phase', (game) => {
  setQueue(game, game.order);
  game.next(beforeShipments.step, betweenTurns.step, beginTurn);
});

/** Whether the table waits on the first question of a turn, and no card has added a move to it. */
function isTurnUntouched(game: Game): boolean {
  const { current, movesLeft } = shipping(game);
  return current !== null && movesLeft === 1 && currentPause(game)?.serial === firstQuestion.count(game);
}

function yetToAct(game: Game): readonly FactionId[] {
  if (pending(game, shipmentPhase) > 0) return game.order;
  const { current, queue } = shipping(game);
  return current && isTurnUntouched(game) ? [current, ...queue] : queue;
}

/** A turn that has only just opened is taken back, if it is no longer the next one. */
function changePlace(game: Game, faction: FactionId, end: End): void {
  const slice = shipping(game);
  const { current } = slice;
  if (current && (end === 'first' || faction === current)) {
    abandon(game, endTurn);
    Object.assign(slice, { queue: [current, ...slice.queue], current: null, movesLeft: 0 });
    game.next(betweenTurns.step, beginTurn);
  }
  claimPlace(game, faction, end);
}

export const shipmentPhaseRules: Plugin = [
  shipping.handler,
  orderedSteps.add((game) => {
    const waiting = game.state.phase === 'shipment' ? yetToAct(game) : [];
    if (waiting.length < 2) return undefined;
    return [
      {
        id: 'shipment',
        name: 'Shipment and Movement',
        allows: (faction, end) =>
          end === 'last'
            ? waiting.includes(faction)
            : waiting.length === game.order.length && faction !== shipping(game).current,
        move: (faction, end) => changePlace(game, faction, end),
      },
    ];
  }),
  topics.add({ topic: 'shipment', title: 'A shipment is declared', faction: null }),
  committedSpice.add((game, amount, { faction, purpose }) => {
    const shipment = liveShipment(game);
    if (!shipment || purpose === 'shipment') return amount;
    const bill = billOf(game, shipment);
    const due = shipment.backing ? Math.min(bill.amount, halve(shipment.fullPrice)) : bill.amount;
    return amount + shareOf(game, { ...bill, amount: due }, faction);
  }),
  invariants.add((game) => {
    const { current, declared } = shipping(game);
    return [...unmatched(game, current !== null, endTurn), ...unmatched(game, declared !== null, land)];
  }),
];
