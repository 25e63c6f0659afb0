import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { withoutHalt } from '../browser/position.ts';
import { scenario } from '../engine/scenario.ts';
import { atStart, plant, positionWhere, THREE } from './games.ts';
import { useServer } from './harness.ts';

const site = useServer();
const said = (lines) => lines.map(({ index, text }) => `${index} ${text}`);

async function seated(options = {}) {
  const table = await plant(site, positionWhere(atStart), options);
  const guests = [];
  for (const faction of [...THREE, null]) guests.push(await table.join(faction));
  return { table, guests };
}

test('private messages and notes send no frame to anyone else, and leave no gap in any numbering', async () => {
  const { table, guests } = await seated();
  const [ann, bo, cy, watcher] = guests;
  await ann.must('chat', { text: 'Hello' });
  const routes = async () => [(await site.call(`/api/games/${table.code}`)).body, (await site.call('/api/games')).body];
  const before = await routes();
  for (const guest of guests) {
    await guest.caughtUp();
    guest.frames.length = 0;
  }

  await ann.must('chat', { text: 'Psst', to: 2 });
  await bo.must('chat', { text: 'Yes?', to: 1 });
  await ann.must('notes', { text: 'Bo lies', base: 0 });
  for (const guest of guests) await guest.caughtUp();
  expect([cy.frames, watcher.frames]).toEqual([[], []]);
  expect(bo.bytes).not.toContain('Bo lies');
  expect([await routes(), await table.version()]).toEqual([before, 1]);
  expect(bo.now.privateChat).toMatchObject([
    { index: 1, seat: 1, to: 2, allied: false, text: 'Psst' },
    { index: 2, seat: 2, to: 1, allied: false, text: 'Yes?' },
  ]);

  await ann.must('chat', { text: 'And you', to: 3 });
  await ann.must('chat', { text: 'Bye' });
  for (const guest of guests) {
    expect(said((await guest.caughtUp()).chat)).toEqual(['1 Hello', '2 Bye']);
    expect(said(await guest.must('chat-history', { before: 99 }))).toEqual(['1 Hello', '2 Bye']);
  }
  expect(said(cy.now.privateChat)).toEqual(['1 And you']);
  expect(said(await cy.must('private-chat-history', { before: 99 }))).toEqual(['1 And you']);
  expect(await watcher.refusal('private-chat-history', { before: 99 })).toMatchObject({ code: 'forbidden' });
});

test('whoever joins later gets the same bytes whether or not others have written in private', async () => {
  const transcripts = [];
  for (const code of ['AAAA2222', 'BBBB3333']) {
    const { table, guests } = await seated({ code });
    if (code === 'BBBB3333') {
      await guests[0].must('chat', { text: 'Psst', to: 2 });
      await guests[1].must('notes', { text: 'Hm', base: 0 });
    }
    const late = [await table.join(THREE[2]), await table.join(null)];
    for (const guest of late) await guest.caughtUp();
    transcripts.push(late.map((guest) => guest.bytes.replaceAll(code, '')));
  }
  expect(transcripts[1]).toEqual(transcripts[0]);
});

test('private lines survive a restart, come in pages, and a retry adds none', async () => {
  const { table, guests } = await seated();
  const all = Array.from({ length: 30 }, (_, at) => `${at + 1} Line ${at + 1}`);
  for (let line = 1; line <= 30; line++) await guests[0].must('chat', { text: `Line ${line}`, to: 2 }, `id${line}`);
  await site.restart();
  const [ann, bo] = [await table.join(THREE[0]), await table.join(THREE[1])];
  await ann.must('chat', { text: 'Line 30', to: 2 }, 'id30');
  for (const guest of [ann, bo]) {
    const tail = (await guest.caughtUp()).privateChat;
    expect(tail).toHaveLength(LIMITS.chatTail);
    expect(said([...(await guest.must('private-chat-history', { before: tail[0].index })), ...tail])).toEqual(all);
  }
});

