import { expect, test } from 'vitest';
import { formatCode, isToken, newToken, parseCode, seatPath, tablePath, tokenInLink } from '../../shared/codes.ts';

test.each([
  'ABCD2345',
  'abcd2345',
  ' abcd-2345\n',
  'AB CD–23 45',
  formatCode('ABCD2345'),
  'https://example.org/t/abcd-2345/?from=chat',
  `http://localhost:2567${seatPath('ABCD2345', newToken())}`,
])('a code is read from spelling %#', (text) => expect(parseCode(text)).toBe('ABCD2345'));

test.each(['', 'ABCD234', 'ABCD23456', 'ABCD234O', 'https://example.org/'])('%j is not a code', (text) =>
  expect(parseCode(text)).toBeNull(),
);

test('a personal link carries its token in the fragment alone', () => {
  const token = newToken();
  const link = new URL(seatPath('ABCD2345', token), 'https://example.org');
  expect(isToken(token)).toBe(true);
  expect(newToken()).not.toBe(token);
  expect(link.pathname + link.search).toBe(tablePath('ABCD2345'));
  expect(tokenInLink(link.hash)).toBe(token);
  expect(tokenInLink(link.href.slice(0, -1))).toBeNull();
});
