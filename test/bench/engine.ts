// The engine's speed in CPU time. It is bundled as the server is, since tsx's wrappers slow every closure down.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';

const TARGETS = { games: 30, replay: 6, load: 2 };

async function measure() {
  const outDir = await mkdtemp(join(tmpdir(), 'sietch-bench-'));
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL('./engine-runs.ts', import.meta.url)),
        outDir,
        emptyOutDir: false,
        target: 'node20',
        rolldownOptions: { output: { entryFileNames: 'runs.mjs' } },
      },
    });
    const { stdout } = await promisify(execFile)(process.execPath, [join(outDir, 'runs.mjs')]);
    return JSON.parse(stdout);
  } finally {
    await rm(outDir, { recursive: true });
  }
}

function report(figure, target, met) {
  console.log(`${figure} (target ${target}: ${met ? 'met' : 'MISSED'})`);
}

/** Prints each figure beside its target. */
export async function benchEngine() {
  const { gamesPerSecond, actionsPerGame, replayMicroseconds, loadMilliseconds } = await measure();
  report(
    `Six medium bots, Advanced rules, ${Math.round(actionsPerGame)} actions a game: ${gamesPerSecond.toFixed(1)} games per CPU-second`,
    TARGETS.games,
    gamesPerSecond >= TARGETS.games,
  );
  report(
    `Replay of a recorded action: ${replayMicroseconds.toFixed(1)} µs`,
    `${TARGETS.replay} µs`,
    replayMicroseconds <= TARGETS.replay,
  );
  report(
    `Loading a finished game, checks included: ${loadMilliseconds.toFixed(2)} ms`,
    `${TARGETS.load} ms`,
    loadMilliseconds <= TARGETS.load,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchEngine();
