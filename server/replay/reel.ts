/** Turns a game's steps into the frames that one viewer may have. */
import { type GameState, publicView, seatView } from '../../engine/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { type LogEntry, mayRead } from '../../shared/log.ts';
import { type Frame, isChange, movesTable, type Reel, type Scene } from '../../shared/replay.ts';
import type { Step } from './steps.ts';

/** A seat, a spectator, or `all` once the game is over. */
export type Viewer = FactionId | null | 'all';

function sceneOf(state: GameState, viewer: Viewer): Scene {
  const seen = state.factions.filter(({ id }) => viewer === 'all' || id === viewer);
  // When its question went would tell a seat how its answer was ordered among the others' secret ones.
  return {
    view: publicView(state),
    seats: seen.map(({ id }) => ({ ...seatView(state, id), decisions: [], offers: [] })),
  };
}

function linesFor(log: readonly LogEntry[], viewer: Viewer): LogEntry[] {
  return log
    .filter((entry) => viewer === 'all' || mayRead(entry, viewer))
    .map(({ rule, template, facts, turn, phase, audience, weight }) => ({
      rule,
      template,
      facts: structuredClone(facts),
      turn,
      phase,
      audience: audience?.filter((reader) => viewer === 'all' || reader === viewer) ?? null,
      ...(weight && { weight }),
    }));
}

function changes<Item extends object>(before: Item | undefined, after: Item): Partial<Item> {
  const changed: Partial<Item> = {};
  for (const field in after) {
    if (JSON.stringify(before?.[field]) !== JSON.stringify(after[field])) changed[field] = after[field];
  }
  return changed;
}

function listChanges<Item extends object>(before: readonly Item[], after: readonly Item[]): Partial<Item>[] {
  const all = after.map((item, place) => changes(before[place], item));
  return all.slice(0, all.findLastIndex(isChange) + 1);
}

function frameBetween(before: Scene, { view: { factions, ...view }, seats }: Scene, log: LogEntry[]): Frame {
  return {
    view: changes<typeof view>(before.view, view),
    factions: listChanges(before.view.factions, factions),
    seats: listChanges(before.seats, seats),
    log,
  };
}

/** A step that brings the viewer no news gets no frame, so the frames follow from what the viewer saw and nothing else. */
export async function reelOf(steps: AsyncIterable<Step>, viewer: Viewer): Promise<Reel> {
  const frames: Frame[] = [];
  let start: Scene | undefined;
  let shown: Scene | undefined;
  let lines: LogEntry[] = [];
  /** The latest step, if all that it changed is whom the table waits for. */
  let lull: Frame | undefined;
  /** Whether a step has gone by without a look at it. */
  let behind = false;
  for await (const { moment, state, log, fleeting, idle } of steps) {
    lines.push(...linesFor(log, viewer));
    if (idle && !behind) continue;
    behind = Boolean(fleeting) && viewer !== 'all';
    if (behind) continue;
    const scene = sceneOf(state, viewer);
    const frame = { ...(viewer === 'all' && { moment }), ...frameBetween(shown ?? scene, scene, lines) };
    const isNews = !shown || lines.length > 0 || movesTable(frame) || frame.seats.length > 0;
    lull = !isNews && isChange(frame.view) ? frame : undefined;
    if (!isNews) continue;
    frames.push(frame);
    start ??= scene;
    shown = scene;
    lines = [];
  }
  if (!start) throw new Error('The log holds no game.');
  return { start, frames: lull ? [...frames, lull] : frames };
}
