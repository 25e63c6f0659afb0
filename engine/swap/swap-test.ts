import type { FactionId } from '../../shared/factions.ts';
import { type Action, type Answer, answerOf, PASS } from '../../shared/forms.ts';
import { type LogEntry, mayRead, say } from '../../shared/log.ts';
import { isSecret } from '../../shared/view.ts';
import type { Bot } from '../bots/bot.ts';
import { completeAtRandom } from '../bots/random.ts';
import { apply, quote, type Recall, seatAccess, view, waitingSeats, whatIf } from '../index.ts';
import { Chance } from '../kernel/chance.ts';
import { currentPause, decisionNames } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { declarationOf, eachField, secretsIn } from './declarations.ts';
import { copyOf, redeal } from './redeal.ts';
import { sample } from './sample.ts';

type Viewer = FactionId | null;

/** For one kind of secret: in how many tests it held something, and in how many a redeal really changed it. */
export interface SwapCount {
  held: number;
  swapped: number;
}
export type SwapCounts = Record<string, SwapCount>;

/** The bot in the seat that acts next. */
export interface Player {
  /** Each call gives a new bot with the same seed. */
  newBot(): Bot;
  recall: Recall | null;
}

class Leak extends Error {
  constructor(viewer: Viewer, what: string) {
    super(`A secret leaks to ${viewer ?? 'spectators'}: ${what}`);
  }
}

function expectSame(viewer: Viewer, what: string, real: unknown, swapped: unknown): void {
  const [a = '', b = ''] = [JSON.stringify(real), JSON.stringify(swapped)];
  if (a === b) return;
  const at = [...a].findIndex((char, index) => char !== b[index]);
  const around = (text: string): string => text.slice(Math.max(0, at - 80), at + 60);
  throw new Leak(viewer, `${what} has …${around(a)}… in one world and …${around(b)}… in the other.`);
}

function compareQuotes(real: Game, twin: Game, viewer: FactionId, chance: Chance): void {
  const { decisions = [], offers = [] } = view(real.state, viewer).seat ?? {};
  for (const { id, kind } of [...decisions, ...offers]) {
    completeAtRandom((partial: Answer) => {
      const quoted = quote(real.state, viewer, id, partial);
      expectSame(viewer, `the quote for "${kind}"`, quoted, quote(twin.state, viewer, id, partial));
      if ('reason' in quoted) throw new Error(`An open form gave no quote: ${quoted.reason}`);
      if (quoted.forecast) {
        const plan = answerOf(quoted);
        expectSame(viewer, 'the what-if', whatIf(real.state, viewer, plan), whatIf(twin.state, viewer, plan));
      }
      return quoted;
    }, chance);
  }
}

function compareSamples(real: Game, twin: Game, viewer: FactionId, recall: Recall | null): void {
  const [a, b] = [real, twin].map((game) =>
    sample(game, viewer, recall, Chance.from(`${real.state.serial} ${viewer}`)),
  );
  expectSame(viewer, 'the imagined game', a, b);
}

function compareChoices(real: Game, twin: Game, viewer: FactionId, { newBot, recall }: Player): void {
  const [a, b] = [real, twin].map(({ state }) => {
    const seat = seatAccess(state, viewer, recall);
    const reply = seat.offers.includes('deal.answer') && newBot().reply?.(seat);
    return { reply, action: newBot().act(seat) };
  });
  expectSame(viewer, "the bot's choice", a, b);
}

/** Plays an action and lets the rest of a hidden pause pass, since who has answered differs between the worlds. */
function playOn(game: Game, action: Action): LogEntry[] | undefined {
  const pause = currentPause(game);
  const outcome = apply(game.state, action);
  if (!outcome.ok || !pause) return undefined;
  const { manner } = decisionNames.get(pause.decision.kind);
  const log = [...outcome.log];
  while (isSecret(manner) && currentPause(game) === pause) {
    const [seat] = waitingSeats(game.state);
    const passed = seat && apply(game.state, { seat, decision: pause.open[seat] ?? '', answer: PASS });
    if (!passed?.ok) return undefined;
    log.push(...passed.log);
  }
  return log;
}

/** Until an entry reveals something, both worlds must tell the same story and then show the same table. */
function compareNext(real: Game, twin: Game, viewer: Viewer, action: Action): void {
  const [a, b] = [real, twin].map((game) => playOn(game, action)?.filter((entry) => mayRead(entry, viewer)));
  if (!a || !b) return;
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [first, second] = [a[index], b[index]];
    if (JSON.stringify(first) === JSON.stringify(second)) continue;
    if (first?.reveals || second?.reveals) return;
    const words = [first, second].map((entry) => (entry ? `"${say(entry)}" (${entry.rule})` : 'nothing'));
    throw new Leak(viewer, `the log says ${words[0]} in one world and ${words[1]} in the other.`);
  }
  expectSame(viewer, 'the view after the next action', view(real.state, viewer), view(twin.state, viewer));
}

function holdsSomething(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsSomething) : Boolean(value);
}

/** The kinds of secret whose fields hold anything now. */
export function kindsHeld(game: Game): Set<string> {
  const kinds = new Set<string>();
  eachField(declarationOf(game), game.state, null, (entry, _path, value) => {
    if (entry !== 'public' && (entry.isHeld?.(game) ?? holdsSomething(value))) kinds.add(entry.kind);
  });
  return kinds;
}

function kindsSwapped(real: Game, twin: Game): Set<string> {
  const kinds = new Set<string>();
  eachField(declarationOf(real), real.state, twin.state, (entry, path, a, b) => {
    if (JSON.stringify(a) === JSON.stringify(b)) return;
    if (entry === 'public') throw new Error(`A redeal changed ${path}, which is declared public.`);
    kinds.add(entry.kind);
  });
  return kinds;
}

/**
 * For each seat and for spectators, deals again all that the viewer does not know, and throws if the viewer could
 * tell: by its view, its quotes, the games that it imagines, or what the next action logs and waits for. Given a
 * player, that bot must also choose alike in both.
 */
export function swapTest(real: Game, next: Action, chance: Chance, counts: SwapCounts, player?: Player): void {
  const swapped = new Set<string>();
  for (const viewer of [null, ...real.order]) {
    const twin = redeal(real, viewer, chance);
    if (!twin) continue;
    for (const kind of kindsSwapped(real, twin)) swapped.add(kind);
    expectSame(viewer, 'the view', view(real.state, viewer), view(twin.state, viewer));
    if (viewer) {
      const seated = viewer === next.seat ? player : undefined;
      compareQuotes(real, twin, viewer, chance);
      compareSamples(real, twin, viewer, seated?.recall ?? null);
      if (seated) compareChoices(real, twin, viewer, seated);
    }
    compareNext(copyOf(real), twin, viewer, next);
  }
  const held = kindsHeld(real);
  for (const kind of new Set(secretsIn(declarationOf(real)).map((secret) => secret.kind))) {
    counts[kind] ??= { held: 0, swapped: 0 };
    counts[kind].held += Number(held.has(kind));
    counts[kind].swapped += Number(swapped.has(kind));
  }
}

/** A secret can hold something that all may know, such as a revealed plan, so one test proves nothing. */
const FAIR_CHANCE = 25;

/** The kinds of secret that were there to swap and never were. */
export function neverSwapped(counts: SwapCounts): string[] {
  return Object.entries(counts).flatMap(([kind, { held, swapped }]) =>
    held >= FAIR_CHANCE && swapped === 0 ? [kind] : [],
  );
}
