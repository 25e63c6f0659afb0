import type { Client } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import type { LobbyTree } from '../../shared/sync.ts';
import { ProblemError, problemOf } from '../problems.ts';
import { Queue } from '../queue.ts';
import { listTables } from '../table/listing.ts';
import type { Request } from './inbox.ts';
import { Mirror } from './mirror.ts';
import { LOBBY_CUT } from './pieces.ts';
import { SyncedRoom } from './synced-room.ts';

export const LOBBY_ID = 'lobby';
/** Changes that come close together share one query. */
const GATHER_MS = 100;
const RETRY_MS = 2000;

/** Pushes the public list. It reads the store, where Colyseus's own lobby room would know only of loaded tables. */
export class LobbyRoom extends SyncedRoom {
  readonly #view = new StateView();
  readonly #list = new Mirror<LobbyTree>(this.state.pub, LOBBY_CUT);
  readonly #refreshes = new Queue();
  readonly #onListing = (): void => this.#refreshIn(GATHER_MS);
  #timer: NodeJS.Timeout | undefined;
  #disposed = false;

  override async onCreate(): Promise<void> {
    this.roomId = LOBBY_ID;
    this.services.tables.on('listing', this.#onListing);
    try {
      await this.#refresh();
    } catch (error) {
      await this.onDispose();
      throw error;
    }
  }

  override onJoin(client: Client): void {
    this.connect(client, this.#view);
  }

  override async onDispose(): Promise<void> {
    this.#disposed = true;
    this.services.tables.off('listing', this.#onListing);
    clearTimeout(this.#timer);
    await this.#refreshes.drained();
  }

  protected async answer(_client: Client, request: Request): Promise<null> {
    if (request.kind === 'query' && request.query.type === 'ping') return null;
    throw new ProblemError('forbidden', 'The list of tables takes no message but ping.');
  }

  #refresh(): Promise<void> {
    return this.#refreshes.run(async () => {
      this.#list.show({ tables: await listTables(this.services.store) });
      this.broadcastPatch();
    });
  }

  #refreshIn(ms: number): void {
    if (this.#disposed) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#refresh().catch((error: unknown) => {
        problemOf(error, 'Listing the tables', this.services.report);
        this.#refreshIn(RETRY_MS);
      });
    }, ms);
  }
}
