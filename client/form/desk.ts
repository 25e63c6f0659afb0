import type { PlaceField } from '../../shared/forms.ts';
import { nameOf } from '../../shared/names.ts';
import type { Prompt, SeatView } from '../../shared/view.ts';
import type { Cargo, Choice, PickRequest } from '../map/pick.ts';
import { quickCounts } from './counts.ts';
import { Draft, type Referee, sumOf } from './draft.ts';

/** Longer than a double click, and about the time it takes to see that the question has changed. */
export const ARMING_MS = 300;

/** The name of a place field that says where forces start. */
const ORIGIN = 'from';

/** A seat's open decisions and offers: which one is on show, and the draft of each. */
export class Desk {
  armed = false;
  private seat: SeatView | null = null;
  private readonly drafts = new Map<string, Draft>();
  private readonly referee: Referee;
  private readonly changed: () => void;
  private openedId: string | null = null;
  private aimed: string | null = null;
  private armedFor: Draft | undefined;
  private arming: ReturnType<typeof setTimeout> | undefined;

  constructor(referee: Referee, changed: () => void) {
    this.referee = referee;
    this.changed = changed;
  }

  get prompt(): Prompt | undefined {
    return this.prompts.find(({ id }) => id === this.openedId) ?? this.seat?.decisions[0];
  }

  get draft(): Draft | undefined {
    return this.prompt && this.drafts.get(this.prompt.id);
  }

  /** The place field that the map fills: the one asked for, else the first empty one, else the last. */
  get aimedField(): PlaceField | undefined {
    const places = this.placeFields;
    return places.find(({ name }) => name === this.aimed) ?? places.find(({ value }) => !value) ?? places.at(-1);
  }

  get pickRequest(): PickRequest | null {
    const { draft, prompt, aimedField: field } = this;
    if (!draft || !prompt || !field || !this.armed) return null;
    const start = this.placeFields.find(({ name }) => name === ORIGIN);
    const from = start === field ? undefined : start;
    const reason = from?.value ? `Out of reach from ${nameOf(from.value)}.` : `Not a choice for “${field.label}”.`;
    return {
      ...this.choiceOf(draft, field),
      elsewhere: { reason, rule: prompt.rule },
      origin: from && { ...this.choiceOf(draft, from), onRelease: () => this.aim(from.name) },
      cargo: start === field ? undefined : this.cargoOf(draft),
    };
  }

  get chosenPlaces(): string[] {
    return this.placeFields.flatMap(({ value }) => value ?? []);
  }

  /** Takes each new view. Whatever changed may have changed the form, so it is quoted again. */
  see(seat: SeatView | null): void {
    this.seat = seat;
    const ids = this.prompts.map(({ id }) => id);
    if (!ids.some((id) => id === this.openedId)) this.openedId = null;
    for (const [id, draft] of this.drafts) {
      // A decision that a reaction interrupts comes back under its id, and finds its draft.
      if (!ids.includes(id) && (draft.status === 'accepted' || !draft.touched)) this.drafts.delete(id);
    }
    this.bringUp();
  }

  /** Shows an offer in place of the decision; null goes back. */
  open(id: string | null): void {
    if (this.openedId !== null && this.isOffer(this.openedId)) this.drafts.delete(this.openedId);
    this.openedId = id;
    this.bringUp();
  }

  aim(field: string): void {
    this.aimed = field;
    this.changed();
  }

  isOffer(id: string): boolean {
    return this.seat?.offers.some((offer) => offer.id === id) ?? false;
  }

  private get prompts(): Prompt[] {
    return this.seat ? [...this.seat.decisions, ...this.seat.offers] : [];
  }

  private get placeFields(): PlaceField[] {
    const { draft } = this;
    return draft?.status === 'open' ? (draft.quote?.fields.filter((field) => field.type === 'place') ?? []) : [];
  }

  private choiceOf(draft: Draft, field: PlaceField): Choice {
    const onPick = (id: string): void => {
      this.aimed = null;
      // From a new start, the destination is chosen afresh.
      if (field.name === ORIGIN && id !== field.value)
        for (const { name } of this.placeFields) delete draft.answer[name];
      draft.set(field, id);
    };
    return { scale: field.scale, label: field.label, options: field.options, value: field.value, onPick };
  }

  private cargoOf(draft: Draft): Cargo | undefined {
    const fields = draft.quote?.fields.filter((field) => field.type === 'forces') ?? [];
    const [first] = fields;
    const faction = first?.rows[0]?.faction;
    if (!first || !faction) return undefined;
    return {
      faction,
      count: fields.reduce((total, { value }) => total + sumOf(value ?? {}), 0),
      cost: draft.quote?.cost ?? null,
      onCount: (count) =>
        quickCounts(draft, first.name)
          .find((each) => each.count === count)
          ?.choose(),
    };
  }

  private bringUp(): void {
    const id = this.prompt?.id;
    if (id !== undefined && !this.drafts.has(id)) {
      this.drafts.set(id, new Draft(id, this.referee, () => this.review()));
    }
    void this.draft?.refresh();
    this.review();
  }

  private review(): void {
    if (this.openedId !== null && this.draft?.status === 'accepted') {
      this.open(null);
      return;
    }
    const showing = this.draft?.quote ? this.draft : undefined;
    if (showing !== this.armedFor) this.rearm(showing);
    this.changed();
  }

  private rearm(draft: Draft | undefined): void {
    clearTimeout(this.arming);
    this.armedFor = draft;
    this.armed = false;
    this.aimed = null;
    if (!draft) return;
    this.arming = setTimeout(() => {
      this.armed = true;
      this.changed();
    }, ARMING_MS);
  }
}
