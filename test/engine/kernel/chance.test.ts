import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { Chance, seedFrom } from '../../../engine/kernel/chance.ts';

function stream(chance: Chance, words: number) {
  const bytes = Buffer.alloc(words * 4);
  for (let index = 0; index < words; index++) bytes.writeUInt32LE(chance.below(2 ** 32), index * 4);
  return bytes.toString('hex');
}

test('the all-zero key gives the first ChaCha20 test vector of RFC 8439', () => {
  expect(stream(new Chance({ seed: '0'.repeat(64), drawn: 0 }), 16)).toBe(
    '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7' +
      'da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586',
  );
});

test("across page boundaries the stream is that of Node's own ChaCha20", () => {
  const seed = seedFrom('pages');
  const cipher = createCipheriv('chacha20', Buffer.from(seed, 'hex'), Buffer.alloc(16));
  expect(stream(new Chance({ seed, drawn: 0 }), 800)).toBe(cipher.update(Buffer.alloc(3200)).toString('hex'));
});

test.each([1, 255, 256, 257])('a generator saved after %i words resumes where it stopped', (words) => {
  const state = { seed: seedFrom('resume'), drawn: 0 };
  const before = stream(new Chance(state), words);
  const after = stream(new Chance(JSON.parse(JSON.stringify(state))), 300 - words);
  expect(before + after).toBe(stream(Chance.from('resume'), 300));
});

test('a word that would bias the draw is skipped', () => {
  // The vector begins 0xade0b876, 0x903df1a0.
  expect(new Chance({ seed: '0'.repeat(64), drawn: 0 }).below(0xa0000000)).toBe(0x903df1a0);
});
