import { Client } from 'colyseus.js';
import type { JoinResponse } from '../../shared/protocol.ts';
import { REPLY, type SyncedState } from '../../shared/sync.ts';
import type { Socket, SocketEvents } from './line.ts';

/** Opens the socket for a reservation that the server at `origin` gave. */
export async function takePlace(origin: string, reservation: JoinResponse, events: SocketEvents): Promise<Socket> {
  const room = await new Client(origin).consumeSeatReservation<SyncedState>(reservation);
  room.onStateChange(events.onState);
  room.onMessage(REPLY, events.onReply);
  room.onLeave(events.onClose);
  return {
    send: (type, fields) => room.send(type, fields),
    close: () => room.connection.close(),
    heartbeatMs: reservation.heartbeatMs,
  };
}
