import { type Client, SchemaSerializer } from '@colyseus/core';
import type { RoomState } from './state.ts';

// A state that outgrows its buffer is corrupted with only a warning. One must hold the public part and every seat's
// part at once, which the caps on the tails, the notes and the public list see to.
const BUFFER_BYTES = 512 * 1024;
const patchBuffer = Buffer.alloc(BUFFER_BYTES);
const stateBuffer = Buffer.alloc(BUFFER_BYTES);

function hasView({ view }: Client): boolean {
  return view !== undefined;
}

/**
 * Colyseus's serializer with two buffers for the whole process, where it would keep two for each room. Only a connection
 * with a view is sent copies of what they hold, so one without is sent nothing.
 */
export class RoomSerializer extends SchemaSerializer<RoomState> {
  override reset(state: RoomState): void {
    this.fullEncodeBuffer = stateBuffer;
    super.reset(state);
    this.encoder.sharedBuffer = patchBuffer;
  }

  override getFullState(client?: Client): Buffer {
    if (!client?.view) throw new Error('A connection has no view.');
    // The last one may have been overwritten. Colyseus would also keep it, stale, after changes in an empty room.
    this.needFullEncode = true;
    return super.getFullState(client);
  }

  override applyPatches(clients: Client[]): boolean {
    return super.applyPatches(clients.every(hasView) ? clients : clients.filter(hasView));
  }
}
