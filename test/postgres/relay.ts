import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback TCP relay to the test database, which can be cut and mended. */
export async function relayTo(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  let whole = true;
  const server = createServer((near) => {
    if (!whole) return near.destroy();
    const far = connect(Number(port || 5432), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => sockets.delete(from) && to.destroy());
      from.setNoDelay().pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const relay = {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${server.address().port}` }).href,
    cut() {
      whole = false;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      whole = true;
    },
    close() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
