import { LAST_TURN, PHASE_NAMES, type Phase, TURN_PHASES } from '../../shared/phases.ts';
import type { Game } from '../kernel/game.ts';
import { invariants, type Plugin, refuse, Trigger } from '../kernel/hooks.ts';
import { clearMarks } from '../kernel/marks.ts';
import { offerGuard } from '../kernel/offers.ts';
import type { Step } from '../kernel/state.ts';
import { defineStep, plainStep, unmatched } from '../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../kernel/windows.ts';
import { battlePhase } from './battle/phase.ts';
import { battles } from './battle/state.ts';
import { biddingPhase } from './bidding/phase.ts';
import { charityPhase } from './charity.ts';
import { collectionPhase } from './collection.ts';
import { mentatPhase } from './mentat.ts';
import { revivalPhase } from './revival/phase.ts';
import { openTheBox, setupSteps } from './setup.ts';
import { shipmentPhase } from './shipment/phase.ts';
import { spiceBlowPhase } from './spice-blow.ts';
import { stormPhase } from './storm.ts';

export type TurnPhase = (typeof TURN_PHASES)[number];

const BODIES: Readonly<Record<TurnPhase, Step>> = {
  storm: stormPhase,
  'spice-blow': spiceBlowPhase,
  charity: charityPhase,
  bidding: biddingPhase,
  revival: revivalPhase,
  shipment: shipmentPhase,
  battle: battlePhase,
  collection: collectionPhase,
  mentat: mentatPhase,
};

export const phaseStarts = defineMoment('phase', {
  title: (game) => `${PHASE_NAMES[game.state.phase]} is about to begin`,
});
export const phaseEnds = new Trigger<Phase>();

const endPhase = plainStep('phase.end', (game) => phaseEnds.fire(game, game.state.phase));

const beginPhase = defineStep<{ phase: TurnPhase }>('phase.begin', (game, { phase }) => {
  game.state.phase = phase;
  clearMarks(game, 'phase');
  clearMarks(game, 'action');
  // Kept well into the next turn, since play may not pause between a turn's last battle and its end.
  if (phase === 'shipment') battles(game).last = null;
  game.next(windowFor(phaseStarts()), BODIES[phase], endPhase);
});

const beginTurn: Step = plainStep('turn.begin', (game) => {
  game.state.turn += 1;
  clearMarks(game, 'turn');

  game.next(...turnFrom('storm'));
});

/** The rest of a turn from the start of a phase, and the turns after it. */
export function turnFrom(first: TurnPhase): Step[] {
  return [...TURN_PHASES.slice(TURN_PHASES.indexOf(first)).map((phase) => beginPhase({ phase })), beginTurn];
}

export function startGame(game: Game): void {
  openTheBox(game);
  game.next(...setupSteps(game), beginTurn);
}

export const turnRules: Plugin = [
  topics.add({ topic: 'phase', title: 'A phase is about to begin', faction: null }),
  offerGuard.add((game) =>
    game.state.phase === 'setup' ? refuse('SET-9', 'No card is played and no deal is made during setup.') : undefined,
  ),
  invariants.add((game) => {
    const { turn, result } = game.state;
    if (!Number.isInteger(turn) || turn < 0 || turn > LAST_TURN) return [`There is no turn ${turn}.`];
    return unmatched(game, result === null, beginTurn);
  }),
];
