// A child process that plays the games it is sent.
import type { Run } from './matches.ts';
import { playGame } from './play.ts';

process.on('message', ({ run, index }: { run: Run; index: number }) => process.send?.(playGame(run, index)));
