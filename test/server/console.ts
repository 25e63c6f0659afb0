import { expect } from 'vitest';
import { useServer } from './harness.ts';

export const ADMIN_TOKEN = 'a-token-for-tests-0123456789abcdef';

/** A server with the console on. `admin` calls a route with the token, and `must` expects it to succeed. */
export function useConsole() {
  const site = useServer({ ADMIN_TOKEN, LIMIT_MESSAGE_BURST: '100000', LIMIT_REQUESTS_PER_MINUTE: '100000' });
  const admin = (path, body?, token = ADMIN_TOKEN) =>
    site.call(`/api/admin${path}`, body, { authorization: `Bearer ${token}` });
  async function must(path, body?) {
    const answer = await admin(path, body);
    expect([answer.status, answer.body.error]).toEqual([200, undefined]);
    return answer.body;
  }
  return { site, admin, must };
}

/** Every route, with the changes in an order in which each is allowed and no bot gets to move. */
export function routesOf(code) {
  const room = `/rooms/${code}`;
  return {
    reads: ['/session', '/rooms', '/stalled?minutes=0', room, '/banner', '/audit', `/audit?code=${code}`],
    changes: [
      [`${room}/pause`, {}],
      [`${room}/seats/1/mute`, { muted: true }],
      [`${room}/seats/1/link`, {}],
      [`${room}/resume`, {}],
      [`${room}/pause`, {}],
      [`${room}/seats/2/bot`, {}],
      ['/banner', { text: 'Back soon' }],
      [`${room}/close`, {}],
    ],
  };
}
