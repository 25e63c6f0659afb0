import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { gameOf } from '../../../engine/games.ts';
import { disguise, loadGame, recallData, recallFrom, seatAccess } from '../../../engine/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { swapTest } from '../../../engine/swap/swap-test.ts';
import { BOT_LEVELS } from '../../../shared/options.ts';
import { drawnOptions, moments } from '../bot-games.ts';

/** The decisions in which a secret would help most. */
const KINDS = [/^auction\.bid$/, /^shipment\./, /^battle\.plan$/];

const sent = (value) => JSON.parse(JSON.stringify(value));

test.for(BOT_LEVELS)(
  'SEC-1 the %s bot chooses alike whatever the secrets, and on a disguised state',
  { timeout: 60_000 },
  (level) => {
    const seed = `fair ${level}`;
    const untested = new Set(KINDS);
    for (const { state, memories, seat } of moments(drawnOptions(seed), 'easy', seed)) {
      const kind = KINDS.find((pattern) => pattern.test(state.pauses.at(-1).decision.kind));
      if (state.turn < 2 || !untested.delete(kind)) continue;
      const [recall, newBot] = [memories.of(seat), () => createBot(level, seed)];
      const action = newBot().act(seatAccess(state, seat, recall));
      swapTest(gameOf(state), action, Chance.from(seed), {}, { newBot, recall });
      const disguised = loadGame(sent(disguise(state, seat, recall, seed)));
      expect(newBot().act(seatAccess(disguised, seat, recallFrom(sent(recallData(recall)))))).toEqual(action);
      if (untested.size === 0) break;
    }
    expect([...untested]).toEqual([]);
  },
);

const ALLOWED = [
  ['a.ts', "import '../../shared/cards.ts';"],
  ['b.ts', "export { Chance } from '../kernel/chance.ts';"],
  ['c.ts', "import type { World } from '../world.ts';\nexport type Dream = World;"],
  ['deep/d.ts', "import '../index.ts';"],
];
const BARRED = [
  ['e.ts', "import '../index.ts';"],
  ['f.ts', "import { World } from '../world.ts';\nexport const dream = World;"],
  ['g.ts', "export { gameOf } from './../games.ts';"],
  ['h.ts', "export const views = import('../views.ts');"],
  ['i.ts', "import 'zod';"],
  ['deep/j.ts', "import '../../swap/sample.ts';"],
];

test('SEC-1 the linter lets a bot import only what is on its list', () => {
  const root = mkdtempSync(join(tmpdir(), 'sietch-lint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ['biome.json', 'tools/bot-imports.grit']) cpSync(file, join(root, file));
  for (const [name, text] of [...ALLOWED, ...BARRED]) {
    const path = join(root, 'engine/bots', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const flags = ['lint', '--vcs-enabled=false', '--reporter=github', 'engine'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), flags, { cwd: root, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/engine\/bots\/([^,]+),.*A bot sees only its seat/g)].map(([, name]) => name);
  expect(refused.toSorted()).toEqual(BARRED.map(([name]) => name).toSorted());
}, 30_000);
