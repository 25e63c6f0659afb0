import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '../problems.ts';
import { describeSettings } from '../settings.ts';

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const program = new Command('sietch').description(description).version(version);

// Each command loads its heavy parts only when it runs.
program
  .command('serve')
  .description('bring the database up to date, then serve the game')
  .option('--json', 'print the address as JSON')
  .addHelpText('after', () => `\nSettings, from the environment:\n  ${describeSettings().join('\n  ')}`)
  .action(async (options: { json?: boolean }) => (await import('./serve.ts')).serve(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`sietch: ${messageOf(error)}`);
  process.exit(1);
}
