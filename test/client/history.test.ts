import { expect, test } from 'vitest';
import { History } from '../../client/net/history.ts';

function lines(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, at) => ({ index: first + at, aside: 0 }));
}

function pagedByFive() {
  return new History(
    async (before) => lines(Math.max(1, before - 5), before - 1),
    () => {},
  );
}

test('older lines come only on request, a page at a time', async () => {
  const history = pagedByFive();
  await history.follow(lines(8, 10));
  expect([history.lines, history.hasOlder]).toEqual([lines(8, 10), true]);
  await history.loadOlder();
  await history.loadOlder();
  expect([history.lines, history.hasOlder]).toEqual([lines(1, 10), false]);
});

test('lines that the live tail skipped are fetched', async () => {
  const history = pagedByFive();
  await history.follow(lines(1, 3));
  await history.follow(lines(18, 20));
  expect(history.lines).toEqual(lines(1, 20));
});

test('a private line takes its place after the public one, once', async () => {
  const history = pagedByFive();
  const aside = { index: 1, aside: 1 };
  await history.follow(lines(1, 2));
  await history.follow([aside, ...lines(2, 3)]);
  await history.follow([aside, ...lines(2, 3)]);
  expect(history.lines).toEqual([...lines(1, 1), aside, ...lines(2, 3)]);
});
