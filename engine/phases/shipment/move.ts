import type { FactionId } from '../../../shared/factions.ts';
import { troopsOf } from '../../../shared/forces.ts';
import type { Facts } from '../../../shared/log.ts';
import { nameOf, placeName, troopsName } from '../../../shared/names.ts';
import { arrive } from '../../core/arrivals.ts';
import { hasCards } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { Query, refuse, Survey, Trigger } from '../../kernel/hooks.ts';
import { clearMarks } from '../../kernel/marks.ts';
import { isCancelled, type PowerUse, powerAnnounced, powerOf } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { defineMoment, windowFor } from '../../kernel/windows.ts';
import { moveFields } from './move-form.ts';
import { canMove, isPossible, type Move, partiesOf } from './movers.ts';
import { shipping } from './state.ts';

/** The powers that a move needs. If one is cancelled the move is chosen afresh. */
export const movePowers = new Survey<PowerUse, Move>();
/** Whether a faction that cannot move might yet play something in its turn, and so is asked. Public facts only. */
export const mayClearWay = new Query<boolean, FactionId>();
/** Whether a faction might play something after its move, though it has no treachery card. Public facts only. */
export const mayActAfterMove = new Query<boolean, FactionId>();

/** Fires when a move of a faction's turn is certain, before its forces leave. */
export const moveBegins = new Trigger<Move>();

function byWayOf(via: readonly string[]): string {
  return via.length > 0 ? `, by way of ${[...new Set(via)].map(nameOf).join(' and ')}` : '';
}

export const moveDeclared = defineMoment<{ move: Move }>('move', {
  title: (_game, { move: { faction, group, to, routes = [] } }) =>
    `${nameOf(faction)} is about to move ${troopsName(troopsOf(group))} to ${placeName(to)}${byWayOf(routes.flatMap(({ via }) => via))}`,
  actor: (_game, { move }) => move.faction,
});

const makeMove = defineStep<{ move: Move; reliesOn: PowerUse[]; stay: boolean }>('move.make', (game, data) => {
  if (data.reliesOn.some((use) => isCancelled(game, use)) || !isPossible(game, data.move)) {
    game.next(askMove);
    return;
  }
  const { faction, group, to, distance, ornithopters } = data.move;
  const rule = data.reliesOn[0]
    ? powerOf(data.reliesOn[0]).spec.rule
    : ornithopters && distance > 1
      ? 'MOV-3'
      : 'MOV-1';
  for (const { from, party } of partiesOf(game, group)) {
    const facts: Facts = { faction, forces: troopsOf(party), from: from.id, place: to };
    game.log(rule, '{faction} moves {forces} from {from} to {place}.', facts);
  }
  const slice = shipping(game);
  slice.movesLeft -= 1;
  moveBegins.fire(game, data.move);
  arrive(game, { faction, space: to, way: 'move', offPlanet: false, group });
  if (slice.movesLeft > 0 || data.stay) game.next(beginMove);
});

const move = defineDecision<{ move: Move; stay: boolean } | null>('shipment.move', {
  rule: 'MOV-1',
  title: 'Move forces',
  form(form, game, faction) {
    const { movesLeft } = shipping(game);
    if (form.passes(movesLeft > 0 ? 'No move' : 'End turn')) return null;
    if (movesLeft === 0) return form.onlyPass(refuse('SHP-1', 'You have no move left.'));
    if (!canMove(game, faction)) return form.onlyPass(refuse('MOV-4', 'Your forces have nowhere to go.'));
    form.confirm('Move');
    const chosen = moveFields(form, game, faction);
    if (!chosen) return undefined;
    // Open to anyone with cards, so that asking shows nothing (SEC-5).
    const mayStay = movesLeft === 1 && (hasCards(game, faction) || mayActAfterMove.ask(game, false, faction));
    return { move: chosen, stay: mayStay && form.flag('stay', 'Keep my turn open afterwards, to play a card') };
  },
  resolve(game, faction, choice) {
    if (!choice) {
      if (shipping(game).movesLeft > 0) game.log('SHP-1', '{faction} does not move.', { faction }, 'pass');
      return;
    }
    const { move, stay } = choice;
    const reliesOn = movePowers.gather(game, move);
    const powers = reliesOn.map((use) => powerAnnounced(use));
    game.next(windowFor(moveDeclared({ move }), ...powers), makeMove({ move, stay, reliesOn }));
  },
});

const askMove: Step = plainStep('move.ask', (game) => {
  const { current } = shipping(game);
  if (current && (canMove(game, current) || mayClearWay.ask(game, false, current))) game.next(move.ask(current));
});

export const beginMove: Step = plainStep('move.begin', (game) => {
  clearMarks(game, 'action');
  game.next(askMove);
});

/** The decision, for rules that apply while it is open. */
export const MOVE: { kind: string } = move;
