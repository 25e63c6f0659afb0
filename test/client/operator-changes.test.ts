import { expect, test, vi } from 'vitest';
import { Finale } from '../../client/finale/index.ts';
import { chatPanel, unreadChat } from '../../client/journal/chat.ts';
import { Conversations } from '../../client/journal/conversations.ts';
import { Shelf } from '../../client/journal/shelf.ts';
import { History } from '../../client/net/history.ts';
import { latestBattle } from '../../client/table/rewinds.ts';

const ignore = () => {};

test('a rewind closes the final screen, and the next ending gets its own', async () => {
  const screens = [];
  class FinalScreen {
    close = vi.fn();
    draw = ignore;
    constructor() {
      screens.push(this);
    }
  }
  const visit = { changed: ignore, snapshot: null };
  const finale = new Finale(visit, async () => ({ FinalScreen }));
  const won = { winners: ['atreides'], rule: 'VIC-2', how: 'by holding the strongholds' };
  async function show(result, logLength) {
    const view = { result, turn: 3, seat: null, factions: [] };
    visit.snapshot = { view, logLength, you: null, table: { seats: [] } };
    finale.see(visit.snapshot);
    if (result) finale.draw(result, view);
    await Promise.resolve();
    return screens.map(({ close }) => close.mock.calls.length);
  }
  await show(won, 90);
  expect([await show(won, 90), await show(won, 90)]).toEqual([[0], [0]]);
  expect(await show(null, 91)).toEqual([1]);
  expect(await show(won, 120)).toEqual([1, 0]);
  expect(await show(won, 121)).toEqual([1, 1, 0]);
});

test('the latest battle outlasts its turn, but not a rewind', () => {
  const battle = { territory: 'carthag' };
  const snapshot = { view: { lastBattle: null }, log: [{ index: 8, facts: { use: 'rewind' } }] };
  expect([latestBattle(snapshot, battle, 7), latestBattle(snapshot, battle, 8)]).toEqual([null, battle]);
  expect(latestBattle({ ...snapshot, view: { lastBattle: battle } }, null, 7)).toBe(battle);
});

test('a private chat can still be read once its other seat has gone to a bot, and does not turn public', () => {
  const history = () => new History(async () => [], ignore);
  const post = { chat: history(), privateChat: history(), changed: ignore };
  const conversations = new Conversations(1, post, new Shelf('WXYZ2345', 1));
  const line = { index: 1, seat: 2, to: 1, name: 'Feyd', faction: null, text: 'Trust me', at: 0, allied: false };
  conversations.see({ chat: [], privateChat: [line] });
  const seats = [
    { id: 1, name: 'Paul', bot: null },
    { id: 2, name: 'Feyd', bot: 'easy' },
    { id: 3, name: 'Hawat', bot: 'easy' },
  ];
  const visit = { snapshot: { you: 1, view: null, table: { seats } }, papers: { conversations }, line: {} };
  expect(unreadChat(visit)).toBe(1);
  conversations.choose(2);
  const drawn = JSON.stringify(chatPanel(visit, false));
  for (const words of ['Trust me', 'A bot plays that seat now']) expect(drawn).toContain(words);
  for (const words of ['Hawat', 'Chat message']) expect(drawn).not.toContain(words);
});
