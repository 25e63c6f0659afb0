// Six of boardgame.io's own clients at one match.
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './game.js';

function stateWhere(client, fits) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (!state || !fits(state)) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

async function join(url, matchID, playerID) {
  const multiplayer = SocketIO({ server: url, socketOpts: { transports: ['websocket'], forceNew: true } });
  const client = Client({ game, numPlayers: 6, multiplayer, matchID, playerID, debug: false });
  client.start();
  await stateWhere(client, () => true);
  const guest = { client, bytes: 0 };
  client.transport.socket.io.engine.on('data', (data) => {
    guest.bytes += Buffer.byteLength(data);
  });
  return guest;
}

export async function openMatch(url, state) {
  const response = await fetch(`${url}/games/${game.name}/create`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ numPlayers: 6, setupData: state }),
  });
  const { matchID } = await response.json();
  const guests = [];
  while (guests.length < 6) guests.push(await join(url, matchID, String(guests.length)));
  let played = 0;
  return {
    guests,
    left: Number.POSITIVE_INFINITY,
    async move() {
      const { client } = guests[played % guests.length];
      const before = state.serial + played++;
      // It refuses a move from a client that has yet to see the last one.
      await stateWhere(client, ({ G }) => G.serial === before);
      client.moves.act();
      await stateWhere(client, ({ G }) => G.serial > before);
    },
    async leave() {
      for (const { client } of guests) client.stop();
    },
  };
}
