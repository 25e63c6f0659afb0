import { expect, test, vi } from 'vitest';
import { lineInForce } from '../../db/line.ts';
import * as bots from '../../engine/bots/index.ts';
import * as engine from '../../engine/index.ts';
import { repeat } from '../../server/cli/repeat.ts';
import { createOperator } from '../../server/operator/index.ts';
import { plant, positionWhere, THREE, withoutProposals } from './games.ts';
import { until, useServer } from './harness.ts';

const site = useServer();
const operator = () => createOperator({ store: site.store, source: 'cli' });

/** A recall in a form that can be compared, less the line that tells of a rewind. */
function digest(recall) {
  const { factions, thisPhase } = engine.recallData(recall);
  return { factions, thisPhase: thisPhase.filter(({ rule }) => rule).map(({ template }) => template) };
}

/** Notes the recall that each move of a bot is given. */
function watchRecalls() {
  const seen = [];
  const { createBot } = bots;
  vi.spyOn(bots, 'createBot').mockImplementation((level, seed) => {
    const bot = createBot(level, seed);
    const act = (seat) => {
      const action = bot.act(seat);
      seen.push({ action, recall: seat.recall && digest(seat.recall) });
      return action;
    };
    return { ...bot, act };
  });
  return seen;
}

/** Replays the moves in force, and gives the recall that each should have had. */
async function dueRecalls(code, { state, log }) {
  const game = structuredClone(state);
  const memories = new engine.Memories(game.options);
  memories.add(log);
  const deeds = lineInForce(await site.store.entries(code)).flatMap(({ actions }) => JSON.parse(actions));
  return deeds.flatMap(({ type, action }) => {
    if (type !== 'act') return [];
    const recall = digest(engine.seatAccess(game, action.seat, memories.of(action.seat)).recall);
    memories.add(engine.apply(game, action).log);
    return [{ action, recall }];
  });
}

async function playOn(table, commits) {
  const from = await table.version();
  await site.server.tables.sweep();
  await until(async () => (await table.version()) >= from + commits);
  await operator().pause({ code: table.code });
  await site.server.tables.hear({ kind: 'room', code: table.code });
}

const position = withoutProposals(positionWhere(({ turn, waiting }) => turn > 1 && waiting.kind === 'auction.bid'));
const hardBots = { bots: THREE, level: 'hard', botDelayMs: 40, wakeAt: 1 };

test('a hard bot recalls the whole game, the earlier moves of its own commit included, from one reading', async () => {
  const seen = watchRecalls();
  const read = vi.spyOn(site.store, 'wholeStory');
  const table = await plant(site, position, hardBots);
  await playOn(table, 2);
  const due = await dueRecalls(table.code, position);
  expect(due.length).toBeGreaterThan(20);
  expect(seen.slice(0, due.length)).toEqual(due);
  expect(read).toHaveBeenCalledTimes(1);
});

test.each([
  ['a failed commit', () => vi.spyOn(site.store, 'commit').mockRejectedValueOnce(new Error('broken once'))],
  ['a lost race', () => vi.spyOn(site.store, 'commit').mockResolvedValueOnce({ ok: false, reason: 'conflict' })],
  ['a fault', () => vi.spyOn(engine, 'checkInvariants').mockImplementationOnce(() => expect.unreachable())],
])('it recalls nothing of moves that were undone by %s', async (cause, breakOnce) => {
  const seen = watchRecalls();
  await site.stop();
  const table = await plant(site, position, hardBots);
  breakOnce();
  await site.restart();
  await playOn(table, 1);
  expect(site.takeReports() === '').toBe(cause === 'a lost race');
  const due = await dueRecalls(table.code, position);
  const retry = seen.findLastIndex(({ action }) => action.decision === due[0].action.decision);
  expect(retry).toBeGreaterThan(5);
  expect(seen.slice(retry, retry + due.length)).toEqual(due);
});

test('it recalls nothing of a line that was rewound', async () => {
  const seen = watchRecalls();
  const table = await plant(site, position, hardBots);
  await playOn(table, 1);
  await operator().rewind({ code: table.code, version: 1 });
  seen.length = 0;
  await operator().resume({ code: table.code });
  await playOn(table, 1);
  const due = await dueRecalls(table.code, position);
  expect(due.length).toBeGreaterThan(5);
  expect(seen.slice(0, due.length)).toEqual(due);
});

test('the log is not read for lesser bots, until a seat is handed to a hard one', async () => {
  const seen = watchRecalls();
  const read = vi.spyOn(site.store, 'wholeStory');
  const person = THREE.findIndex((faction) => !engine.waitingSeats(position.state).includes(faction));
  const table = await plant(site, position, { ...hardBots, level: 'medium', bots: THREE.toSpliced(person, 1) });
  await playOn(table, 1);
  expect([read.mock.calls.length, seen.filter(({ recall }) => recall)]).toEqual([0, []]);

  await operator().handToBot({ code: table.code, seat: person + 1, level: 'hard' });
  await operator().resume({ code: table.code });
  await playOn(table, 1);
  const own = ({ action }) => action.seat === THREE[person];
  const due = (await dueRecalls(table.code, position)).filter(own);
  expect(due.length).toBeGreaterThan(0);
  expect(seen.filter(own).slice(0, due.length)).toEqual(due);
});

test("the record of a fault holds the log, so that a repeat makes the hard bots' moves again", async () => {
  const seen = watchRecalls();
  const table = await plant(site, position, hardBots);
  vi.spyOn(engine, 'checkInvariants').mockImplementationOnce(() => expect.unreachable());
  await playOn(table, 1);
  const [, path] = /sietch repeat (\S+)"/.exec(site.takeReports());
  const before = seen.splice(0);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  await repeat(path, {});
  expect(seen.length).toBeGreaterThan(5);
  expect(seen).toEqual(before.slice(0, seen.length));
});
