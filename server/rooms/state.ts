import { Encoder, type MapSchema, type SchemaType, schema } from '@colyseus/schema';
import type { PieceMap } from './pieces.ts';

// A state that outgrows this buffer is corrupted with only a warning. It must hold the public part and every seat's
// part at once, which the caps on the tails, the notes and the public list see to. Each room reads the size as it is created.
Encoder.BUFFER_SIZE = 512 * 1024;

// Flat maps of strings are the one layout that stays in sync under views: nested collections do not.
export const SeatState = schema({ kv: { map: 'string' } }, 'SeatState');
export type SeatState = SchemaType<typeof SeatState>;

export const RoomState = schema({ pub: { map: 'string' }, seats: { map: SeatState, view: true } }, 'RoomState');
export type RoomState = SchemaType<typeof RoomState>;

export function setPiece(map: MapSchema<string>, path: string, json: string): void {
  // @colyseus/schema 3.0 miscodes a string of exactly 255 bytes.
  const text = json.length <= 255 && Buffer.byteLength(json) === 255 ? `${json} ` : json;
  if (map.get(path) !== text) map.set(path, text);
}

/** Makes the map hold these pieces, touching only what differs. */
export function setPieces(map: MapSchema<string>, pieces: PieceMap): void {
  for (const path of map.keys()) if (!pieces.has(path)) map.delete(path);
  for (const [path, json] of pieces) setPiece(map, path, json);
}
