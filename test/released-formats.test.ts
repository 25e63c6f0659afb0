// The fixtures are saves as a release wrote them. They are never regenerated: a change that they fail needs a migration.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createBot } from '../engine/bots/index.ts';
import { apply, checkInvariants, loadGame, seatAccess, view, waitingSeats } from '../engine/index.ts';
import { parseDocument } from '../server/table/document.ts';
import { PHASES } from '../shared/phases.ts';

function fixture(name: string) {
  return readFileSync(new URL(`./fixtures/format-1/${name}`, import.meta.url));
}

function playOnToNextTurn(state) {
  const bot = createBot('easy', 'fixture');
  const { turn } = state;
  while (!state.result && state.turn === turn) {
    expect(apply(state, bot.act(seatAccess(state, waitingSeats(state)[0]))).ok).toBe(true);
  }
  expect(checkInvariants(state)).toEqual([]);
}

test.each([
  ['games', 50],
  ['twelve-factions', 40],
  ['atreides-battles', 5],
  ['every-module', 30],
])('%s of format 1, saved at every kind of pause, open whole and play on', (name, fewest) => {
  const saves = gunzipSync(fixture(`${name}.jsonl.gz`))
    .toString()
    .split('\n');
  expect(saves.length).toBeGreaterThan(fewest);
  for (const save of saves) {
    const state = loadGame(JSON.parse(save));
    expect(state).toMatchObject(JSON.parse(save));
    for (const seat of waitingSeats(state)) expect(view(state, seat).seat?.decisions).toHaveLength(1);
    playOnToNextTurn(state);
  }
});

test('the saves have an open decision in every phase', () => {
  const saves = ['games', 'every-module'].flatMap((name) =>
    gunzipSync(fixture(`${name}.jsonl.gz`))
      .toString()
      .split('\n'),
  );
  const asking = saves.map((save) => JSON.parse(save)).filter((state) => waitingSeats(state).length > 0);
  expect(new Set(asking.map(({ phase }) => phase))).toEqual(new Set(PHASES));
});

test('tables of format 1, in the lobby and in play, open whole', () => {
  const tables = JSON.parse(gunzipSync(fixture('tables.json.gz')).toString());
  expect(tables.map(({ game }) => game !== null)).toEqual([false, true]);
  for (const table of tables) expect(parseDocument({ format: 1, json: JSON.stringify(table) })).toMatchObject(table);
});
