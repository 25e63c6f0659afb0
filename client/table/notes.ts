import type { Note, View } from '../../shared/view.ts';

export function notesOn(view: View, area: Note['area']): Note[] {
  return [...view.notes, ...(view.seat?.notes ?? [])].filter((note) => note.area === area);
}
