import { expect, test } from 'vitest';
import { isLost, lineInForce } from '../../../db/line.ts';
import { apply, createGame } from '../../../engine/index.ts';
import { say } from '../../../shared/log.ts';
import { answerFor, comparable, plant } from '../games.ts';
import { until } from '../harness.ts';
import { backupFile, lone, mover, other } from './support.ts';

const rewindLines = (guest) => guest.now.log.filter(({ facts }) => facts.use === 'rewind');

export function rewindSuite(site, operator) {
  /** The mover, connected, with its move as it would now be sent. */
  async function seated() {
    const table = await plant(site, lone);
    const guest = await table.join(mover);
    const move = () => ({ ...answerFor(lone.state, mover), decision: guest.now.view.seat.decisions[0].id });
    async function rewind(aim) {
      const seen = rewindLines(guest).length;
      const result = await operator().rewind({ code: table.code, ...aim });
      await until(() => rewindLines(guest).length > seen);
      return result;
    }
    return { ...table, guest, move, rewind };
  }

  test('players see the earlier position, an old answer is refused, and the rewind can be undone', async () => {
    const { code, guest, move, rewind, state } = await seated();
    const [before, first] = [comparable(guest.now.view), move()];
    await guest.must('act', first, 'first');
    const after = await state();

    expect(await rewind({ version: 1 })).toMatchObject({ code, version: 3, to: 1 });
    expect(comparable(guest.now.view).forces).toEqual(before.forces);
    expect(guest.now.view.waiting).toEqual(before.waiting);
    expect((await site.join(code)).now.log.map(say).at(-1)).toMatch(/^The table was rewound to turn 2, \w/);
    for (const type of ['act', 'quote']) {
      expect((await guest.refusal(type, first)).message).toBe('That was asked before the table was rewound.');
    }
    await guest.must('act', first, 'first');
    expect(await state()).toEqual(lone.state);

    const second = move();
    await rewind({ version: 2 });
    expect(await state()).toEqual(after);
    await rewind({ version: 3 });
    expect(await guest.refusal('act', second)).toMatchObject({ code: 'refused' });
    await guest.must('quote', move());
    await guest.must('act', move());
    expect(await state()).toEqual(after);
    expect(lineInForce(await site.store.entries(code)).map(({ version }) => version)).toEqual([1, 3, 5, 6]);
    expect(await site.store.verify(code)).toEqual({ ok: true, entries: 6 });
  });

  test('the records follow the line in force, and an offer from before a rewind is refused', async () => {
    const { guest, rewind } = await seated();
    const proposal = (terms) => ({
      decision: guest.now.view.seat.offers.find(({ kind }) => kind === 'deal.propose').id,
      answer: { with: [other], terms, bribe: 'none' },
    });
    const deals = async () =>
      (await guest.must('records')).deals.map(({ terms }) => terms).filter((terms) => ['Peace', 'War'].includes(terms));
    const early = proposal('Peace');
    await guest.must('act', early);
    expect(await deals()).toEqual(['Peace']);
    await rewind({ version: 1 });
    expect(await deals()).toEqual([]);
    expect((await guest.refusal('act', early)).message).toContain('rewound');
    await guest.must('act', proposal('War'));
    expect(await deals()).toEqual(['War']);
    await rewind({ version: 2 });
    expect(await deals()).toEqual(['Peace']);
  });

  test('after a rewind to a turn, the download replays and the charts have each turn once', async () => {
    const code = await site.create({ bots: 2, start: true, botDelayMs: 0 });
    const finale = () => site.call(`/api/games/${code}/finale`);
    const finish = () => until(async () => (await site.store.listPublic(1, ['finished'])).length > 0);
    await finish();
    const { turns } = (await finale()).body;
    const turn = turns.length - 1;
    expect((await operator().rewind({ code, turn })).detail).toContain(`turn ${turn}, `);
    await finish();

    const { body: game } = await site.call(`/api/games/${code}/download`);
    const { state } = createGame(game.options, game.seed);
    for (const action of game.actions) expect(apply(state, action).ok).toBe(true);
    expect(state).toEqual(game.state);
    const charted = (await finale()).body.turns;
    expect(charted.map((each) => each.turn)).toEqual([...Array(state.turn + 1).keys()]);
    expect(charted.slice(0, turn)).toEqual(turns.slice(0, turn));
    await expect(operator().rewind({ code, turn: 11 })).rejects.toThrow('no start of turn 11');
  });

  test('a rewind keeps tokens, mutes and a pause as they are now', async () => {
    const { code, guest, tokens, state } = await seated();
    const seat = guest.now.you;
    const { token } = await operator().newSeatLink({ code, seat });
    await operator().mute({ code, seat, muted: true });
    await operator().pause({ code });
    const watcher = await site.join(code);
    await operator().rewind({ code, version: 1 });
    await until(() => rewindLines(watcher).length === 1);
    expect((await site.join(code, tokens[mover])).now.you).toBeNull();
    const { you, table } = (await site.join(code, token)).now;
    expect([you, table.paused, table.seats[seat - 1].muted]).toEqual([seat, true, true]);
    expect(await state()).toEqual(lone.state);
  });

  test('a game goes back to its waiting room, and returns with the latest token of a seat that left', async () => {
    const code = await site.create({ bots: 1, botDelayMs: 10_000 });
    const [ann, bob] = [await site.sit(code, 'Ann'), await site.sit(code, 'Bob')];
    await bob.must('ready', { ready: true });
    await ann.must('start');
    const { version, document } = await site.saved(code);
    const { token } = await operator().newSeatLink({ code, seat: bob.now.you });
    await operator().rewind({ code, version: 2 });
    await until(() => ann.now.table.status === 'lobby');
    expect(ann.now.table.seats.map(({ name }) => name)).toEqual(['Bot 1', 'Ann']);
    await ann.must('start');
    expect(ann.now.log.map(say)).toContain('The table was rewound to the waiting room.');

    await operator().rewind({ code, version });
    await until(() => ann.now.table.seats.length === 3);
    expect((await site.saved(code)).document.game).toEqual(document.game);
    expect([(await site.join(code, bob.token)).now.you, (await site.join(code, token)).now.you]).toEqual([null, 3]);
  });

  test.each([
    ['a snapshot', `update rooms set snapshot = 'torn'`, 3, 4],
    ["the row's numbers", 'update rooms set version = 2000000000, public_entries = 0', 3, 4],
    ['an altered last entry', `update chain set actions = '[]' where version = 3`, 2, 4],
    ['missing last entries', 'delete from chain where version > 1', 1, 4],
    ['a gap', 'delete from chain where version = 2', 1, 4],
  ])('the last sound version recovers %s, and the damage is kept', async (_what, damage, to, version) => {
    const { code, guest, move, state, join } = await seated();
    await guest.must('act', move());
    await guest.must('orders', { holdAll: true });
    const { logLength } = guest.now;
    const sound = JSON.parse(await site.store.rebuild(code, to)).game.state;
    await site.stop();
    await site.sql.query(damage);
    await site.restart();
    const evidence = await site.store.readArchive(code);

    const result = await operator().rewind({ code, lastSound: true });
    expect(result).toMatchObject({ to, version, detail: expect.stringContaining('Recovered') });
    expect(await site.store.verify(code)).toEqual({ ok: true, entries: version });
    expect(await state()).toEqual(sound);
    expect((await join(mover)).now).toMatchObject({ you: guest.now.you, logLength: logLength + 1 });
    expect(await backupFile(operator(), result.backup)).toEqual(evidence);
    const lost = (await site.store.entries(code)).filter(isLost);
    expect(lost).toHaveLength(3 - to);
    for (const entry of lost) await expect(operator().rewind({ code, version: entry.version })).rejects.toThrow('lost');

    await site.sql.query('update room_backups set at = 0');
    await operator().pause({ code });
    expect((await operator().backups({ code })).map(({ action }) => action)).toEqual(['pause', 'recover']);
  });

  test('a rewind with no sound aim changes nothing', async () => {
    const { code } = await plant(site, lone);
    const refusals = [
      [{}, 'exactly one'],
      [{ version: 1, turn: 1 }, 'exactly one'],
      [{ version: 1 }, 'at version 1 already'],
      [{ version: 2 }, 'no version 2'],
      [{ lastSound: true }, 'not damaged'],
      [{ code: 'nonsense!', version: 1 }, 'not a room code'],
      [{ code: 'ZZZZ2222', version: 1 }, 'no room with the code ZZZZ'],
    ];
    for (const [aim, cause] of refusals) await expect(operator().rewind({ code, ...aim })).rejects.toThrow(cause);
    await site.sql.query(`update chain set hash = 'x'`);
    const before = await site.store.readArchive(code);
    await expect(operator().rewind({ code, lastSound: true })).rejects.toThrow('No version of the room is sound');
    await expect(operator().pause({ code })).rejects.toThrow('is damaged');
    expect([await site.store.readArchive(code), await operator().backups({})]).toEqual([before, []]);
    await operator().delete({ code });
  });
}
