import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CLOSE_CODES, readLobby } from '../../../shared/sync.ts';
import { answerFor, atWindow, plant, positionWhere } from '../games.ts';
import { until } from '../harness.ts';
import { backupFile, lone, mover, other } from './support.ts';

const move = answerFor(lone.state, mover);

export function changesSuite(site, operator) {
  test('configure sets a waiting room at the expected version, and nothing else', async () => {
    const [code, neighbour] = [await site.create({ bots: 1 }), await site.create()];
    const [ann, list] = [await site.sit(code, 'Ann', { faction: 'fremen' }), await site.lobby()];
    const [before, untouched] = [await site.saved(code), await site.store.readArchive(neighbour)];
    const configure = (fields) => operator().configure({ code, expectedVersion: 2, ...fields });
    await expect(configure({ expectedVersion: 1, rules: 'advanced' })).rejects.toThrow('at version 2, not 1');
    await expect(configure({ modules: ['stronghold-cards'] })).rejects.toMatchObject({ rule: expect.any(String) });
    await expect(configure({ modules: ['chess'] })).rejects.toThrow('modules');
    await expect(configure({})).rejects.toThrow('Give the rules');

    const changes = { rules: 'advanced', modules: ['stronghold-cards'] };
    expect(await configure(changes)).toMatchObject({ version: 3 });
    expect((await site.saved(code)).document).toEqual({ ...before.document, ...changes });
    expect(await site.store.readArchive(neighbour)).toEqual(untouched);
    await until(() => ann.now.table.rules === 'advanced');
    await until(() => readLobby(list.room.state).some(({ rules }) => rules === 'advanced'));
    await ann.must('start');
    await expect(configure({ expectedVersion: 4, rules: 'basic' })).rejects.toThrow('has started');
  });

  test('a paused table takes no move and runs no countdown, and chat goes on', async () => {
    const position = positionWhere(atWindow);
    const { code, join } = await plant(site, position, { pace: 'live', countdownMs: 5000 });
    const guest = await join('atreides');
    await operator().pause({ code });
    await until(() => guest.now.table.paused);
    expect([guest.now.countdown, (await site.saved(code)).wakeAt]).toEqual([null, null]);
    const pass = answerFor(position.state, 'atreides');
    expect((await guest.refusal('act', pass)).message).toContain('paused');
    await guest.must('chat', { text: 'Tea?' });
    await guest.must('orders', { claimCharity: true });
    expect((await site.saved(code)).wakeAt).toBeNull();
    expect((await site.call('/api/games')).body.games).toMatchObject([{ code, paused: true }]);
    await expect(operator().pause({ code })).rejects.toThrow('paused already');

    await operator().resume({ code });
    await until(() => !guest.now.table.paused);
    expect(guest.now.countdown).toMatchObject({ lengthMs: 30_000, held: false });
    await guest.must('act', pass);
    await expect(operator().resume({ code })).rejects.toThrow('not paused');
  });

  test('bots in full flow are paused at the version that was backed up, and play on when resumed', async () => {
    const code = await site.create({ bots: 6, start: true, botDelayMs: 5 });
    const watcher = await site.join(code);
    await until(async () => (await site.saved(code)).version > 3);
    const { version, backup } = await operator().pause({ code });
    await until(() => watcher.now.table.paused);
    await site.restart();
    await site.join(code);
    await sleep(50);
    expect(await site.saved(code)).toMatchObject({ version, wakeAt: null });
    expect((await backupFile(operator(), backup)).room.version).toBe(version - 1);
    await operator().resume({ code });
    await until(async () => (await site.saved(code)).version > version + 2);
  });

  test('a closed table leaves the list, can be read, takes nothing and keeps its secrets', async () => {
    const { code, join } = await plant(site, lone);
    const [guest, list] = [await join(mover), await site.lobby()];
    await guest.must('chat', { text: 'Bye' }, 'bye');
    await operator().close({ code });
    await until(() => guest.now.table.closed && readLobby(list.room.state).length === 0);
    const commands = { act: move, chat: { text: 'Hello?' }, notes: { text: 'x', base: 0 }, orders: {}, rematch: {} };
    for (const [type, fields] of Object.entries(commands)) {
      expect((await guest.refusal(type, fields)).message).toContain('closed');
    }
    await guest.must('chat', { text: 'Bye' }, 'bye');
    expect((await join(mover)).now.view.seat.faction).toBe(mover);
    expect((await site.join(code)).now.view.seat).toBeFalsy();
    for (const route of ['download', 'finale'])
      expect((await site.call(`/api/games/${code}/${route}`)).status).toBe(409);
    for (const action of ['resume', 'close', 'rewind', 'newSeatLink']) {
      await expect(operator()[action]({ code, version: 1, seat: 1 })).rejects.toThrow('closed for good');
    }
    await site.sql.query(`update rooms set snapshot = ''`);
    await site.sql.query('delete from chain where version = 2');
    await operator().rewind({ code, lastSound: true });
    expect((await site.saved(code)).document.closed).toBe(true);
  });

  test('deleting ends the connections, and leaves a backup that brings the room back', async () => {
    const code = await site.create();
    const guest = await site.sit(code, 'Ann');
    await guest.must('chat', { text: 'Mine' });
    const whole = await site.store.readArchive(code);
    const { backup } = await operator().delete({ code });
    expect(await until(() => guest.closedWith)).toBe(CLOSE_CODES.unavailable);
    expect((await site.call(`/api/games/${code}/join`, {})).status).toBe(404);
    expect(await operator().backups({ code })).toMatchObject([{ id: backup, version: 2, action: 'delete' }]);
    const file = await backupFile(operator(), backup);
    expect(file).toEqual(whole);
    await operator().import({}, { input: () => [Buffer.from(JSON.stringify(file))] });
    expect((await site.join(code, guest.token)).now).toMatchObject({ you: 1, chat: [{ text: 'Mine' }] });

    await site.sql.query(`update room_backups set at = at - 31::bigint * 86400000`);
    await operator().pause({ code });
    await expect(backupFile(operator(), backup)).rejects.toThrow(`no backup ${backup}`);
  });

  test('a new link takes the seat, with its private chat and notes, from older connections', async () => {
    const { code, join } = await plant(site, lone);
    const [old, friend] = [await join(mover), await join(other)];
    const seat = old.now.you;
    await old.must('notes', { text: 'Trust nobody', base: 0 });
    await friend.must('chat', { text: 'Psst', to: seat });
    const { token, path } = await operator().newSeatLink({ code, seat });
    expect(path).toBe(`/t/${code}#seat=${token}`);
    await until(() => old.closedWith);
    expect([old.closedWith, old.now.you]).toEqual([CLOSE_CODES.replaced, null]);
    const stale = await join(mover);
    const heir = await site.join(code, token);
    await friend.must('chat', { text: 'Only for the heir', to: seat });
    expect(await stale.refusal('act', move)).toMatchObject({ code: 'forbidden' });
    expect(old.bytes + stale.bytes).not.toContain('Only for the heir');
    const { notes, privateChat } = await heir.caughtUp();
    expect([notes.text, privateChat.map(({ text }) => text)]).toEqual(['Trust nobody', ['Psst', 'Only for the heir']]);
    await heir.must('act', move);
    expect(JSON.stringify([await operator().audit({}), await site.store.readArchive(code)])).not.toContain(token);
  });

  test('a bot takes over a seat and moves, and a new link gives the seat back', async () => {
    const { code, join, state } = await plant(site, lone);
    const old = await join(mover);
    const seat = old.now.you;
    await old.must('notes', { text: 'Back soon', base: 0 });
    await operator().handToBot({ code, seat });
    await until(async () => (await state()).serial > lone.state.serial);
    expect((await old.caughtUp()).you).toBeNull();
    expect(old.now.table.host).not.toBe(seat);
    await expect(operator().handToBot({ code, seat })).rejects.toThrow('already');
    await expect(operator().handToBot({ code, seat: 9 })).rejects.toThrow('no seat 9');
    const back = await site.join(code, (await operator().newSeatLink({ code, seat })).token);
    await until(() => back.now.you === seat);
    expect([back.now.table.seats[seat - 1].bot, back.now.notes.text]).toEqual([null, 'Back soon']);
  });

  test('a muted seat plays but does not chat', async () => {
    const { code, join } = await plant(site, lone);
    const guest = await join(mover);
    const seat = guest.now.you;
    const muted = () => guest.now.table.seats[seat - 1].muted;
    await operator().mute({ code, seat, muted: true });
    await until(muted);
    for (const to of [{}, { to: (seat % 3) + 1 }]) {
      expect((await guest.refusal('chat', { text: 'Boo', ...to })).message).toContain('muted');
    }
    await guest.must('act', move);
    await operator().mute({ code, seat, muted: false });
    await until(() => !muted());
    await guest.must('chat', { text: 'Sorry' });
  });

  test('the banner reaches a running server and one that starts later', async () => {
    await operator().setBanner({ text: ' Down at noon ' });
    await until(() => site.server.tables.banner === 'Down at noon');
    await site.restart();
    expect(site.server.tables.banner).toBe('Down at noon');
    await expect(operator().setBanner({ text: ' ' })).rejects.toThrow('text');
    await operator().setBanner({ text: null });
    await until(() => site.server.tables.banner === null);
  });

  test('the audit log has every outcome, and a change that cannot be backed up is not made', async () => {
    const [code, neighbour] = [await site.create(), await site.create()];
    await operator().pause({ code: code.toLowerCase() });
    await operator().close({ code: neighbour });
    await expect(operator().pause({ code })).rejects.toThrow();
    await site.sql.query('alter table room_backups add constraint full_disk check (false) not valid');
    const failure = await operator()
      .delete({ code })
      .catch((error) => error);
    await site.sql.query('alter table room_backups drop constraint full_disk');
    expect([failure.code, (await site.saved(code)).version]).toEqual(['unavailable', 2]);

    const entries = await operator().audit({ code });
    expect(entries).toMatchObject([
      { action: 'delete', outcome: 'failed' },
      { action: 'pause', outcome: 'refused', detail: 'The room is paused already.' },
      { action: 'pause', outcome: 'done', source: 'console', code, at: expect.any(Number) },
    ]);
    expect(await operator().audit({ before: entries[1].id, limit: 1 })).toMatchObject([{ code: neighbour }]);
  });
}
