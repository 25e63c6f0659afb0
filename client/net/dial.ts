import type { JoinRequest, JoinResponse } from '../../shared/protocol.ts';
import { post } from './http.ts';
import { type Dial, Line, type LineListener } from './line.ts';
import { takePlace } from './socket.ts';

function dialer(path: string, request: JoinRequest): Dial {
  return async (events) => {
    const reservation = await post<JoinResponse>(path, request);
    return reservation.ok
      ? { ok: true, result: await takePlace(location.origin, reservation.result, events) }
      : reservation;
  };
}

/** Joins a room by its route, and stays joined. */
export function connect(path: string, request: JoinRequest, listener: LineListener): Line {
  const line = new Line(dialer(path, request), listener);
  addEventListener('online', () => line.hurry());
  document.addEventListener('visibilitychange', () => document.hidden || line.hurry());
  return line;
}
