/** The commands that move a room, or the whole service, to and from a file. */
import type { Command } from 'commander';
import { formatCode, parseCode } from '../../shared/codes.ts';
import { plural } from '../../shared/names.ts';
import { IMPORT_MEGABYTES, requireImportable } from '../operator/import-limit.ts';
import type { Exported, Imported } from '../operator/room-file.ts';
import type { Contents } from '../operator/service.ts';
import { fileToRead, writeFile } from './files.ts';
import { type Flags, operate, operatorCommand, printable, wholeNumber } from './operate.ts';
import { describeFinding } from './room-reports.ts';

type WriteFlags = Flags & { force?: boolean };
type ReadFlags = Flags & { replace?: boolean };

const FORCE = 'replace the file if it exists';

function wrote(file: string, bytes: number): string {
  const size = bytes < 100_000 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return `to ${file} (${size}). The file holds the secrets of play.`;
}

function carried(code: string, cause: string): string {
  return printable(`Room ${formatCode(code)} is damaged, and was copied as it is: ${cause}.`);
}

function withDamage({ damaged }: Contents, outcome: string): string {
  return [...damaged.map(({ code, cause }) => carried(code, cause)), outcome].join('\n');
}

function describeExport({ code, version, bytes, damage, file }: Exported & { file: string }): string {
  const outcome = `Wrote room ${formatCode(code)} at version ${version} ${wrote(file, bytes)}`;
  return damage === null ? outcome : `${carried(code, damage)}\n${outcome}`;
}

function describeImport({ code, version, backup, finding }: Imported): string {
  const replaced = backup === null ? '' : ` The room that it replaced is backup ${backup}.`;
  const outcome = `Imported room ${formatCode(code)} at version ${version}.${replaced}`;
  return finding.verdict === 'sound' ? outcome : `${describeFinding(finding)}\n${outcome}`;
}

export function addTransfers(program: Command, rooms: Command): void {
  operatorCommand(rooms, 'export <code> [file]', 'write a room, secrets included, to a file (default: CODE.json)')
    .option('--force', FORCE)
    .action((code: string, named: string | undefined, flags: WriteFlags) => {
      const file = named ?? `${formatCode(parseCode(code) ?? '')}.json`;
      return operate(
        flags,
        (operator, job) =>
          writeFile(file, flags.force, async (output) => ({
            ...(await operator.export({ code }, { ...job, output })),
            file,
          })),
        describeExport,
      );
    });

  operatorCommand(rooms, 'import <file>', 'verify an exported room, then store it')
    .option('--replace', 'back up and replace a room that has the same code')
    .option('--max-mb <n>', 'the largest file to accept, in megabytes', wholeNumber, IMPORT_MEGABYTES)
    .action(async (file: string, flags: ReadFlags & { maxMb: number }) => {
      const { replace, maxMb } = flags;
      const { size, input } = await fileToRead(file);
      requireImportable(size, maxMb);
      await operate(flags, (operator, job) => operator.import({ replace, maxMb }, { ...job, input }), describeImport);
    });

  operatorCommand(program, 'backup <file>', 'write the whole service to a file, also while the server runs')
    .option('--force', FORCE)
    .action((file: string, flags: WriteFlags) =>
      operate(
        flags,
        (operator, job) =>
          writeFile(file, flags.force, async (output) => ({
            ...(await operator.backup({}, { ...job, output })),
            file,
          })),
        (result) => withDamage(result, `Wrote ${plural(result.rooms, 'room')} ${wrote(file, result.bytes)}`),
      ),
    );

  operatorCommand(program, 'restore <file>', 'check a backup, then store all of it or nothing')
    .option('--replace', 'restore beside existing rooms, backing up and replacing those that the file also has')
    .action(async (file: string, flags: ReadFlags) => {
      const { input } = await fileToRead(file);
      await operate(
        flags,
        (operator, job) => operator.restore({ replace: flags.replace }, { ...job, input }),
        ({ replaced, kept, ...contents }) => {
          const others =
            replaced + kept > 0 ? ` Of those already here, ${replaced} replaced and ${kept} left alone.` : '';
          return withDamage(contents, `Restored ${plural(contents.rooms, 'room')}.${others}`);
        },
      );
    });
}
