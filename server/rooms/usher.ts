import { matchMaker, type Room, type Server } from '@colyseus/core';
import type { JoinResponse } from '../../shared/protocol.ts';
import { OwnedElsewhere } from '../cluster/ownership.ts';
import { ProblemError } from '../problems.ts';
import type { Services } from '../services.ts';
import type { Holder } from '../table/document.ts';
import { LOBBY_ID, LobbyRoom } from './lobby-room.ts';
import { type Pass, TableRoom } from './table-room.ts';

function notReady(cause?: unknown): ProblemError {
  return new ProblemError('unavailable', 'The room could not be opened. Try again in a moment.', { cause });
}

/** Opens rooms on demand, and reserves places in them for the join routes. */
export class Usher {
  readonly #services: Services;
  /** Colyseus does not keep room ids unique, so joins that race must share one creation. */
  readonly #creating = new Map<string, Promise<unknown>>();

  constructor(server: Server, services: Services) {
    this.#services = services;
    server.define(
      'table',
      class extends TableRoom {
        constructor() {
          super(services);
        }
      },
    );
    server.define(
      'lobby',
      class extends LobbyRoom {
        constructor() {
          super(services);
        }
      },
    );
  }

  /** Reserves a place with the table's owner, which this process becomes if there is none. */
  async toTable(code: string, holder: Holder | null): Promise<JoinResponse> {
    try {
      return await this.toOwnTable(code, holder);
    } catch (error) {
      if (!(error instanceof OwnedElsewhere)) throw error;
      // The lease of an owner that is silent may have ended meanwhile.
      return (await this.#services.cluster?.relay.join(error.owner, code, holder)) ?? this.toOwnTable(code, holder);
    }
  }

  async toOwnTable(code: string, holder: Holder | null): Promise<JoinResponse> {
    // Loaded here first, because Colyseus would blur the cause of a failure.
    await this.#services.tables.open(code);
    await this.#create('table', code);
    const room = matchMaker.getLocalRoomById(code);
    const full = room instanceof TableRoom && room.noRoomFor(holder);
    if (full) throw full;
    return this.#reserve(room, { holder });
  }

  async toLobby(): Promise<JoinResponse> {
    await this.#create('lobby', LOBBY_ID);
    return this.#reserve(matchMaker.getLocalRoomById(LOBBY_ID), { holder: null });
  }

  async #create(name: string, code: string): Promise<void> {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) throw notReady();
    if (!this.#creating.has(code) && !matchMaker.getLocalRoomById(code)) {
      this.#creating.set(
        code,
        matchMaker.createRoom(name, { code }).finally(() => this.#creating.delete(code)),
      );
    }
    await this.#creating.get(code)?.catch((error: unknown) => Promise.reject(notReady(error)));
  }

  async #reserve(room: Room | undefined, pass: Pass): Promise<JoinResponse> {
    if (!room) throw notReady();
    const { roomName: name, roomId, maxClients, listing } = room;
    if (listing.clients >= maxClients) throw new ProblemError('full', `A room has at most ${maxClients} connections.`);
    const { sessionId } = await matchMaker.reserveSeatFor(listing, {}, pass).catch(() => Promise.reject(notReady()));
    const place = {
      sessionId,
      room: { name, roomId, processId: listing.processId, clients: listing.clients, maxClients },
    };
    return this.#services.cluster?.addressed(place) ?? place;
  }
}
