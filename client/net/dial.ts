import { Client } from 'colyseus.js';
import type { JoinRequest, JoinResponse } from '../../shared/protocol.ts';
import { REPLY, type SyncedState } from '../../shared/sync.ts';
import { post } from './http.ts';
import { type Dial, Line, type LineListener } from './line.ts';

function dialer(path: string, request: JoinRequest): Dial {
  return async ({ onState, onReply, onClose }) => {
    const reservation = await post<JoinResponse>(path, request);
    if (!reservation.ok) return reservation;
    const room = await new Client(location.origin).consumeSeatReservation<SyncedState>(reservation.result);
    room.onStateChange(onState);
    room.onMessage(REPLY, onReply);
    room.onLeave(onClose);
    return {
      ok: true,
      result: { send: (type, fields) => room.send(type, fields), close: () => room.connection.close() },
    };
  };
}

/** Joins a room by its route, and stays joined. */
export function connect(path: string, request: JoinRequest, listener: LineListener): Line {
  const line = new Line(dialer(path, request), listener);
  addEventListener('online', () => line.hurry());
  document.addEventListener('visibilitychange', () => document.hidden || line.hurry());
  return line;
}
