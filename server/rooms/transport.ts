import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketTransport } from '@colyseus/ws-transport';

const BATCH = 20;
const REST_MS = 10;

interface Socket {
  /** Colyseus sets it to zero at each pong. */
  pingCount?: number;
  ping(): void;
  terminate(): void;
}

export async function pingAll(sockets: readonly Socket[], mostUnanswered: number): Promise<void> {
  for (const [index, socket] of sockets.entries()) {
    if (index > 0 && index % BATCH === 0) await sleep(REST_MS);
    const { pingCount = 0 } = socket;
    socket.pingCount = pingCount + 1;
    if (pingCount >= mostUnanswered) socket.terminate();
    else socket.ping();
  }
}

/** Pings a few sockets at a time. Colyseus pings all at once, and with thousands that holds up every move. */
export class Transport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(intervalMs: number, mostUnanswered: number): void {
    this.pingInterval = setInterval(() => void pingAll([...this.wss.clients], mostUnanswered), intervalMs);
  }
}
