import { z } from 'zod';
import type { Listing, Store } from '../../db/store.ts';
import { FACTION_IDS } from '../../shared/factions.ts';
import { LIMITS } from '../../shared/limits.ts';
import { BOT_LEVELS, modulesSchema, RULE_SETS } from '../../shared/options.ts';
import type { TableSummary } from '../../shared/table.ts';
import { isSecret } from '../../shared/view.ts';
import { fromStore } from '../problems.ts';
import { playersAt, statusOf, type TableDocument } from './document.ts';
import { openSeats } from './seating.ts';
import { waitingAt } from './views.ts';

const summarySchema = z.object({
  title: z.string(),
  rules: z.enum(RULE_SETS),
  modules: modulesSchema,
  turn: z.int().nullable(),
  seats: z.array(
    z.object({ name: z.string(), bot: z.enum(BOT_LEVELS).nullable(), faction: z.enum(FACTION_IDS).nullable() }),
  ),
  openSeats: z.int(),
  paused: z.literal(true).optional(),
});

const waitSchema = z.object({
  title: z.string(),
  /** If so, `factions` are all who were asked, whether or not they have answered. */
  secret: z.boolean(),
  factions: z.array(z.enum(FACTION_IDS)),
  /** When it was asked. Null stands for the table's creation. */
  since: z.int().nullable(),
});

/** With what operators are also told. A room last saved by an earlier release has no `wait`. */
export const fullSummarySchema = summarySchema.extend({ wait: waitSchema.nullable().optional() });
export type FullSummary = z.output<typeof fullSummarySchema>;

export function waitOf(table: TableDocument): z.output<typeof waitSchema> | null {
  const waiting = waitingAt(table);
  if (!waiting) return null;
  const { title, manner, factions } = waiting;
  return { title, secret: isSecret(manner), factions, since: table.askedAt ?? null };
}

function summaryOf(table: TableDocument): z.output<typeof summarySchema> {
  return {
    title: table.title,
    rules: table.rules,
    modules: table.modules,
    turn: table.game?.state.turn ?? null,
    seats: table.seats.map(({ name, bot, faction }) => ({ name, bot, faction })),
    openSeats: openSeats(table),
    paused: table.paused,
  };
}

function listedStatus(table: TableDocument): Listing['status'] {
  return table.closed ? 'closed' : statusOf(table);
}

export function listingOf(table: TableDocument): Listing {
  return {
    status: listedStatus(table),
    isPublic: table.visibility === 'public',
    botsOnly: playersAt(table).length === 0,
    summary: Object.assign(summaryOf(table), { wait: waitOf(table) }) satisfies FullSummary,
  };
}

/** A text that changes when the table's row in the public list does, and so not with every decision. */
export function publicRowOf(table: TableDocument): string {
  return table.visibility === 'public' ? JSON.stringify([listedStatus(table), summaryOf(table)]) : '';
}

/** Public lobbies and running games, loaded or not, newest first. A damaged row does not spoil the list. */
export async function listTables(store: Store): Promise<TableSummary[]> {
  const rows = await fromStore(store.listPublic(LIMITS.listedTables));
  return rows.flatMap(({ code, status, createdAt, summary }) => {
    const parsed = summarySchema.safeParse(summary);
    return parsed.success && status !== 'closed' ? [{ code, status, createdAt, ...parsed.data }] : [];
  });
}
