import { newRequestId } from '../../shared/codes.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Problem } from '../../shared/protocol.ts';
import type { SeatNotes } from '../../shared/table.ts';
import { mergeEdits } from './merge.ts';
import type { Shelf } from './shelf.ts';

export const SAVE_DELAY_MS = 600;

/** Null means that it was saved. */
export type SaveNotes = (text: string, base: number) => Promise<Problem | null>;

/** Text that the server has yet to confirm. */
interface Edit {
  base: SeatNotes;
  text: string;
  /** What is on its way to the server. */
  sent: string | null;
}

/** An edit's text, brought up to these notes. If they are just what it sent, nobody else has changed anything. */
function rebased({ base, text, sent }: Edit, notes: SeatNotes): string {
  return notes.text === sent ? text : mergeEdits(base.text, text, notes.text);
}

/** The seat's notes as they are typed: saved shortly after, kept in the browser until then, and merged with other devices'. */
export class Notebook {
  /** Whether text from another device was joined with unsaved text here, since the last keystroke. */
  merged = false;
  /** Whether the browser holds a copy of what is unsaved. */
  backedUp = true;
  /** Why the last save failed. The next keystroke tries again. */
  failure: string | null = null;
  private readonly edit: Edit;
  /** Each page has a backup of its own, so that two tabs do not overwrite each other's. */
  private readonly backup = `notes.${newRequestId()}`;
  private readonly save: SaveNotes;
  private readonly shelf: Shelf;
  private readonly changed: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(notes: SeatNotes, save: SaveNotes, shelf: Shelf, changed: () => void) {
    this.save = save;
    this.shelf = shelf;
    this.changed = changed;
    this.edit = { base: notes, text: notes.text, sent: null };
    for (const name of shelf.names('notes.')) {
      const left = shelf.read<Edit>(name);
      if (left) this.edit.text = mergeEdits(notes.text, this.edit.text, rebased(left, notes));
      this.settle();
      if (this.backedUp) shelf.write(name, null);
    }
  }

  get text(): string {
    return this.edit.text;
  }

  get length(): number {
    return [...this.edit.text].length;
  }

  get saved(): boolean {
    return this.edit.text === this.edit.base.text && this.edit.sent === null;
  }

  write(text: string): void {
    this.edit.text = text;
    this.merged = false;
    this.failure = null;
    this.settle();
  }

  see(notes: SeatNotes): void {
    const { edit } = this;
    if (notes.revision === edit.base.revision) return;
    const text = rebased(edit, notes);
    this.merged ||= text !== edit.text && text !== notes.text;
    edit.text = text;
    edit.base = notes;
    this.settle();
  }

  private settle(): void {
    this.backedUp = this.shelf.write(this.backup, this.saved ? null : this.edit);
    if (!this.saved && !this.failure) this.timer ??= setTimeout(() => void this.flush(), SAVE_DELAY_MS);
    this.changed();
  }

  private async flush(): Promise<void> {
    const { edit } = this;
    const { base, text } = edit;
    if (text === base.text || this.length > LIMITS.notesLength) {
      this.timer = undefined;
      return;
    }
    edit.sent = text;
    this.settle();
    const problem = await this.save(text, base.revision);
    // The state comes before the reply, so notes that overtook this save have been merged by now.
    if (problem && edit.base === base) this.failure = problem.message;
    edit.sent = null;
    this.timer = undefined;
    this.settle();
  }
}
