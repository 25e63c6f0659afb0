import { readFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { MODULE_IDS } from '../../shared/modules.ts';
import { BOT_LEVELS, RULE_SETS } from '../../shared/options.ts';
import { messageOf } from '../problems.ts';
import { describeSettings } from '../settings.ts';
import { addRoomChanges } from './room-changes.ts';
import { addRoomReports } from './room-reports.ts';
import { addTransfers } from './transfers.ts';

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const program = new Command('sietch').description(description).version(version);

// Each command loads its heavy parts only when it runs.
program
  .command('serve')
  .description('bring the database up to date, then serve the game')
  .option('--json', 'print the address as JSON')
  .addHelpText('after', () => `\nSettings, from the environment:\n  ${describeSettings().join('\n  ')}`)
  .action(async (options: { json?: boolean }) => (await import('./serve.ts')).serve(options));

program
  .command('simulate')
  .description('play games between bots, without a server')
  .option('--rules <rules>', RULE_SETS.join(' or '), 'basic')
  .option('--factions <list>', 'factions separated by commas, "classic" or "random"', 'random')
  .option('--modules <list>', `${MODULE_IDS.join(', ')} separated by commas, "all" or "random" (default: none)`)
  .option('--players <n>', 'seats at each game (default: all the factions named, or 2 to 6 with "random")')
  .option(
    '--bots <levels>',
    `one of ${BOT_LEVELS.join(', ')}; a list gives one a seat, and rotates from game to game`,
    'easy',
  )
  .option('--games <n>', 'how many games', '100')
  .option('--seed <text>', 'repeats a run (default: a new one)')
  .option('--jobs <n>', 'processes to play in', '1')
  .option('--check', 'save, reload and check the invariants after every action, and run the swap test')
  .option('--json', 'print the result as JSON')
  .action(async (flags: Record<string, unknown>) => (await import('./simulate/index.ts')).simulate(flags));

program
  .command('calc')
  .description("answer JSON Lines on standard input with the engine's own reach or battle arithmetic")
  .addArgument(new Argument('<kind>', 'what the lines ask').choices(['move', 'battle']))
  .option('--json', 'print one JSON list instead of a line for each answer')
  .action(async (kind: 'move' | 'battle', flags: { json?: boolean }) => (await import('./calc.ts')).calc(kind, flags));

program
  .command('repeat')
  .description('run again the move at which the server met a fault, without touching the table')
  .argument('<file>', "the record that the server's log names")
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: { json?: boolean }) => (await import('./repeat.ts')).repeat(file, flags));

program
  .command('verify')
  .description('check a downloaded game: its seed against the hash, and that its actions replay to its end')
  .argument('<file>', 'the download of a finished game')
  .option('--hash <digits>', 'the hash of the seed, as you noted it at the start of the game')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: { hash?: string; json?: boolean }) =>
    (await import('./verify.ts')).verify(file, flags),
  );

const rooms = program.command('rooms').description('look after the stored rooms, also while the server runs');
addRoomReports(rooms);
addTransfers(program, rooms);
addRoomChanges(rooms);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`sietch: ${messageOf(error)}`);
  process.exit(1);
}
