/** A replay as the page steps through it. */
import { type FactionId, isFactionId } from '../../shared/factions.ts';
import { mayRead } from '../../shared/log.ts';
import {
  type Frame,
  isChange,
  movesTable,
  type ReplayResponse,
  type Scene,
  sceneAfter,
  type Viewpoint,
} from '../../shared/replay.ts';
import type { LogLine } from '../../shared/table.ts';
import type { View } from '../../shared/view.ts';
import { headingOf } from '../journal/chapters.ts';
import { openView } from './open-view.ts';

/** A frame at which one viewpoint learns something. */
export interface Stop {
  /** Its place among all the frames. */
  frame: number;
  moment: number | undefined;
  scene: Scene;
  /** How many lines of the viewpoint's log there are by then. */
  lines: number;
}

export interface Cut {
  stops: Stop[];
  log: LogLine[];
}

function tells(frame: Frame, { seats }: Scene, viewpoint: Viewpoint): boolean {
  const seen = (place: number): boolean => viewpoint === 'all' || seats[place]?.faction === viewpoint;
  return movesTable(frame) || frame.seats.some((change, place) => seen(place) && isChange(change));
}

/** The frames and the log as one viewpoint has them. The first and the last frame are always stops. */
export function cutFor({ start, frames, result }: ReplayResponse, viewpoint: Viewpoint): Cut {
  const reader: FactionId | null = isFactionId(viewpoint) ? viewpoint : null;
  const cut: Cut = { stops: [], log: [] };
  let [scene, index, aside] = [start, 0, 0];
  frames.forEach((frame, place) => {
    const isLast = place === frames.length - 1;
    scene = sceneAfter(scene, frame);
    // An end by agreement is no move in the game, so no frame has it.
    if (isLast && result) scene = { ...scene, view: { ...scene.view, waiting: null, result } };
    const lines = frame.log.filter((entry) => viewpoint === 'all' || mayRead(entry, reader));
    for (const { audience, ...line } of lines) {
      cut.log.push(audience ? { ...line, index, aside: ++aside } : { ...line, index: ++index, aside: 0 });
    }
    if (place === 0 || isLast || lines.length > 0 || tells(frame, scene, viewpoint))
      cut.stops.push({ frame: place, moment: frame.moment, scene, lines: cut.log.length });
  });
  return cut;
}

export function viewOf(scene: Scene, viewpoint: Viewpoint): View {
  if (viewpoint === 'all') return openView(scene);
  return { ...scene.view, seat: scene.seats.find(({ faction }) => faction === viewpoint) ?? null };
}

/** The places of the stops that open a turn, or a phase. */
export function openings(stops: readonly Stop[], unit: 'turn' | 'phase'): number[] {
  return stops.flatMap(({ scene: { view } }, place) => {
    const before = stops[place - 1]?.scene.view;
    return before?.turn === view.turn && (unit === 'turn' || before.phase === view.phase) ? [] : [place];
  });
}

export function chapterOf({ scene: { view } }: Stop): string {
  return headingOf({ turn: view.turn, phase: view.phase, index: 0, aside: 0, rule: '', template: '', facts: {} });
}
