import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { allTraitorCards } from '../../core/conservation.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, refuse, Survey, Trigger } from '../../kernel/hooks.ts';
import { type PowerUse, powerOf, usePower } from '../../kernel/powers.ts';
import type { TraitorId } from '../../kernel/state.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { opponentOf, planOf, type Side, sideFor, sidesOf } from './state.ts';

interface Caller {
  faction: FactionId;
  /** The side that a call would win for. */
  side: FactionId;
  /** The power that lets it call for another. */
  power?: PowerUse;
}

export const callsTraitors = new Query<boolean, FactionId>();
export const otherCallers = new Survey<Caller>();
/** Whether a faction that can call traitors may do so in this battle. */
export const mayCall = new Query<boolean, Caller>();
/** Fires for each call. Steps that it queues run after any chance to cancel the call. */
export const traitorShown = new Trigger<{ faction: FactionId; side: FactionId; leader: TraitorId }>();
/** Whether this side's leader cannot be called traitor. */
export const isLoyal = new Query<boolean, Side>();

export function hasTraitorCard(game: Game, leader: TraitorId | null): leader is TraitorId {
  return leader !== null && allTraitorCards(game).includes(leader);
}

function suspectFacing(game: Game, side: FactionId): TraitorId | null {
  const opponent = opponentOf(game, { faction: side });
  const { leader } = planOf(opponent);
  return hasTraitorCard(game, leader) && !isLoyal.ask(game, false, opponent) ? leader : null;
}

export function callersOf(game: Game): Caller[] {
  const own = sidesOf(game)
    .filter(({ faction }) => callsTraitors.ask(game, true, faction))
    .map(({ faction }) => ({ faction, side: faction }));
  return [...own, ...otherCallers.gather(game)].filter(
    (caller) => suspectFacing(game, caller.side) && mayCall.ask(game, true, caller),
  );
}

const succeed = defineStep<{ side: FactionId }>('battle.traitor-stands', (game, { side }) => {
  sideFor(game, side).callsTraitor = true;
});

// Everyone who might hold the card is asked, and nobody sees who has answered (BAT-11, SEC-5).
const call = defineDecision<{ caller: Caller; leader: TraitorId } | null>('battle.traitor', {
  rule: 'BAT-10',
  manner: 'hidden',
  title: 'Call a traitor',
  form(form, game, seat) {
    if (form.passes('No traitor')) return null;
    const caller = callersOf(game).find(({ faction }) => faction === seat);
    const leader = caller && suspectFacing(game, caller.side);
    if (!caller || !leader || !game.faction(seat).traitors.includes(leader)) {
      return form.onlyPass(refuse('BAT-10', 'The opposing leader is not your traitor.'));
    }
    form.confirm(`Reveal ${nameOf(leader)} as a traitor`);
    return { caller, leader };
  },
  resolve(game, faction, choice) {
    if (!choice) return;
    const { leader, caller } = choice;
    const { shownTraitors } = game.faction(faction);
    if (!shownTraitors.includes(leader)) shownTraitors.push(leader);
    const rule = caller.power ? powerOf(caller.power).spec.rule : 'BAT-10';
    game.reveal(null, rule, '{faction} reveals {leader} as a traitor!', { faction, leader }, 'major');
    if (caller.power) usePower(game, caller.power, succeed({ side: caller.side }));
    else sideFor(game, caller.side).callsTraitor = true;
    traitorShown.fire(game, { faction, side: caller.side, leader });
  },
});

export const TRAITOR_CALL: { kind: string } = call;

export const askTraitors = plainStep('battle.traitors', (game) =>
  game.next(call.ask(callersOf(game).map(({ faction }) => faction))),
);
