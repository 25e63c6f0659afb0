import { expect, test, vi } from 'vitest';
import { type GameState, view } from '../../engine/index.ts';
import { readSettings } from '../../server/settings.ts';
import { holderOf } from '../../server/table/document.ts';
import { Tables } from '../../server/table/tables.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Answer } from '../../shared/forms.ts';
import { Table } from '../engine/scenario.ts';
import { comparable, plant } from './games.ts';
import { until, useServer } from './harness.ts';

export interface Tampering {
  /** Completes "a save with …". */
  what: string;
  /** The sound game that is altered: the one before the play, unless given. */
  at?: () => Table;
  alter(state: GameState): void;
  /** What the refusal must say, besides that an invariant is broken. */
  cause?: RegExp;
}

/** A play that must take effect exactly once, whatever happens to connections, servers and saves. */
export interface Feature {
  /** Opens every title: rule ids, then a name. */
  title: string;
  /** A game in which the play is open. */
  before(): Table;
  seat: FactionId;
  /** The id of the offer, if the play is no answer to the seat's decision. */
  offer?: string;
  answer: Answer;
  /** Asserts the exact effect of one play on the game as it was saved. */
  expectOnce(after: Table): void;
  /** What everyone reads in the log once it is made. */
  announced: RegExp;
  /** Words that the seat is sent, and that no rival or spectator is: before the play, and even after it. */
  secrets: { before?: RegExp[]; always?: RegExp[] };
  tamperings: Tampering[];
}

/** Adds a step to those that wait beneath the open decisions. */
export function insertStep({ stack, pauses }: GameState, step: { kind: string }, at = stack.length): void {
  stack.splice(at, 0, structuredClone(step));
  for (const pause of pauses) if (pause.depth >= at) pause.depth += 1;
}

export function stepOf({ stack }: GameState, kind: string) {
  const step = stack.findLast((pending) => pending.kind === kind);
  if (!step) throw new Error(`No "${kind}" step is pending.`);
  return step;
}

/** These two keep the pauses' depths true, so that only a rule's own record can show the change. */
export function repeatStep(state: GameState, kind: string): void {
  const step = stepOf(state, kind);
  insertStep(state, step, state.stack.indexOf(step));
}

export function deleteStep(state: GameState, kind: string): void {
  const at = state.stack.indexOf(stepOf(state, kind));
  state.stack.splice(at, 1);
  for (const pause of state.pauses) if (pause.depth > at) pause.depth -= 1;
}

