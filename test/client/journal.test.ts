import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Absence, linesIn } from '../../client/journal/absence.ts';
import { chaptersOf } from '../../client/journal/chapters.ts';
import { Conversations } from '../../client/journal/conversations.ts';
import { BREATH_MS, Herald } from '../../client/journal/herald.ts';
import { mergeEdits } from '../../client/journal/merge.ts';
import { Notebook, SAVE_DELAY_MS } from '../../client/journal/notebook.ts';
import { Shelf } from '../../client/journal/shelf.ts';
import { History } from '../../client/net/history.ts';
import { LIMITS } from '../../shared/limits.ts';

const shelf = new Shelf('ABCD2345', 1);
const ignore = () => {};

beforeEach(() => {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Reflect.set(items, key, value),
    removeItem: (key) => delete items[key],
  });
  vi.stubGlobal('localStorage', items);
  vi.useFakeTimers();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function event(index, more = {}) {
  return { index, aside: 0, turn: 1, phase: 'bidding', rule: 'BID-4', template: `E${index}.`, facts: {}, ...more };
}

describe('notes', () => {
  test.each([
    ['additions at both ends', 'a', 'top\na', 'a\nend', 'top\na\nend'],
    ['a deletion beside an addition', 'a\nb', 'b', 'a\nb\nc', 'b\nc'],
    ['one line changed twice', 'a\nb', 'a\nb1', 'a\nb2', 'a\nb2\nb1'],
    ['a change to a line that the other deleted', 'a\nb', 'a\nb!', 'a', 'a\nb!'],
    ['the same addition', 'a', 'a\nb', 'a\nb', 'a\nb'],
    ['repeated and blank lines', 'x', 'x\n\nx', 'y\nx', 'y\nx\n\nx'],
    ['two first texts', '', '1:mine', 'theirs', 'theirs\n1:mine'],
  ])('a merge keeps %s', (_name, base, mine, theirs, merged) => {
    expect(mergeEdits(base, mine, theirs)).toBe(merged);
  });

  function open(notes = { revision: 0, text: '' }) {
    const saves = [];
    const save = (text, base) => new Promise((reply) => saves.push({ text, base, reply }));
    return { saves, book: new Notebook(notes, save, shelf, ignore) };
  }
  const rest = () => vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);

  test('what is typed during a save follows it, and is not merged with its own echo', async () => {
    const { book, saves } = open();
    book.write('ab');
    await rest();
    book.write('abc');
    book.see({ revision: 1, text: 'ab' });
    saves[0].reply(null);
    await rest();
    expect(saves).toMatchObject([
      { text: 'ab', base: 0 },
      { text: 'abc', base: 1 },
    ]);
    expect(book.saved).toBe(false);
    book.see({ revision: 2, text: 'abc' });
    saves[1].reply(null);
    await rest();
    expect([book.saved, book.merged, shelf.names('notes.')]).toEqual([true, false, []]);
  });

  test('a save that another device overtook is merged and sent again', async () => {
    const { book, saves } = open();
    book.write('desk');
    await rest();
    book.see({ revision: 1, text: 'phone' });
    saves[0].reply({ code: 'refused', message: 'Changed.' });
    await rest();
    expect([saves[1], book.merged, book.failure]).toMatchObject([{ text: 'phone\ndesk', base: 1 }, true, null]);
  });

  test('the unsaved text of two closed tabs is taken up by the next', async () => {
    const tabs = [open(), open()];
    tabs[0].book.write('one');
    tabs[1].book.write('two');
    const { book, saves } = open({ revision: 1, text: 'phone' });
    await rest();
    expect(book.text.split('\n').sort()).toEqual(['one', 'phone', 'two']);
    expect(saves).toMatchObject([{ text: book.text, base: 1 }]);
  });

  test('text over the limit is kept whole and not sent, and a failure is not tried again unasked', async () => {
    const { book, saves } = open();
    book.write('🐛'.repeat(LIMITS.notesLength + 1));
    await rest();
    expect([saves, book.length]).toEqual([[], LIMITS.notesLength + 1]);
    book.write('short');
    await rest();
    saves[0].reply({ code: 'internal', message: 'Fault.' });
    await vi.advanceTimersByTimeAsync(10 * SAVE_DELAY_MS);
    expect([saves.length, book.failure, book.saved]).toEqual([1, 'Fault.', false]);
  });
});

