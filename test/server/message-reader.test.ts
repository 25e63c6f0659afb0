import { Packr } from '@colyseus/msgpackr';
import { expect, test } from 'vitest';
import { MessageReader } from '../../server/rooms/message-reader.ts';

const read = (bytes) => new MessageReader(Buffer.from(bytes)).read();
const manyKeys = (count) => Array.from({ length: count }, (_, n) => [`key ${n}`, n]);

const SAMPLE = {
  numbers: [0, 63, 64, 127, 128, 255, 256, 65_536, 2 ** 32, -1, -33, -129, -40_000, 0.5, 1e300],
  texts: ['', 'é🐛', 'x'.repeat(32), 'x'.repeat(256), 'x'.repeat(70_000)],
  others: [null, true, false, undefined, {}, []],
  sameShape: [{ a: 1 }, { a: { a: 64 } }, { a: 3 }],
  wide: Object.fromEntries(manyKeys(40)),
  moreShapesThanRecordIds: manyKeys(200).map((entry) => Object.fromEntries([entry])),
};

test.each([true, false])("it reads what Colyseus's encoder writes, with records %s", (useRecords) => {
  const packr = new Packr({ useRecords });
  for (let message = 0; message < 3; message++) expect(read(packr.pack(SAMPLE))).toStrictEqual(SAMPLE);
});

test.each([
  ['an array that claims more than it holds', [0xdd, 1, 255, 255, 255], /ends too soon/],
  ['a text that claims more than it holds', [0xdb, 127, 255, 255, 255], /ends too soon/],
  ['deep nesting', Array(1000).fill(0x91), /too deeply/],
  ['a key that is not text', [0x81, 1, 1], /not text/],
  ['a date', [0xd6, 255, 0, 0, 0, 0], /JSON/],
])('it throws on %s', (_, bytes, cause) => expect(() => read(bytes)).toThrow(cause));
