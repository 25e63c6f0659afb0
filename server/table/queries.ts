/** What can be read from a table on request. */
import { z } from 'zod';
import { lineInForce } from '../../db/line.ts';
import type { ChainEntry, Store } from '../../db/store.ts';
import { view } from '../../engine/index.ts';
import type { Action } from '../../shared/forms.ts';
import { actionSchema, type GameRecord, type GameResponse, type Query, type ResultOf } from '../../shared/protocol.ts';
import { fromStore, ProblemError, refusedByRule } from '../problems.ts';
import { requireSeat } from './commands.ts';
import { deadlineOf } from './countdown.ts';
import { type Holder, seatOf, tableView } from './document.ts';
import { recordsOf } from './records.ts';
import type { Table } from './table.ts';

export async function answerQuery(table: Table, holder: Holder | null, query: Query): Promise<ResultOf<Query['type']>> {
  switch (query.type) {
    case 'ping':
      return null;
    case 'time-left':
      return table.read(({ document }) => {
        const deadline = deadlineOf(document);
        return deadline === null ? null : Math.max(0, deadline - Date.now());
      });
    case 'quote': {
      const result = await table.quote(holder, query.decision, query.answer);
      if ('reason' in result) throw refusedByRule(result);
      return result;
    }
    case 'what-if': {
      const result = await table.whatIf(holder, query.plan, query.guess);
      if ('reason' in result) throw refusedByRule(result);
      return result;
    }
    // Pages are fetched outside the queue, so that readers do not hold up the game.
    case 'log': {
      const { story, seat } = await table.read(({ story, document }) => ({ story, seat: seatOf(document, holder) }));
      return story.page(seat?.faction ?? null, query.before);
    }
    case 'records':
      return recordsOf(table, holder);
    case 'chat-history':
      return (await table.read(({ chat }) => chat)).page(query.before);
    case 'private-chat-history': {
      const { chat, seat } = await table.read(({ chat, document }) => ({ chat, seat: requireSeat(document, holder) }));
      return chat.privatePage(seat.id, query.before);
    }
  }
}

export function spectate(table: Table): Promise<GameResponse> {
  return table.read(({ document, story }) =>
    structuredClone({
      ...tableView(document),
      ...(document.game && view(document.game.state, null)),
      logLength: story.length,
    }),
  );
}

const moveSchema = z.object({
  type: z.literal('act'),
  action: actionSchema,
});
const deedsSchema = z.array(z.looseObject({ type: z.string() }));

/** The actions in the game among an entry's deeds. */
export function movesIn({ actions }: ChainEntry): Action[] {
  const deeds = deedsSchema.parse(JSON.parse(actions));
  return deeds.filter(({ type }) => type === 'act').map((deed) => moveSchema.parse(deed).action);
}

export async function recordOf(table: Table, store: Store): Promise<GameRecord> {
  const { game, summary } = await table.read(({ document }) => ({
    game: document.game?.state.result ? document.game : null,
    summary: tableView(document),
  }));
  if (!game?.state.result) {
    throw new ProblemError('refused', 'A game can be downloaded once it has finished. Until then it holds secrets.');
  }
  const entries = lineInForce(await fromStore(store.entries(table.code)));
  return {
    kind: 'sietch-game',
    format: 1,
    engineVersions: [...new Set(entries.map((entry) => entry.engineVersion))],
    table: summary,
    options: game.state.options,
    seed: game.seed,
    actions: entries.flatMap(movesIn),
    result: game.state.result,
    state: game.state,
  };
}
