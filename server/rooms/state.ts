import { type MapSchema, type SchemaType, schema } from '@colyseus/schema';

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
