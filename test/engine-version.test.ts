import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FACTION_IDS } from '../shared/factions.ts';
import { MODULE_IDS } from '../shared/modules.ts';
import { courseOf, RECORDING } from './tools/recorded-games.ts';

// `rooms verify` takes a game that replays differently under the same ENGINE_VERSION for a damaged one.
const ADVICE = 'The rules have changed: raise ENGINE_VERSION in engine/index.ts, then run `npm run record-games`';

test('ENGINE_VERSION has risen if the same actions now give another game', () => {
  expect(existsSync(RECORDING), 'Run `npm run record-games`').toBe(true);
  const games = JSON.parse(gunzipSync(readFileSync(RECORDING)).toString());
  const factions = games.flatMap(({ options }) => options.seats.map(({ faction }) => faction));
  expect(new Set(factions), ADVICE).toEqual(new Set(FACTION_IDS));
  expect(new Set(games.flatMap(({ options }) => options.modules ?? [])), ADVICE).toEqual(new Set(MODULE_IDS));
  for (const game of games) expect(courseOf(game), ADVICE).toEqual(game.course);
});
