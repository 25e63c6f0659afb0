/** The frame of every command that works on the database. It loads nothing heavy until one runs. */
import { type Command, InvalidArgumentError } from 'commander';
import { explain } from '../operator/explain.ts';
import type { Job, Operator } from '../operator/index.ts';
import { readSettings } from '../settings.ts';

export interface Flags {
  json?: boolean;
}

export function operatorCommand(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option('--json', 'print the result as JSON');
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Keeps people's text from moving the cursor or forging a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Runs an operation, with its progress on standard error and its result on standard output. */
export async function operate<Result>(
  { json }: Flags,
  run: (operator: Operator, job: Job) => Promise<Result>,
  describe: (result: Result) => string,
): Promise<void> {
  const settings = readSettings(process.env);
  const { withOperator } = await import('../operator/reach.ts');
  const progress = (line: string): void => console.error(line);
  const result = await withOperator(settings, (operator) => run(operator, { progress }), progress).catch(
    (error: unknown) => Promise.reject(new Error(explain(error))),
  );
  console.log(json ? JSON.stringify(result) : describe(result));
}
