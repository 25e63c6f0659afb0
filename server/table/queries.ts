/** What can be read from a table on request. */
import { lineInForce } from '../../db/line.ts';
import type { Store } from '../../db/store.ts';
import type { GameRecord, GameResponse, Query, ResultOf } from '../../shared/protocol.ts';
import { fromStore, ProblemError, refusedByRule } from '../problems.ts';
import { seedHashOf } from '../replay/seed.ts';
import { deadlineOf } from './countdown.ts';
import { type Holder, resultOf, seatOf } from './document.ts';
import { movesIn } from './moves.ts';
import { recordsOf } from './records.ts';
import { requireSeat } from './requirements.ts';
import type { Table } from './table.ts';
import { disclose, listMoves } from './takebacks.ts';
import { gameView, tableView } from './views.ts';

export async function answerQuery(table: Table, holder: Holder | null, query: Query): Promise<ResultOf<Query['type']>> {
  switch (query.type) {
    case 'ping':
      return null;
    case 'time':
      return Date.now();
    case 'moves':
      return table.consult((document, store) => listMoves(store, document, holder));
    case 'disclosure':
      return table.consult((document, store) => disclose(store, document, holder, query.move));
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
      ...(document.game && { ...gameView(document), seat: null }),
      logLength: story.length,
    }),
  );
}

export async function recordOf(table: Table, store: Store): Promise<GameRecord> {
  const { game, result, summary, version } = await table.read(({ document, version }) => ({
    game: document.game,
    result: resultOf(document),
    summary: tableView(document),
    version,
  }));
  if (!game || !result) {
    throw new ProblemError('refused', 'A game can be downloaded once it has finished. Until then it holds secrets.');
  }
  // The log is read outside the queue, so a rewind may have been added to it.
  const entries = lineInForce(await fromStore(store.run(table.code, 1, version)));
  return {
    kind: 'sietch-game',
    format: 1,
    engineVersions: [...new Set(entries.map((entry) => entry.engineVersion))],
    table: summary,
    options: game.state.options,
    seed: game.seed,
    seedHash: seedHashOf(game.seed),
    actions: entries.flatMap(movesIn),
    result,
    state: game.state,
  };
}
