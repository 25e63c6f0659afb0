// A bare Colyseus room: an action changes one number, which is sent to all, and is then acknowledged.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const State = schema({ moves: 'number' });

class BareRoom extends Room {
  state = new State({ moves: 0 });
  patchRate = 0;

  onCreate() {
    this.onMessage('act', (client) => {
      this.state.moves++;
      this.broadcastPatch();
      client.send('reply');
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http, pingInterval: 10_000 }), greet: false });
server.define('bare', BareRoom);
await server.listen(0, '127.0.0.1');
console.log(JSON.stringify({ url: `http://127.0.0.1:${http.address().port}` }));
