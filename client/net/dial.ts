import type { JoinRequest, JoinResponse } from '../../shared/protocol.ts';
import { post } from './http.ts';
import { type Dial, Line, type LineListener } from './line.ts';
import { takePlace } from './socket.ts';

/** A function, where the token may change between two joins. */
type Request = JoinRequest | (() => JoinRequest);

function dialer(path: string, request: Request): Dial {
  return async (events) => {
    const reservation = await post<JoinResponse>(path, typeof request === 'function' ? request() : request);
    return reservation.ok
      ? { ok: true, result: await takePlace(location.origin, reservation.result, events) }
      : reservation;
  };
}

/** Joins a room by its route, and stays joined. */
export function connect(path: string, request: Request, listener: LineListener): Line {
  const line = new Line(dialer(path, request), listener);
  addEventListener('online', () => line.hurry());
  document.addEventListener('visibilitychange', () => document.hidden || line.hurry());
  return line;
}
