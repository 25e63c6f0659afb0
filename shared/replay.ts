/** A game as a run of frames, each holding only what has changed since the one before. */
import { tablePath } from './codes.ts';
import type { FactionId } from './factions.ts';
import type { LogEntry } from './log.ts';
import type { TableView } from './table.ts';
import type { FactionView, GameResult, PublicView, SeatView } from './view.ts';

export interface Scene {
  view: PublicView;
  /** The seats that the viewer may see, without their decisions and offers. */
  seats: SeatView[];
}

export interface Frame {
  /** How many actions had been played. Absent while the game runs, since it counts secret ones too. */
  moment?: number;
  view: Partial<Omit<PublicView, 'factions'>>;
  /** By their places in the scene's lists. */
  factions: Partial<FactionView>[];
  seats: Partial<SeatView>[];
  /** While the game runs, an audience names nobody but the viewer. */
  log: LogEntry[];
}

export interface Reel {
  start: Scene;
  /** The first changes nothing. */
  frames: Frame[];
}

/** `POST /api/games/:code/replay` */
export interface ReplayResponse extends Reel {
  table: TableView;
  /** The faction of the caller's seat. */
  you: FactionId | null;
  /** Null while the game runs. The scenes then hold the caller's seat and no other. */
  result: GameResult | null;
}

function patched<Item extends object>(item: Item, change: Partial<Item> = {}): Item {
  return isChange(change) ? { ...item, ...change } : item;
}

/** What has not changed stays the same object. */
export function sceneAfter({ view, seats }: Scene, frame: Frame): Scene {
  const factions = view.factions.map((faction, place) => patched(faction, frame.factions[place]));
  return {
    view: { ...view, ...frame.view, factions },
    seats: seats.map((seat, place) => patched(seat, frame.seats[place])),
  };
}

/** Whether a frame changes anything public, beyond whom the table waits for. */
export function movesTable({ view, factions }: Frame): boolean {
  return Object.keys(view).some((field) => field !== 'waiting') || factions.some(isChange);
}

export function isChange(change: object | undefined): boolean {
  return Object.keys(change ?? {}).length > 0;
}

/** A seat's view, the spectators', or every seat's at once. */
export type Viewpoint = FactionId | 'public' | 'all';

export function replayPath(code: string, place?: { moment: number; viewpoint: Viewpoint }): string {
  return `${tablePath(code)}?replay${place ? `=${place.moment}&view=${place.viewpoint}` : ''}`;
}
