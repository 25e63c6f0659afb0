import { expect, test } from 'vitest';
import { hashOf, nextEntry, verifyChain } from '../../db/chain.ts';
import { change } from './samples.ts';

function threeEntries() {
  let base = null;
  return ['[1]', '[1,2]', '[2]'].map((json) => {
    const entry = nextEntry('ROOM', base, json, change());
    base = { json, version: entry.version, head: entry.hash };
    return entry;
  });
}

test('a chain verifies after a trip through a file, and only for its own room', () => {
  const entries = JSON.parse(JSON.stringify(threeEntries(), null, 2));
  expect(verifyChain('ROOM', entries)).toEqual({ ok: true, entries: 3 });
  expect(verifyChain('OTHER', entries)).toMatchObject({ ok: false, version: 1 });
});

test('the first missing, repeated or reordered entry is named', () => {
  const [a, b, c] = threeEntries();
  expect(verifyChain('ROOM', [a, c]).cause).toBe('log entry 2 is missing');
  expect(verifyChain('ROOM', [a, b, b, c]).cause).toBe('log entry 2 is repeated');
  expect(verifyChain('ROOM', [a, c, b]).cause).toBe('log entry 2 is out of order');
});

test('an entry that is altered and hashed again breaks the next link', () => {
  const [a, b, c] = threeEntries();
  const forged = { ...b, actions: '["cheat"]' };
  forged.hash = hashOf('ROOM', a.hash, forged);
  expect(verifyChain('ROOM', [a, forged, c]).cause).toBe('log entry 3 does not match its hash');
});
