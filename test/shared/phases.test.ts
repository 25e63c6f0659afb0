import { expect, test } from 'vitest';
import { isEarlierInTurn } from '../../shared/phases.ts';

test.each([
  ['storm', 'mentat', true],
  ['battle', 'battle', false],
  ['mentat', 'storm', false],
  ['setup', 'storm', false],
  ['storm', 'setup', false],
])('%s is earlier in a turn than %s: %s', (phase, other, earlier) => {
  expect(isEarlierInTurn(phase, other)).toBe(earlier);
});
