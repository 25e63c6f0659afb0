import type { ReplayResponse, Viewpoint } from '../../shared/replay.ts';
import { type Cut, cutFor, openings, type Stop } from './film.ts';

const STEP_MS = 1100;
const SPEEDS = [1, 2, 4] as const;

/** Where a replay stands, through whose eyes, and whether it is playing. */
export class Projector {
  readonly replay: ReplayResponse;
  viewpoint: Viewpoint;
  cut: Cut;
  /** Among the cut's stops. */
  place = 0;
  speed: number = SPEEDS[0];
  private readonly changed: () => void;
  /** The frame last asked for, so that a change of viewpoint and back again returns to it. */
  private frame = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `asked` is the query of a link. A running game opens at the present, and a finished one at its start. */
  constructor(replay: ReplayResponse, asked: URLSearchParams, changed: () => void) {
    this.replay = replay;
    this.changed = changed;
    const fallback = replay.you ?? (replay.result ? 'all' : 'public');
    this.viewpoint = this.viewpoints.find((each) => each === asked.get('view')) ?? fallback;
    this.cut = cutFor(replay, this.viewpoint);
    const wanted = Number(asked.get('replay'));
    this.frame = replay.frames.findLastIndex(({ moment }) => moment === undefined || moment <= wanted);
    this.settle();
  }

  get viewpoints(): Viewpoint[] {
    const { start, result } = this.replay;
    const factions = start.seats.map(({ faction }) => faction);
    return result ? ['all', 'public', ...factions] : [...factions, 'public'];
  }

  get stop(): Stop {
    const stop = this.cut.stops[this.place];
    if (!stop) throw new Error('A replay has no frames.');
    return stop;
  }

  /** The same for every viewpoint. A running game has none. */
  get moment(): number | undefined {
    return this.replay.frames[this.frame]?.moment;
  }

  get last(): number {
    return this.cut.stops.length - 1;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  seek(place: number): void {
    this.pause();
    this.moveTo(place);
  }

  /** To the next opening of a turn or a phase, or back to the last. */
  skip(unit: 'turn' | 'phase', direction: 1 | -1): void {
    const all = openings(this.cut.stops, unit);
    const next = all.find((place) => place > this.place) ?? this.last;
    this.seek(direction > 0 ? next : (all.findLast((place) => place < this.place) ?? 0));
  }

  lookAs(viewpoint: Viewpoint): void {
    this.viewpoint = viewpoint;
    this.cut = cutFor(this.replay, viewpoint);
    this.settle();
    this.changed();
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.playFrom(this.place === this.last ? 0 : this.place + 1);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.changed();
  }

  quicken(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? SPEEDS[0];
    this.changed();
  }

  private playFrom(place: number): void {
    this.moveTo(place);
    const next = (): void => this.playFrom(this.place + 1);
    this.timer = this.place < this.last ? setTimeout(next, STEP_MS / this.speed) : undefined;
  }

  private moveTo(place: number): void {
    this.place = Math.max(0, Math.min(this.last, place));
    this.frame = this.stop.frame;
    this.changed();
  }

  private settle(): void {
    this.frame = Math.max(0, this.frame);
    this.place = this.cut.stops.findLastIndex(({ frame }) => frame <= this.frame);
  }
}
