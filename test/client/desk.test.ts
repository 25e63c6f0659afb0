import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ARMING_MS, Desk } from '../../client/form/desk.ts';
import type { SeatView } from '../../shared/view.ts';
import { heldReferee } from './referee.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function seatAsked(id: string): SeatView {
  const prompt = { kind: 'move', title: 'Move', rule: 'TST-1' };
  const holdings = { spice: 0, hand: [], traitors: [], leaders: [], pledge: 0, allyPledge: 0, plan: null, notes: [] };
  const offers = [{ ...prompt, id: 'bribe', featured: false }];
  return { faction: 'fremen', ...holdings, decisions: [{ ...prompt, id, manner: 'open', about: [] }], offers };
}

async function deskAsked(id: string) {
  const server = heldReferee((form) => {
    const from = form.place('territory', { name: 'from', label: 'From', items: ['a', 'b'] });
    return from && form.place('space', { name: 'to', label: 'To', items: ['c', 'd'] });
  });
  const desk = new Desk(server.referee, () => {});
  async function ask(next: string) {
    desk.see(seatAsked(next));
    await server.replyAll();
  }
  async function click(place: string) {
    desk.pickRequest?.onPick(place);
    await server.replyAll();
  }
  await ask(id);
  vi.advanceTimersByTime(ARMING_MS);
  return { ...server, desk, ask, click };
}

test('a new decision takes no click at first, while a redraw of the same one stays live', async () => {
  const { desk, ask } = await deskAsked('1');
  await ask('1');
  expect(desk.armed).toBe(true);
  await ask('2');
  vi.advanceTimersByTime(ARMING_MS - 1);
  expect([desk.armed, desk.pickRequest]).toEqual([false, null]);
  vi.advanceTimersByTime(1);
  expect(desk.armed).toBe(true);
});

test('clicks on the map fill the place fields in turn, unless one is aimed at', async () => {
  const { desk, click } = await deskAsked('1');
  for (const place of ['a', 'c', 'd']) await click(place);
  expect(desk.chosenPlaces).toEqual(['a', 'd']);
  desk.aim('from');
  await click('b');
  expect(desk.chosenPlaces).toEqual(['b']);
});

test('while a destination is asked for, another start can be picked, and a place that is no option has a reason', async () => {
  const { desk, click, replyAll } = await deskAsked('1');
  expect(desk.pickRequest).toMatchObject({ origin: undefined, elsewhere: { reason: 'Not a choice for “From”.' } });
  for (const place of ['a', 'c']) await click(place);
  desk.pickRequest?.origin?.onPick('b');
  await replyAll();
  expect(desk.draft?.answer).toEqual({ from: 'b' });
  expect(desk.pickRequest).toMatchObject({ label: 'To', elsewhere: { reason: 'Out of reach from b.', rule: 'TST-1' } });
});

test('a decision keeps its draft through an interruption', async () => {
  const { desk, ask, click } = await deskAsked('1');
  await click('b');
  await ask('2');
  expect(desk.draft?.answer).toEqual({});
  await ask('1');
  expect(desk.draft?.answer).toEqual({ from: 'b' });
});

test('an offer stays up while decisions change, and closes once it is accepted', async () => {
  const { desk, ask, acts, replyAll } = await deskAsked('1');
  desk.open('bribe');
  await replyAll();
  await ask('2');
  const sent = desk.draft?.send({});
  expect(acts.map(({ decision }) => decision)).toEqual(['bribe']);
  acts[0]?.reply(null);
  await sent;
  expect([desk.prompt?.id, desk.armed]).toEqual(['2', false]);
});
