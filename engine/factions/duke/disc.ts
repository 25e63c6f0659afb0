import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { LEADERS, type LeaderId } from '../../../shared/leaders.ts';
import type { Note } from '../../../shared/view.ts';
import { extraLeaders, isOnLoan, leaderCaptured, leaderDied, leaderFreed, leaderState } from '../../core/leaders.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { knownPieces } from '../../kernel/secrets.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { battleEnds } from '../../phases/battle/phase.ts';
import { isSoleCaller, sidesOf } from '../../phases/battle/state.ts';
import { phaseEnds } from '../../phases/turn.ts';

export const DUKE = 'duke-vidal';
export const DUKE_FACTION: FactionId = LEADERS[DUKE].faction;

/** The terms on which he is held. */
interface Loan {
  rule: string;
  endsWithTurn: boolean;
  /** Without this, one battle ends it. */
  outlastsBattles?: boolean;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    /** No loan runs while he is set aside, dead or a ghola. */
    duke: { loan: Loan | null };
  }
}

const service = defineSlice('duke', () => ({ loan: null }), { loan: 'public' });

/** May override every claim of Ecaz and Moritani. */
export const dukeClaimGuard = new Guard();

export function isDukeCaptive(game: Game): boolean {
  const { alive, holder, owner } = leaderState(game, DUKE);
  return alive && holder !== null && holder !== owner;
}

/** Why he cannot change hands, wherever the claim comes from. */
export function dukeUnavailable(game: Game): Refusal | undefined {
  const { alive, holder } = leaderState(game, DUKE);
  if (!alive) return refuse('DUK-2', 'The Duke is dead.');
  if (isDukeCaptive(game)) return refuse('DUK-2', 'The Duke is a captive.');
  return holder && !service(game).loan ? refuse('DUK-2', 'The Duke is a ghola.') : undefined;
}

/** Why the Ecaz Ambassador cannot hand him out (DUK-2). */
export function dukeRefusal(game: Game): Refusal | undefined {
  return dukeUnavailable(game) ?? dukeClaimGuard.check(game);
}

function heldNote(faction: FactionId, { rule, endsWithTurn, outlastsBattles }: Loan): Note {
  const template = `{faction} holds {leader}${outlastsBattles ? '' : ' for one battle'}${endsWithTurn ? ' this turn' : ''}.`;
  return note('table', 'duke', rule, template, { faction, leader: DUKE });
}

export function giveDuke(game: Game, faction: FactionId, loan: Loan): void {
  Object.assign(leaderState(game, DUKE), { owner: faction, holder: faction });
  service(game).loan = { ...loan };
  const { rule, template, facts } = heldNote(faction, loan);
  game.log(rule, template, facts);
}

export function setDukeAside(game: Game, rule: string): void {
  Object.assign(leaderState(game, DUKE), { owner: DUKE_FACTION, holder: null });
  service(game).loan = null;
  game.log(rule, '{leader} is set aside.', { leader: DUKE });
}

/** A handler for an event that befalls a leader, which acts only for the Duke. */
export function forDuke(act: (game: Game) => void): (game: Game, leader: LeaderId) => void {
  return (game, leader) => {
    if (leader === DUKE) act(game);
  };
}

/** A captor's hold outlasts the loan (DUK-7). */
export function runningLoan(game: Game): Loan | null {
  return isDukeCaptive(game) ? null : service(game).loan;
}

function endLoan(game: Game, { rule }: Loan): void {
  setDukeAside(game, rule === 'DUK-4' ? 'DUK-7' : rule);
}

function whereabouts(game: Game): Note {
  const { alive, holder: faction } = leaderState(game, DUKE);
  const loan = runningLoan(game);
  const leader = DUKE;
  if (!alive) return note('table', 'duke', 'DUK-9', '{leader} is in the Tanks.', { leader });
  if (!faction) return note('table', 'duke', 'DUK-1', '{leader} is set aside.', { leader });
  if (loan) return heldNote(faction, loan);
  return isDukeCaptive(game)
    ? note('table', 'duke', 'DUK-8', '{leader} is a captive of {faction}.', { faction, leader })
    : note('table', 'duke', 'DUK-9', '{leader} is a ghola of {faction}.', { faction, leader });
}

/** DUK-1 to DUK-3, DUK-7 and DUK-8. Who may claim him depends on where he is, so that is always public. */
export const dukeDisc: Plugin = [
  service.handler,
  extraLeaders.add({ id: DUKE, holder: null }),
  isOnLoan.add((game, lent, leader) => lent || (leader === DUKE && service(game).loan !== null)),
  battleEnds.add((game) => {
    const loan = runningLoan(game);
    if (!loan || loan.outlastsBattles) return;
    if (sidesOf(game).some((side) => side.plan?.leader === DUKE && !isSoleCaller(game, side))) endLoan(game, loan);
  }),
  phaseEnds.add((game, phase) => {
    const loan = runningLoan(game);
    if (phase === 'mentat' && loan?.endsWithTurn) endLoan(game, loan);
  }),
  leaderDied.add(
    forDuke((game) => {
      leaderState(game, DUKE).owner = DUKE_FACTION;
      service(game).loan = null;
    }),
  ),
  leaderCaptured.add(
    forDuke((game) => {
      leaderState(game, DUKE).veil = null;
      game.reveal(null, 'DUK-8', 'All see that the captive is {leader}.', { leader: DUKE });
    }),
  ),
  leaderFreed.add(forDuke((game) => setDukeAside(game, 'DUK-8'))),
  knownPieces.add((game) => {
    const { holder } = leaderState(game, DUKE);
    return holder ? [{ faction: holder, piece: DUKE }] : undefined;
  }),
  publicNotes.add((game) => [whereabouts(game)]),
  invariants.add((game) => {
    const { alive, holder, veil } = leaderState(game, DUKE);
    return veil || (service(game).loan && !(alive && holder)) ? ['The Duke is held on impossible terms.'] : [];
  }),
];
