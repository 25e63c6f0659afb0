import fc from 'fast-check';
import { applyDelta, createDelta } from 'fossil-delta';
import { expect, test } from 'vitest';
import { documentAfter, nextEntry } from '../../db/chain.ts';
import { deltaBetween } from '../../db/delta.ts';
import { apply, waitingSeats } from '../../engine/index.ts';
import { atStart, botAction, positionWhere } from '../server/games.ts';
import { change } from './samples.ts';

/** The library's reader checks the length and the checksum too. */
function checkedDelta(before, after) {
  const delta = deltaBetween(before, after);
  expect(after.equals(applyDelta(before, delta))).toBe(true);
  return delta;
}

test('the library applies a delta between any bytes, with runs moved, repeated, added and dropped', () => {
  const runs = fc.array(fc.uint8Array({ maxLength: 90, size: 'max' }), { minLength: 1, maxLength: 8 });
  const picks = fc.array(fc.nat(), { maxLength: 12 });
  fc.assert(
    fc.property(runs, picks, picks, (pool, ...orders) => {
      const [before, after] = orders.map((order) => Buffer.concat(order.map((pick) => pool[pick % pool.length])));
      checkedDelta(before, after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a long text that repeats itself has a short delta', () => {
  const text = 'é'.repeat(150_000);
  expect(checkedDelta(Buffer.from(text), Buffer.from(`a${text}b${text}`)).length).toBeLessThan(50);
});

test("over a game, deltas are about as short as the library's", () => {
  const { state } = positionWhere(atStart);
  let [ours, theirs] = [0, 0];
  for (let moves = 0; moves < 150 && !state.result; moves++) {
    const before = Buffer.from(JSON.stringify(state));
    apply(state, botAction(state, waitingSeats(state)[0], moves));
    const after = Buffer.from(JSON.stringify(state));
    ours += checkedDelta(before, after).length;
    theirs += createDelta(before, after).length;
  }
  expect(ours).toBeLessThan(theirs * 1.05);
});

test.each([10, 43_000, 44_000])('an entry between documents with %i wide characters leads to the second', (length) => {
  const [before, after] = ['€', '₽'].map((sign) => JSON.stringify(sign.repeat(length)));
  const first = nextEntry('ABCD2345', null, before, change());
  const second = nextEntry('ABCD2345', { version: 1, json: before, head: first.hash }, after, change());
  expect(documentAfter([first, second])).toBe(after);
});
