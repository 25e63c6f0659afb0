/** What an action leaves behind in people's minds, which decides whether it can be taken back. */
import type { FactionId } from '../shared/factions.ts';
import type { Action, Refusal } from '../shared/forms.ts';
import { type LogEntry, mayRead } from '../shared/log.ts';
import { gameOf } from './games.ts';
import { applyAction } from './kernel/actions.ts';
import { currentPause, decisionNames } from './kernel/decisions.ts';
import type { Game } from './kernel/game.ts';
import { mapTokens, moduleCards } from './kernel/notes.ts';
import { findOffer } from './kernel/offers.ts';
import type { GameState } from './kernel/state.ts';

export interface Trace {
  seat: FactionId;
  /** Of the decision or the offer. */
  title: string;
  log: LogEntry[];
  /** The table saw nothing of it but, at most, that the seat has answered. */
  quiet: boolean;
  /** It ended a pause in which several seats chose unseen, and so showed what they chose. */
  unsealed: boolean;
  /** The public entries that told a secret. */
  shown: LogEntry[];
  /** The private ones that did, less the dealings between seats, of which the table must not hear. */
  looks: LogEntry[];
  /** The seat parted with a hidden card or token, which needs no rule to disclose it. This is the seat's own secret. */
  played: boolean;
  /** Whether anyone has learnt a secret by it. */
  revealing: boolean;
}

/** Pledges and proposals that lapse between other seats. To count them would tell the actor that there were any. */
const PRIVATE_ARRANGEMENTS = ['ALL-5', 'DEA-1'];

function facesHeld(game: Game, seat: FactionId): string[] {
  const { hand, traitors } = game.faction(seat);
  const pieces = [...moduleCards.gather(game, seat), ...mapTokens.gather(game, seat)];
  const faces = pieces.filter(({ face }) => face !== null).map(({ kind, face }) => `${kind} ${face}`);
  return [...hand, ...traitors, ...faces];
}

function hasPartedWithAny(before: readonly string[], after: readonly string[]): boolean {
  if (before.length === after.length && before.every((face, index) => face === after[index])) return false;
  const count = (faces: readonly string[], face: string): number => faces.filter((each) => each === face).length;
  return before.some((face) => count(after, face) < count(before, face));
}

function tellsInPrivate(entry: LogEntry, actor: FactionId): boolean {
  if (entry.audience === null) return false;
  if (mayRead(entry, actor)) return entry.reveals === true || entry.audience.some((reader) => reader !== actor);
  return entry.reveals === true && !PRIVATE_ARRANGEMENTS.includes(entry.rule);
}

/** Does what `apply` does, and says what came of it. */
export function applyTraced(state: GameState, action: Action): Trace | Refusal {
  const game = gameOf(state);
  const { seat, decision } = action;
  const [pause, serial] = [currentPause(game), state.serial];
  const question = pause?.open[seat] === decision ? decisionNames.get(pause.decision.kind) : undefined;
  const title = (pause && question?.title(game, pause.decision)) ?? findOffer(game, decision)?.title ?? '';
  const held = game.isSeated(seat) ? facesHeld(game, seat) : [];
  const refusal = applyAction(game, action);
  if (refusal) return refusal;

  const log = game.takeEntries();
  const told = log.filter(({ audience }) => audience === null);
  const unseen = question !== undefined && (question.manner !== 'open' || question.seals === true);
  const standing = currentPause(game) === pause && state.serial === serial;
  const quiet = told.length === 0 && standing && (unseen || question === undefined);
  const unsealed = unseen && pause !== undefined && pause.asked.length > 1 && !state.pauses.includes(pause);
  const played = !quiet && hasPartedWithAny(held, facesHeld(game, seat));
  const shown = told.filter(({ reveals, facts }) => reveals || facts.card || facts.cards?.length);
  const revealing = unsealed || played || shown.length > 0 || log.some((entry) => tellsInPrivate(entry, seat));
  const looks = log.filter(
    ({ reveals, audience, rule }) =>
      reveals && audience && !PRIVATE_ARRANGEMENTS.includes(rule) && (!quiet || audience.length === 1),
  );
  return { seat, title, log, quiet, unsealed, shown, looks, played, revealing };
}
