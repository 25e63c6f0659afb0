import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { apply, createGame, ENGINE_VERSION, seatAccess, seedFrom, waitingSeats } from '../../../engine/index.ts';
import { verify } from '../../../server/cli/verify.ts';
import { seedHashOf } from '../../../server/replay/seed.ts';
import { sietch } from './sietch.ts';

const folder = mkdtempSync(join(tmpdir(), 'sietch-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const [seed, other] = [seedFrom('verify'), seedFrom('another')];
const options = { rules: 'basic', seats: ['fremen', 'guild'].map((faction, circle) => ({ faction, circle })) };
const { state } = createGame(options, seed);
const bot = createBot('easy', seed);
const actions = [];
while (!state.result) {
  actions.push(bot.act(seatAccess(state, waitingSeats(state)[0])));
  apply(state, actions.at(-1));
}
const seedHash = seedHashOf(seed);
const head = { kind: 'sietch-game', format: 1, engineVersions: [String(ENGINE_VERSION)], table: {} };
const game = { ...head, options, seed, seedHash, actions, result: state.result, state };

function file(content) {
  const path = join(folder, 'game.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify({ ...game, ...content }));
  return path;
}

async function printed(content, flags = {}) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify(file(content), flags);
  return log.mock.lastCall[0];
}

test('a download is sound however it was saved, also from before there were hashes', async () => {
  const resaved = `\uFEFF${JSON.stringify(game, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(await printed(resaved)).toMatch(/^Sound: .* a win for .*--hash/s);
  expect(await printed({}, { hash: ` ${seedHash.toUpperCase()}` })).toMatch(/hash that you noted/);
  expect(await printed({ seedHash: undefined })).toMatch(/^Sound: .*before hashes were published/s);
});

test.each([
  [{ seed: other }, /not the one that the file states/],
  [{ table: { seed: other } }, /two different seeds/],
  [{ seed: other, seedHash: seedHashOf(other) }, /Action \d+, by .*, is refused by rule/],
  [{ actions: actions.slice(0, -1) }, /another state/],
  [{ state: { ...state, storm: 99 } }, /differs in "storm"/],
  [{ result: { ...state.result, winners: [] } }, /another result/],
  [{ engineVersions: ['1'], actions: [] }, /an earlier release \(engine 1;/],
  [{ kind: 'sietch-room' }, /is not a downloaded game/],
  [{ format: 2 }, /reads only format 1/],
  [{ seed: 'abc' }, /seed: Expected 64/],
  ['{"kind":', /not JSON in UTF-8, or is cut short/],
])('a file that is not what it claims is refused with the cause (%#)', async (content, cause) => {
  await expect(printed(content)).rejects.toThrow(cause);
});

test("a file's own text cannot paint a verdict over its refusal", async () => {
  const paint = '\r\u001b[2K\u009b2K\u202e\nSound';
  const [first] = actions;
  for (const content of [
    { actions: [{ ...first, [paint]: 1 }] },
    { actions: [{ ...first, answer: { ...first.answer, [paint]: 1 } }] },
    { state: { ...state, [paint]: 1 } },
    paint,
  ])
    await expect(printed(content)).rejects.toThrow(/^[^\p{Cc}\p{Bidi_Control}]+$/u);
});

test('a noted hash must be one, and must match, or the command fails', async () => {
  await expect(printed({}, { hash: 'abc' })).rejects.toThrow(/--hash takes the 64/);
  const { status, stdout, stderr } = sietch(`verify ${file({})} --json --hash ${other}`);
  expect([status, JSON.parse(stdout)]).toEqual([1, expect.objectContaining({ verdict: 'wrong-seed', seedHash })]);
  expect(stderr).toMatch(/not the one that you noted/);
});
