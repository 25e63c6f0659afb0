import { isOnRecord, recorder } from '../../engine/records/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { Records } from '../../shared/records.ts';
import { type Holder, seatOf } from './document.ts';
import type { Story } from './story.ts';
import type { Table } from './table.ts';

/** The entries on record among a viewer's first `read`. */
interface Extract {
  read: number;
  entries: LogEntry[];
}

/** Kept so that each entry is fetched once, however often the records are asked for. */
const extracts = new WeakMap<Story, Map<FactionId | null, Extract>>();

async function extractOf(story: Story, viewer: FactionId | null, size: number): Promise<LogEntry[]> {
  const byViewer = extracts.get(story) ?? new Map<FactionId | null, Extract>();
  extracts.set(story, byViewer);
  const kept = byViewer.get(viewer);
  const { read, entries: earlier } = kept && kept.read <= size ? kept : { read: 0, entries: [] };
  const fresh = read < size ? await story.between(viewer, read, size) : [];
  const entries = [...earlier, ...fresh.filter((entry) => isOnRecord(entry, viewer))];
  byViewer.set(viewer, { read: size, entries });
  return entries;
}

/** The view and the length of the log are taken together; the log is then fetched outside the queue. */
export async function recordsOf(table: Table, holder: Holder | null): Promise<Records> {
  const { story, viewer, size, record } = await table.read(({ story, document }) => {
    const viewer = seatOf(document, holder)?.faction ?? null;
    return {
      story,
      viewer,
      size: story.sizeFor(viewer),
      record: document.game && recorder(document.game.state, viewer),
    };
  });
  return record ? record(await extractOf(story, viewer, size)) : { deals: [], cards: null };
}
