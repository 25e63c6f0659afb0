import { type Client, type ClientPrivate, ClientState, Protocol, Room } from '@colyseus/core';
import type { StateView } from '@colyseus/schema';
import { LIMITS } from '../../shared/limits.ts';
import type { Reply, RequestType, ResultOf } from '../../shared/protocol.ts';
import { CLOSE_CODES, REPLY } from '../../shared/sync.ts';
import { problemOf } from '../problems.ts';
import type { Services } from '../services.ts';
import { Inbox, type Request } from './inbox.ts';
import { RoomSerializer } from './serializer.ts';
import { RoomState, setPiece } from './state.ts';

/** A room that syncs by hand and answers every message with a reply. It holds our guards around Colyseus 0.16. */
export abstract class SyncedRoom extends Room<RoomState> {
  override state = new RoomState();
  /** No timer sends patches: one follows each commit. */
  override patchRate = 0;
  override maxClients = LIMITS.roomConnections;
  protected readonly services: Services;
  readonly #inboxes = new WeakMap<Client, Inbox>();
  #followsBanner = false;

  constructor(services: Services) {
    super();
    this.services = services;
  }

  /** Colyseus calls this with a serializer of its own when the state is set. */
  override setSerializer(): void {
    super.setSerializer(new RoomSerializer());
  }

  protected abstract answer(client: Client, request: Request): Promise<ResultOf<RequestType>>;

  /** Every connection needs a view, if only an empty one: without it, patches that wait in a socket are corrupted. */
  protected connect(client: Client, view: StateView): void {
    client.view = view;
    this.#followBanner();
    this.#inboxes.set(client, new Inbox(this.services.settings.quotas));
    // A change that is private to one seat leaves everyone else an empty patch, whose timing would tell of it.
    const send = client.raw.bind(client);
    client.raw = (data, ...rest) => {
      if (data.length > 1 || data[0] !== Protocol.ROOM_STATE_PATCH) send(data, ...rest);
    };
  }

  protected close(code: number): void {
    void this.disconnect(code);
    // Colyseus would first wait for unused reservations to expire, which holds up a shutdown for 15 seconds.
    this._events.emit('dispose');
  }

  override onBeforeShutdown(): void {
    this.close(CLOSE_CODES.restarting);
  }

  /** Without this method, a throw in one of a room's hooks ends the process. */
  override onUncaughtException(error: Error, hook: string): void {
    // These two pass their errors on to whoever asked to join.
    if (hook !== 'onCreate' && hook !== 'onJoin') this.services.report(`${hook} of room ${this.roomId}`, error);
  }

  /** Colyseus closes the socket on a frame that it cannot read, and limits nothing, so it gets only its own two. */
  protected override _onMessage(client: Client & ClientPrivate, bytes: Buffer): void {
    if (bytes[0] === Protocol.LEAVE_ROOM) super._onMessage(client, bytes);
    else if (client.state === ClientState.JOINED) void this.#reply(client, bytes);
    else if (bytes[0] === Protocol.JOIN_ROOM) {
      super._onMessage(client, bytes);
      // The full state has been sent. Left pending, the seat's part would go again with another seat's private change.
      client.view?.changes.clear();
    }
  }

  /** From the first connection on, since a room whose creation fails is never disposed of. */
  #followBanner(): void {
    if (this.#followsBanner) return;
    this.#followsBanner = true;
    const { tables } = this.services;
    const show = (): void => {
      setPiece(this.state.pub, 'banner', JSON.stringify(tables.banner));
      this.broadcastPatch();
    };
    tables.on('banner', show);
    this._events.once('dispose', () => tables.off('banner', show));
    show();
  }

  async #reply(client: Client, bytes: Buffer): Promise<void> {
    const inbox = this.#inboxes.get(client);
    if (!inbox || inbox.flooding) return;
    const { id, open } = inbox.receive(bytes);
    let request: Request | undefined;
    let reply: Reply;
    try {
      request = open();
      reply = { id, ok: true, result: await this.answer(client, request) };
    } catch (error) {
      reply = { id, ok: false, error: problemOf(error, `A message to room ${this.roomId}`, this.services.report) };
    }
    this.services.metrics.countMessage(request?.kind, reply.ok ? 'ok' : reply.error.code);
    client.send(REPLY, reply);
    if (inbox.flooding) client.leave(CLOSE_CODES.flooding, 'Too many messages.');
  }
}
