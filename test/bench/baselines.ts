/** The servers that Sietch is compared with. Their packages are installed on first use, apart from ours. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Client } from 'colyseus.js';
import { launch } from './processes.ts';

const FOLDER = fileURLToPath(new URL('baselines/', import.meta.url));

async function start(program, open) {
  if (!existsSync(`${FOLDER}node_modules`)) {
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync('npm', ['ci', ...flags], { cwd: FOLDER, stdio: 'inherit' });
  }
  const server = await launch([FOLDER + program]);
  const cpu = async () => ({ node: await server.ask('cpuMs'), postgres: 0 });
  return { ...server, cpu, open: (state?) => open(server.url, state) };
}

async function openBareRoom(url) {
  const client = new Client(url);
  const rooms = [await client.create('bare')];
  while (rooms.length < 6) rooms.push(await client.joinById(rooms[0].roomId));
  let acknowledge = null;
  let played = 0;
  const guests = rooms.map((room) => {
    const guest = { bytes: 0 };
    room.onMessage('reply', () => acknowledge());
    room.connection.transport.ws.on('message', ({ byteLength }) => {
      guest.bytes += byteLength;
    });
    return guest;
  });
  return {
    guests,
    left: Number.POSITIVE_INFINITY,
    move() {
      rooms[played++ % rooms.length].send('act');
      return new Promise((resolve) => {
        acknowledge = resolve;
      });
    },
    leave: () => Promise.all(rooms.map((room) => room.leave())),
  };
}

export function startBareColyseus() {
  return start('colyseus.js', openBareRoom);
}

export function startBoardgame() {
  return start('boardgame.js', async (url, state) =>
    (await import('./baselines/boardgame-client.js')).openMatch(url, state),
  );
}
