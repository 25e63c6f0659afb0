import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LEAST_GAP_MS, REFRESH_MS, Roll } from '../../client/lobby/roll.ts';
import { savedTokens, saveSeat } from '../../client/memory.ts';
import { Timekeeper, timeInWords } from '../../client/net/timekeeper.ts';
import { Keyring } from '../../client/table/keyring.ts';
import { abandonedIn, inForce } from '../../client/table/rewinds.ts';

const CODE = 'ABCD2345';
const PAUL = { title: 'Kanly', name: 'Paul', faction: 'atreides', status: 'playing' };

function storage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', storage());
  vi.stubGlobal('sessionStorage', storage());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Joins as often as the keyring asks, at a table whose one seat belongs to `holder`. */
function settle(keys, holder, seat = {}) {
  const table = { ...PAUL, seats: [{ id: 1, name: 'Paul', faction: 'atreides', bot: null, ...seat }] };
  while (keys.see({ table, you: keys.token === holder ? 1 : null }));
  return keys;
}

test('a dead link leaves a good token in place', () => {
  saveSeat(CODE, 'good', PAUL);
  const keys = settle(new Keyring(CODE, 'dead'), 'good');
  expect([keys.token, savedTokens(CODE), keys.news.lead]).toEqual(['good', ['good'], 'That link opens no seat.']);
});

test.each([true, false])('a page that closes while replacing its link finds the seat again (landed: %s)', (landed) => {
  const next = settle(new Keyring(CODE, 'old'), 'old').prepare();
  vi.stubGlobal('sessionStorage', storage());
  const holder = landed ? next : 'old';
  const keys = settle(new Keyring(CODE, null), holder);
  expect([keys.token, keys.news, savedTokens(CODE)[0]]).toEqual([holder, null, holder]);
});

test('another tab of the browser follows a replaced link, but never into another person’s seat', () => {
  saveSeat(CODE, 'feyd', { ...PAUL, name: 'Feyd', faction: 'harkonnen' });
  const [one, other] = [settle(new Keyring(CODE, 'old'), 'old'), settle(new Keyring(CODE, 'old'), 'old')];
  const next = one.prepare();
  expect([settle(one, next).token, settle(other, next).token, other.news]).toEqual([next, next, null]);
  expect([next, 'old', 'feyd']).not.toContain(settle(other, 'feyd').token);
});

test('where nothing can be stored, the seat still moves and its token is wanted in the address', () => {
  vi.stubGlobal('localStorage', undefined);
  const keys = settle(new Keyring(CODE, 'old'), 'old');
  const next = keys.prepare();
  expect(settle(keys, next)).toMatchObject({ token: next, unsaved: true, news: null });
});

test.each([
  [{}, 'It has a new link.'],
  [{ name: 'Alia' }, 'Alia has taken it over'],
  [{ bot: 'easy' }, 'The operator has handed it to a bot.'],
])('a seat that has gone to %o is explained', (seat, words) => {
  saveSeat(CODE, 'old', PAUL);
  const keys = settle(new Keyring(CODE, null), 'unknown', seat);
  expect(keys.news.words).toContain(words);
  keys.dismiss();
  expect(savedTokens(CODE)).toEqual([]);
});

test('the lines that takebacks abandon are told apart, also when one reaches past another', () => {
  const line = (name, rule = 'SHP-1', aside = 0, facts = {}) => ({ name, rule, aside, facts });
  const rewind = (count) => line('rewind', '', 0, { use: 'rewind', count });
  const log = [line('a'), line('b'), line('secret', 'SHP-1', 1), line('c'), line('kept', 'DEA-1', 2), rewind(2)];
  const names = (lines) => [...lines].map(({ name }) => name).sort();
  expect(names(abandonedIn(log))).toEqual(['b', 'c', 'secret']);
  const longer = [line('first'), ...log, line('d'), line('motion', ''), rewind(2), line('e')];
  expect(names(abandonedIn(longer))).toEqual(['a', 'b', 'c', 'd', 'kept', 'secret']);
  expect(names(abandonedIn(longer.slice(-4)))).toEqual(['d']);
  expect(names(inForce([...longer, rewind(undefined), line('f')]))).toEqual(['f']);
});

test('time is told by the server’s clock, and drawn again only when its words change', async () => {
  const changed = vi.fn();
  const time = new Timekeeper(changed);
  const server = Date.now() + 3_600_000;
  await time.set(async () => server);
  expect([61_000, 11 * 60_000, 50 * 3_600_000].map((ms) => timeInWords(time.left(server + ms)))).toEqual([
    '1:01',
    '11 minutes',
    '2 days, 2 hours',
  ]);
  changed.mockClear();
  vi.advanceTimersByTime(120_000);
  expect([changed.mock.calls.length, time.left(server + 61_000)]).toEqual([1, 0]);
});

test('My games asks gently however often it is focused, and drops a dead token whose seat is here', async () => {
  const events = new EventTarget();
  const fetch = vi.fn(async (_path, { body }) => {
    const games = JSON.parse(body).seats.map(({ token }) => ({
      game: token === 'new' ? { ...PAUL, summons: null } : 'unseated',
    }));
    return { ok: true, json: async () => ({ games }) };
  });
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('document', events);
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  saveSeat(CODE, 'old', PAUL);
  saveSeat(CODE, 'new');
  const roll = new Roll(() => {});
  roll.follow();
  await vi.advanceTimersByTimeAsync(2 * REFRESH_MS);
  expect([fetch.mock.calls.length, roll.entries.map(({ token }) => token)]).toEqual([3, ['new']]);
  for (let second = 0; second < 60; second++) {
    events.dispatchEvent(new Event('focus'));
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(fetch.mock.calls.length).toBe(3 + 60_000 / LEAST_GAP_MS);
});