/** Declares the tests of one feature, each on a server of its own. */
export function testOnceOnly(feature: Feature): void {
  const { title, seat, answer } = feature;
  const site = useServer();
  const store = ({ state }: Table) => plant(site, { state, log: [], seed: state.chance.seed });

  async function open() {
    const game = feature.before();
    const table = await store(game);
    const move = { decision: feature.offer ?? game.decisionOf(seat), answer };
    async function expectOneTransfer() {
      const deeds = (await site.store.entries(table.code)).flatMap(({ actions }) => JSON.parse(actions));
      expect(deeds.map(({ action }) => action)).toEqual([{ seat, ...move }]);
      expect(await site.store.verify(table.code)).toEqual({ ok: true, entries: 2 });
      feature.expectOnce(new Table(await table.state(), [], true));
    }
    return { game, table, move, expectOneTransfer };
  }

  test(`${title}: of two identical answers that race, one is taken`, async () => {
    const { table, move, expectOneTransfer } = await open();
    const twins = [await table.join(seat), await table.join(seat)];
    const replies = await Promise.all(twins.map((twin) => twin.send('act', move)));
    expect(replies.map(({ error }) => error?.code ?? 'taken').sort()).toEqual(['refused', 'taken']);
    await expectOneTransfer();
  });

  test(`${title}: of two servers that resume the room from one store, one makes the transfer`, async () => {
    const { table, move, expectOneTransfer } = await open();
    await site.stop();
    const servers = [0, 1].map(
      () => new Tables(site.newStore(), readSettings({}), (context) => site.reports.push(context)),
    );
    const copies = await Promise.all(servers.map((server) => server.open(table.code)));
    const results = await Promise.allSettled(
      copies.map((copy, n) => copy.command(holderOf(table.tokens[seat]), { type: 'act', id: `id-${n}`, ...move })),
    );
    const seen = await Promise.all(copies.map((copy) => copy.read(({ document }) => document.game?.state)));
    await Promise.all(servers.map((server) => server.close()));
    const outcomes = results.map((result) => (result.status === 'rejected' ? result.reason.code : 'taken'));
    expect(outcomes.sort()).toEqual(['refused', 'taken']);
    expect(seen).toEqual([await table.state(), await table.state()]);
    await expectOneTransfer();
  });

  test(`${title}: a retry after a lost response succeeds and adds nothing, even after a restart`, async () => {
    const { table, move, expectOneTransfer } = await open();
    const guest = await table.join(seat);
    const { commit } = site.store;
    vi.spyOn(site.store, 'commit').mockImplementationOnce(async (...change) => {
      await commit(...change);
      throw new Error('connection reset');
    });
    expect((await guest.send('act', move, 'retried')).error.code).toBe('unavailable');
    expect(site.takeReports()).toMatch(/connection reset/);
    await guest.must('act', move, 'retried');
    await site.restart();
    await (await table.join(seat)).must('act', move, 'retried');
    await expectOneTransfer();
  });

  test(`${title}: the choice outlasts a restart`, async () => {
    const { table, move, expectOneTransfer } = await open();
    const before = (await table.join(seat)).now.view;
    await site.restart();
    const back = await table.join(seat);
    expect(back.now.view).toEqual(before);
    await back.must('act', move);
    await expectOneTransfer();
  });

  test(`${title}: rivals and spectators see the result, and can neither read nor make the choice`, async () => {
    const { game, table, move, expectOneTransfer } = await open();
    const { before = [], always = [] } = feature.secrets;
    const player = await table.join(seat);
    const viewers = [null, ...game.state.stormOrder.filter((faction) => faction !== seat)];
    const others = await Promise.all(viewers.map(table.join));
    async function expectViews(hidden: RegExp[]) {
      const state = await table.state();
      for (const [index, other] of others.entries()) {
        expect(comparable((await other.caughtUp()).view)).toEqual(comparable(view(state, viewers[index])));
        for (const secret of hidden) expect(other.bytes).not.toMatch(secret);
      }
    }
    await player.must('quote', move);
    await expectViews([...before, ...always]);
    for (const other of others) {
      for (const type of ['quote', 'act']) expect((await other.refusal(type, move)).code).toMatch(/refused|forbidden/);
    }
    await player.must('act', move);
    await expectViews(always);
    for (const secret of [...before, ...always]) expect(player.bytes).toMatch(secret);
    for (const other of others) await until(() => feature.announced.test(other.bytes));
    await expectOneTransfer();
  });

  async function everyRow() {
    const { rows } = await site.sql.query("select tablename from pg_tables where schemaname = 'public' order by 1");
    return Promise.all(rows.map(async ({ tablename }) => (await site.sql.query(`select * from "${tablename}"`)).rows));
  }

  test.each(feature.tamperings.map((tampering) => [tampering.what, tampering] as const))(
    `${title}: a save with %s is refused with no write, though its digest and chain hold`,
    async (_what, { at = feature.before, alter, cause = /./ }) => {
      const { code, tokens } = await store(at());
      const room = await site.saved(code);
      alter(room.document.game.state);
      const listing = { status: 'playing', isPublic: true, botsOnly: false, summary: null };
      await site.store.commit(room, { ...room, engineVersion: '0', actions: [], listing, wakeAt: null });
      expect(await site.store.verify(code)).toEqual({ ok: true, entries: 2 });
      const rows = await everyRow();
      for (const { status, body } of [
        await site.call(`/api/games/${code}`),
        await site.call(`/api/games/${code}/join`, { token: tokens[seat] }),
      ]) {
        expect([status, body.error]).toEqual([500, { code: 'damaged', message: expect.stringMatching(/invariants/) }]);
        expect(body.error.message).toMatch(cause);
      }
      expect(site.takeReports()).toMatch(cause);
      expect(await everyRow()).toEqual(rows);
    },
  );
}
