import { type Client, ServerError } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { plural } from '../../shared/names.ts';
import type { RequestType, ResultOf } from '../../shared/protocol.ts';
import { CLOSE_CODES } from '../../shared/sync.ts';
import type { Presence, SeatId } from '../../shared/table.ts';
import { ProblemError } from '../problems.ts';
import type { Holder } from '../table/document.ts';
import type { Projection, PublicProjection, SeatProjection } from '../table/projection.ts';
import { answerQuery } from '../table/queries.ts';
import type { Table, Watcher } from '../table/table.ts';
import type { Request } from './inbox.ts';
import { Mirror } from './mirror.ts';
import { PUBLIC_CUT, SEAT_CUT } from './pieces.ts';
import { SeatState, setPiece } from './state.ts';
import { SyncedRoom } from './synced-room.ts';

/** What the join route has established about a connection. */
export interface Pass {
  holder: Holder | null;
}

interface SyncedSeat {
  id: SeatId;
  state: SeatState;
  mirror: Mirror<SeatProjection>;
}

/** Carries one table to its connections. It exists only while there are any. */
export class TableRoom extends SyncedRoom implements Watcher {
  #table: Table | undefined;
  readonly #holders = new Map<Client, Holder | null>();
  /** The connections with one token share a view, so a seat's patch is encoded once. */
  readonly #views = new Map<Holder | null, StateView>();
  readonly #seats = new Map<Holder, SyncedSeat>();
  readonly #public = new Mirror<PublicProjection>(this.state.pub, PUBLIC_CUT);

  override async onCreate({ code }: { code: string }): Promise<void> {
    this.roomId = code;
    this.#table = await this.services.tables.open(code);
    const isLobby = await this.#table.read(({ document }) => !document.game);
    await this.#table.watch(this);
    if (isLobby) this.services.lobbies.attend(this, code);
  }

  override onDispose(): void {
    this.#table?.unwatch(this);
    this.services.lobbies.leave(this);
  }

  /** Why one more connection with this token cannot be taken, if it cannot. */
  noRoomFor(holder: Holder | null): ProblemError | null {
    const { spectators, connectionsPerSeat } = this.services.settings.quotas;
    if (this.#seatOf(holder)) {
      const twins = [...this.#holders.values()].filter((other) => other === holder).length;
      const message = `A seat has at most ${plural(connectionsPerSeat, 'connection')}. Close one of its other pages.`;
      return twins >= connectionsPerSeat ? new ProblemError('full', message) : null;
    }
    const message = `A table has at most ${plural(spectators, 'spectator')}.`;
    return this.#presence().spectators >= spectators ? new ProblemError('full', message) : null;
  }

  override onJoin(client: Client, _options: unknown, { holder }: Pass): void {
    // The route has checked, but many may have passed it together.
    const full = this.noRoomFor(holder);
    if (full) throw new ServerError(409, full.message);
    this.#holders.set(client, holder);
    this.connect(client, this.#viewOf(holder));
    // A process that wakes from a freeze may hold an old table, and has yet to close its sockets.
    const send = client.raw.bind(client);
    client.raw = (...frame) => {
      if (this.#table?.owned) send(...frame);
    };
    this.#showPresence();
  }

  override onLeave(client: Client): void {
    const holder = this.#holders.get(client);
    if (holder === undefined) return;
    this.#holders.delete(client);
    if (![...this.#holders.values()].includes(holder)) this.#views.delete(holder);
    this.#showPresence();
  }

  show({ everyone, seats }: Projection): void {
    for (const [holder, { id, state }] of this.#seats) {
      if (seats.get(holder)?.you === id) continue;
      if ([...seats.values()].some(({ you }) => you === id)) this.#dismiss(holder);
      this.#views.get(holder)?.remove(state);
      this.state.seats.delete(String(id));
      this.#seats.delete(holder);
    }
    for (const [holder, tree] of seats) (this.#seats.get(holder) ?? this.#addSeat(holder, tree.you)).mirror.show(tree);
    this.#public.show(everyone);
    this.#showPresence();
  }

  lost(): void {
    this.close(CLOSE_CODES.unavailable);
  }

  protected async answer(client: Client, request: Request): Promise<ResultOf<RequestType>> {
    if (!this.#table) throw new ProblemError('unavailable', 'The table is still loading.');
    const holder = this.#holders.get(client) ?? null;
    if (request.kind === 'query') return answerQuery(this.#table, holder, request.query);
    await this.#table.command(holder, request.command);
    return null;
  }

  /** Later, so that they first see the seat go, and whoever replaced the link gets its reply. */
  #dismiss(replaced: Holder): void {
    const clients = [...this.#holders].filter(([, holder]) => holder === replaced);
    setImmediate(() => {
      for (const [client] of clients) client.leave(CLOSE_CODES.replaced, 'The seat has a new link.');
    });
  }

  #addSeat(holder: Holder, id: SeatId): SyncedSeat {
    const state = new SeatState();
    this.state.seats.set(String(id), state);
    const seat = { id, state, mirror: new Mirror<SeatProjection>(state.kv, SEAT_CUT) };
    this.#seats.set(holder, seat);
    this.#views.get(holder)?.add(state);
    return seat;
  }

  #seatOf(holder: Holder | null): SyncedSeat | undefined {
    return holder === null ? undefined : this.#seats.get(holder);
  }

  #viewOf(holder: Holder | null): StateView {
    const known = this.#views.get(holder);
    if (known) return known;
    const view = new StateView();
    const seat = this.#seatOf(holder);
    if (seat) view.add(seat.state);
    this.#views.set(holder, view);
    return view;
  }

  #presence(): Presence {
    const online = new Set<SeatId>();
    let spectators = 0;
    for (const holder of this.#holders.values()) {
      const seat = this.#seatOf(holder);
      if (seat) online.add(seat.id);
      else spectators++;
    }
    return { online: [...online].sort((a, b) => a - b), spectators };
  }

  #showPresence(): void {
    setPiece(this.state.pub, 'presence', JSON.stringify(this.#presence()));
    this.broadcastPatch();
  }
}