test('ally chat goes to the ally of the moment, and a later ally does not read it', async () => {
  const position = { factions: THREE, phase: 'shipment', allies: [['atreides', 'emperor']] };
  const table = await plant(site, withoutHalt(scenario(position)));
  async function realign(allies) {
    const { document, ...room } = await site.saved(table.code);
    for (const faction of document.game.state.factions) faction.ally = allies[faction.id] ?? null;
    const listing = { status: 'playing', isPublic: false, botsOnly: false, summary: null };
    await site.store.commit(room, { document, format: 1, engineVersion: '1', actions: [], listing, wakeAt: null });
    await site.restart();
    return table.join('atreides');
  }
  await (await table.join('atreides')).must('chat', { text: 'First', to: 'ally' }, 'first');

  const alone = await realign({});
  await alone.must('chat', { text: 'First', to: 'ally' }, 'first');
  expect((await alone.refusal('chat', { text: 'Hm', to: 'ally' })).message).toBe('You have no ally to write to.');

  const ann = await realign({ atreides: 'harkonnen', harkonnen: 'atreides' });
  await ann.must('chat', { text: 'First', to: 'ally' }, 'first');
  await ann.must('chat', { text: 'Second', to: 'ally' });
  const [former, later] = [await table.join('emperor'), await table.join('harkonnen')];
  expect(former.now.privateChat).toMatchObject([{ index: 1, text: 'First', to: 2, allied: true }]);
  expect(said(await later.must('private-chat-history', { before: 99 }))).toEqual(['1 Second']);
  expect(later.bytes).not.toContain('First');
});

test('a message that cannot reach its addressee is refused with the cause, and goes to nobody', async () => {
  const { guests } = await seated({ bots: ['harkonnen'] });
  const cases = [
    [1, /another seat/],
    [3, /bot/],
    [9, /not at the table/],
    [null, /addressee/],
    ['table', /addressee/],
  ];
  for (const [to, cause] of cases) expect((await guests[0].refusal('chat', { text: 'Hi', to })).message).toMatch(cause);
  expect(guests[0].now).toMatchObject({ chat: [], privateChat: [] });
});

test('whoever takes the place of a seat that left reads neither its messages nor its notes', async () => {
  const code = await site.create();
  const [ann, bo] = [await site.sit(code, 'Ann'), await site.sit(code, 'Bo')];
  await ann.must('chat', { text: 'Psst', to: 2 });
  await bo.must('notes', { text: 'Mine', base: 0 });
  await bo.must('leave-seat');
  const heir = await site.sit(code, 'Bo');
  expect(await heir.must('private-chat-history', { before: 99 })).toEqual([]);
  expect(heir.bytes).not.toMatch(/Psst|Mine/);
});

test('notes follow the seat over devices and restarts, and a stale write overwrites nothing', async () => {
  const { table, guests } = await seated();
  const [desk, phone] = [guests[0], await table.join(THREE[0])];
  const text = ' <b>\n🐛 שלום\u0000 ';
  await desk.must('notes', { text, base: 0 }, 'once');
  await desk.must('notes', { text, base: 0 }, 'once');
  expect(await phone.refusal('notes', { text: 'Other', base: 0 })).toMatchObject({ code: 'refused' });
  expect(phone.now.notes).toEqual({ revision: 1, text });
  expect(await guests[3].refusal('notes', { text, base: 0 })).toMatchObject({ code: 'forbidden' });
  const tooLong = await desk.refusal('notes', { text: 'x'.repeat(LIMITS.notesLength + 1), base: 1 });
  expect(tooLong.message).toMatch(/at most 4000 characters/);

  await site.restart();
  const later = await table.join(THREE[0]);
  expect(later.now.notes).toEqual({ revision: 1, text });
  await later.must('notes', { text: '', base: 1 });
  expect(later.now.notes).toEqual({ revision: 2, text: '' });
});

test('the longest notes fit a message, and six seats full of notes and messages fit the synced state', async () => {
  const six = [...THREE, 'fremen', 'guild', 'bene-gesserit'];
  const table = await plant(site, positionWhere(atStart, six));
  const [text, notes] = ['🐛'.repeat(LIMITS.chatLength), '\u0001'.repeat(LIMITS.notesLength)];
  for (const [at, faction] of six.entries()) {
    const guest = await table.join(faction);
    await guest.must('notes', { text: '🐛'.repeat(LIMITS.notesLength), base: 0 }, 'i'.repeat(64));
    await guest.must('notes', { text: notes, base: 1 });
    await guest.must('chat', { text });
    await guest.must('chat', { text, to: ((at + 1) % 6) + 1 });
  }
  await site.restart();
  for (const faction of six) {
    expect((await table.join(faction)).now).toMatchObject({
      notes: { text: notes },
      privateChat: [{ index: 2, text }],
    });
  }
});
