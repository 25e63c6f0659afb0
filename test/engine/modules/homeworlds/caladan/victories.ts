import { createBot } from '../../../../../engine/bots/index.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { layAmbassadors } from '../../../factions/ecaz/ambassadors/embassy.ts';
import { repeatUntil } from '../../../play-on.ts';
import { from, newGame, type Position, plan, scenario, type Table } from '../../../scenario.ts';

export const A = 'atreides';
export const CARTHAG = 'carthag:11';
export const OFFER = 'caladan.reinforce';

export interface Field extends Partial<Position> {
  place?: string;
  army?: number;
  /** The population of Caladan. Atreides' other forces are in the Tanks. */
  home?: number;
}

/** Atreides meet 2 of the Emperor's forces. */
export function field({ place = CARTHAG, army = 5, home = 8, forces, ...more }: Field = {}): Position {
  return {
    modules: ['homeworlds'],
    factions: [A, 'emperor'],
    phase: 'battle',
    forces: { atreides: { [place]: army, tanks: 20 - army - home }, emperor: { [place]: 2 }, ...forces },
    ...more,
  };
}

/** The first seat that is asked passes, or else confirms, or else answers at random. */
export function answerQuietly(game: Table): Table {
  const [seat] = game.waitingOn;
  const { pass, complete } = game.quote(seat);
  if (pass && !pass.disabled) return game.pass(seat);
  if (complete) return game.answer(seat);
  const { decision, answer } = createBot('random', `caladan ${game.log.length}`).act(seatAccess(game.state, seat));
  return game.play(seat, decision, answer);
}

/** Answers quietly up to a decision of one of these kinds. */
export function playTo(game: Table, ...kinds: string[]): Table {
  return repeatUntil(game, kinds, answerQuietly);
}

/** Both seal their plans, which unless changed win for Atreides. Traitors are yet to be called. */
export function seal(game: Table, own: Answer = {}, theirs: Answer = {}): Table {
  playTo(game, 'battle.plan').answer(A, plan('lady-jessica', 3, own));
  return game.answer(game.waitingOn[0], plan('bashar', 0, theirs));
}

export function fight(game: Table, own: Answer = {}, theirs: Answer = {}): Table {
  return playTo(seal(game, own, theirs), 'battle.traitor').pass();
}

export function won(more: Field = {}, own: Answer = {}, theirs: Answer = {}): Table {
  return fight(scenario(field(more)), own, theirs);
}

/** The Emperor's Ambassador waits in Carthag, and the Tleilaxu have the winning leader as a Face Dancer. */
export const WATCHED: Field = {
  factions: [A, 'emperor', 'ecaz', 'tleilaxu'],
  traitors: { tleilaxu: ['lady-jessica', 'caid', 'burseg'] },
  arrange: (game) => layAmbassadors(game, { placed: { carthag: 'emperor' }, supply: ['fremen'] }),
};

/** From a real setup, the Emperor lands 1 force in Arrakeen, and Atreides beat it with 3 of their 10. */
export function firstVictory(): Table {
  const game = newGame({ factions: [A, 'emperor', 'tleilaxu'], modules: ['homeworlds'], seed: 'caladan' });
  while (playTo(game, 'shipment.ship').waitingOn[0] !== 'emperor') game.pass();
  return fight(game.answer('emperor', { to: 'arrakeen:10', forces: from('kaitain', 1) }));
}
