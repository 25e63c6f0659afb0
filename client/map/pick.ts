import type { Space } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Option, Refusal } from '../../shared/forms.ts';

export interface Choice {
  scale: 'space' | 'territory';
  label: string;
  options: Option[];
  value?: string | undefined;
  onPick(id: string): void;
}

/** The forces that a form would send, as it stands. */
export interface Cargo {
  faction: FactionId;
  count: number;
  cost: number | null;
  onCount(count: number): void;
}

export interface PickRequest extends Choice {
  /** Why a place that is no option cannot be picked. */
  elsewhere: Refusal;
  /** Where the forces start, once that is chosen. It can still be changed, or let go. */
  origin?: (Choice & { onRelease(): void }) | undefined;
  cargo?: Cargo | undefined;
}

export function placeOf({ scale }: Choice, space: Space): string {
  return scale === 'territory' ? space.territory.id : space.id;
}

function optionAt(choice: Choice, space: Space): Option | undefined {
  return choice.options.find(({ value }) => value === placeOf(choice, space));
}

export function isLegal(choice: Choice, space: Space): boolean {
  const option = optionAt(choice, space);
  return option !== undefined && !option.disabled;
}

/** What activating a space does, or why it does nothing. */
export type Meaning = { words: string; act(): void; refusal?: undefined } | { refusal: Refusal };

/** A place that could be either end is first the destination, and becomes the origin when it is picked again. */
export function meaningOf(request: PickRequest, space: Space): Meaning {
  const { origin } = request;
  const place = placeOf(request, space);
  const isOrigin = origin?.value !== undefined && origin.value === placeOf(origin, space);
  const mayStart = origin && !isOrigin && isLegal(origin, space);
  if (isLegal(request, space) && !(mayStart && request.value === place)) {
    const again = mayStart ? ', or pick it twice to start from here' : '';
    return { words: `${request.label} here${again}`, act: () => request.onPick(place) };
  }
  if (mayStart) return { words: `${origin.label} here instead`, act: () => origin.onPick(placeOf(origin, space)) };
  const barred = optionAt(request, space)?.disabled;
  if (isOrigin && !barred) return { words: 'Choose another start', act: origin.onRelease };
  return { refusal: barred ?? (origin && optionAt(origin, space)?.disabled) ?? request.elsewhere };
}
