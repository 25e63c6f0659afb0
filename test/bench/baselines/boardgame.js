// boardgame.io's server, with its store in memory.
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './game.js';

const server = Server({ games: [game], origins: [] });
// Its own `run` takes no address, so it gets a port in the form of `listen`'s options.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}` }));