describe('chat', () => {
  const all = Array.from({ length: 60 }, (_, at) => ({ index: at + 1, seat: at < 5 ? 3 : 2, to: 1, text: 'Hi' }));
  async function open(send = async () => true) {
    const history = () => new History(async (before) => all.slice(Math.max(0, before - 21), before - 1), ignore);
    const talk = new Conversations(1, { chat: history(), privateChat: history(), send, changed: ignore }, shelf);
    talk.see({ chat: [], privateChat: all.slice(-20) });
    await vi.runAllTimersAsync();
    return talk;
  }

  test('unread counts reach behind the tail, and survive a reload', async () => {
    const talk = await open();
    expect([talk.unread(2), talk.unread(3), talk.unread('table')]).toEqual([55, 5, 0]);
    talk.markRead(2);
    const again = await open();
    expect([again.unread(2), again.unread(3)]).toEqual([0, 5]);
  });

  test('a refused message returns to the draft of its own channel', async () => {
    const send = vi.fn(async () => false);
    const talk = await open(send);
    talk.write(2, 'Secret');
    const sending = talk.send(2);
    talk.choose('table');
    expect([talk.pending(2), talk.pending('table')]).toEqual([['Secret'], []]);
    await sending;
    expect([send.mock.calls, talk.draft(2), talk.draft('table')]).toEqual([[['Secret', 2]], 'Secret', '']);
  });
});

describe('log', () => {
  test('a run of passes ends at an event, at a new phase and at the marker', () => {
    const pass = { weight: 'pass' };
    const lines = [1, 2, 3, 4, 5, 6].map((index) => event(index, index === 3 ? {} : pass));
    lines.push(event(7, { ...pass, turn: 2 }));
    const [one, two, three, four, five, six, seven] = lines;
    expect(chaptersOf(lines, four)).toEqual([
      { heading: 'Turn 1 · Bidding', opensTurn: false, passages: [[one, two], three, [four], 'left', [five, six]] },
      { heading: 'Turn 2 · Bidding', opensTurn: true, passages: [[seven]] },
    ]);
  });

  test('only what came while the page was hidden or closed counts as missed', () => {
    const lines = [event(1), event(2), event(2, { aside: 1 }), event(3), event(4), event(5)];
    const absence = new Absence(shelf);
    absence.see(lines[0], true);
    absence.see(lines[1], true);
    absence.see(lines[3], false);
    expect(absence.missed).toBeNull();
    absence.see(lines[3], true);
    absence.see(lines[4], true);
    expect(linesIn(lines, absence.missed)).toEqual(lines.slice(2, 4));
    const reloaded = new Absence(shelf);
    reloaded.see(lines[5], true);
    expect(linesIn(lines, reloaded.missed)).toEqual([lines[5]]);
  });

  test('a screen reader hears nothing old, a burst in brief, and no message of its own', () => {
    const herald = new Herald(ignore);
    const heard = () => herald.draw().children.flatMap(({ children }) => children);
    const news = { you: 1, log: [event(1)], chat: [], privateChat: [] };
    const tell = (more) => herald.see(Object.assign({}, Object.assign(news, more)));
    tell({});
    expect(heard()).toEqual([]);
    tell({ log: [event(2)] });
    tell({ log: [event(3, { weight: 'major' }), event(4), event(5), event(6), event(7, { weight: 'pass' })] });
    tell({ chat: [{ index: 1, seat: 1, name: 'Me', text: 'Mine' }] });
    tell({ privateChat: [{ index: 1, seat: 2, to: 1, allied: true, name: 'Bo', text: 'Now' }] });
    expect(heard()).toEqual(['E2.']);
    vi.advanceTimersByTime(BREATH_MS);
    expect(heard()).toEqual(['Your ally Bo says in private: Now', 'E3.', 'E5.', 'E6.', '1 more event in the log.']);
    vi.advanceTimersByTime(BREATH_MS);
    expect(heard()).toEqual([]);
  });
});
