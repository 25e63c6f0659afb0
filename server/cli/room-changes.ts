import type { Command } from 'commander';
import { type AuditEntry, BACKUP_DAYS, type BackupEntry } from '../../db/office-types.ts';
import { formatCode } from '../../shared/codes.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { BOT_LEVELS, type BotLevel, RULE_SETS } from '../../shared/options.ts';
import type { Changed, ConfigureRequest, ListRequest, RewindRequest } from '../operator/index.ts';
import { writeFile } from './files.ts';
import { type Flags, operate, operatorCommand, printable, wholeNumber } from './operate.ts';

const PLAIN_CHANGES = [
  ['pause', 'stop moves, bots and countdowns; chat goes on'],
  ['resume', 'let a paused room play on'],
  ['close', 'end a room for good; it can still be read'],
  ['delete', 'remove a room; its backups and audit entries stay'],
] as const;

function describeChange({ code, version, backup, detail }: Changed): string {
  return `${formatCode(code)}: ${printable(detail)}\nIts latest version is ${version}. Backup ${backup} holds it as it was.`;
}

function describeAudit({ id, at, source, action, code, outcome, detail }: AuditEntry): string {
  const room = code === null ? '-' : formatCode(code);
  return printable([id, new Date(at).toISOString(), source, action, room, outcome, detail].join('  '));
}

function describeBackup({ id, at, code, version, action }: BackupEntry): string {
  return printable(
    [id, new Date(at).toISOString(), formatCode(code), `version ${version}`, `before ${action}`].join('  '),
  );
}

function moduleList(text: string): string[] {
  return text === 'none' ? [] : text.split(',').map((id) => id.trim());
}

function addChanges(rooms: Command): void {
  operatorCommand(rooms, 'rewind <code>', 'return a room to an earlier point, or recover a damaged one')
    .option('--to <version>', 'a version, on the line in force or on one that was abandoned', wholeNumber)
    .option('--turn <n>', 'the start of a turn', wholeNumber)
    .option('--last-sound', 'the last version that is not damaged')
    .action((code: string, { to, turn, lastSound, ...flags }: Flags & RewindRequest & { to?: number }) =>
      operate(flags, (operator, job) => operator.rewind({ code, version: to, turn, lastSound }, job), describeChange),
    );

  operatorCommand(rooms, 'configure <code>', 'set the rules and modules of a room whose game has not started')
    .requiredOption('--expected-version <n>', 'the version that "rooms show" printed', wholeNumber)
    .option('--rules <rules>', RULE_SETS.join(' or '))
    .option('--modules <list>', `${MODULE_IDS.join(', ')} separated by commas, or "none"`, moduleList)
    .action((code: string, { expectedVersion, rules, modules, ...flags }: Flags & ConfigureRequest) =>
      operate(
        flags,
        (operator, job) => operator.configure({ code, expectedVersion, rules, modules }, job),
        describeChange,
      ),
    );

  operatorCommand(rooms, 'hand-to-bot', "let a bot play a person's seat")
    .argument('<code>')
    .argument('<seat>', 'its number, as "rooms show" prints it', wholeNumber)
    .option('--level <level>', `one of ${BOT_LEVELS.join(', ')} (default: easy)`)
    .action((code: string, seat: number, { level, ...flags }: Flags & { level?: BotLevel }) =>
      operate(flags, (operator, job) => operator.handToBot({ code, seat, level }, job), describeChange),
    );

  for (const [action, description] of PLAIN_CHANGES) {
    operatorCommand(rooms, `${action} <code>`, description).action((code: string, flags: Flags) =>
      operate(flags, (operator, job) => operator[action]({ code }, job), describeChange),
    );
  }
}

function listCommand(rooms: Command, usage: string, description: string): Command {
  return operatorCommand(rooms, usage, description)
    .option('--limit <n>', 'how many', wholeNumber, 100)
    .option('--before <id>', 'only those older than this one', wholeNumber);
}

function addRecords(rooms: Command): void {
  listCommand(rooms, 'audit [code]', 'print what operators have done, newest first').action(
    (code: string | undefined, { limit, before, ...flags }: Flags & ListRequest) =>
      operate(
        flags,
        (operator) => operator.audit({ code, limit, before }),
        (entries) => entries.map(describeAudit).join('\n') || 'The audit log has no such entries.',
      ),
  );

  listCommand(
    rooms,
    'backups [code]',
    `list the backups made before changes, which are kept ${BACKUP_DAYS} days`,
  ).action((code: string | undefined, { limit, before, ...flags }: Flags & ListRequest) =>
    operate(
      flags,
      (operator) => operator.backups({ code, limit, before }),
      (entries) => entries.map(describeBackup).join('\n') || 'There are no such backups.',
    ),
  );

  operatorCommand(rooms, 'export-backup', 'write one of those backups to a file for "rooms import"')
    .argument('<id>', 'as "rooms backups" lists it', wholeNumber)
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .action((id: number, file: string, flags: Flags & { force?: boolean }) =>
      operate(
        flags,
        (operator, job) => writeFile(file, flags.force, (output) => operator.exportBackup({ id }, { ...job, output })),
        ({ code, version }) => `Wrote version ${version} of room ${formatCode(code)} to ${file}.`,
      ),
    );
}

/** The actions of `sietch rooms` that change a room, and the records that they leave. */
export function addRoomChanges(rooms: Command): void {
  addChanges(rooms);
  addRecords(rooms);
}
