import type { FactionId } from '../../../shared/factions.ts';
import { shareOf } from '../../core/payments.ts';
import { committedSpice, halve } from '../../core/spice.ts';
import { invariants, type Plugin, Trigger } from '../../kernel/hooks.ts';
import { clearMarks } from '../../kernel/marks.ts';
import type { Step } from '../../kernel/state.ts';
import { Point, plainStep, unmatched } from '../../kernel/steps.ts';
import { topics } from '../../kernel/windows.ts';
import { beginMove } from './move.ts';

import { askShipment, land } from './ship.ts';
import { billOf, liveShipment, shipping } from './state.ts';

export const beforeShipments = new Point('shipment.before');
/** Before each faction's turn, while the queue can still be reordered. */
export const betweenTurns = new Point('shipment.between-turns');

export const turnEnds = new Trigger<FactionId>();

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

  game.next(askShipment, beginMove, endTurn);
});

export const shipmentPhase = plainStep('shipment.phase', (game) => {
  shipping(game).queue = [...game.order];
  game.next(beforeShipments.step, betweenTurns.step, beginTurn);
});

export const shipmentPhaseRules: Plugin = [
  shipping.handler,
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
