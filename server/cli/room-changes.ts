import type { Command } from 'commander';
import type { AuditEntry } from '../../db/store.ts';
import type { ListRequest } from '../operator/index.ts';
import { type Flags, operate, operatorCommand, printable, wholeNumber } from './operate.ts';

function describeAudit({ at, source, action, code, outcome, detail }: AuditEntry): string {
  return [new Date(at).toISOString(), source, action, code ?? '-', outcome, printable(detail)].join('  ');
}

/** The actions of `sietch rooms` that change a room, and the records that they leave. */
export function addRoomChanges(rooms: Command): void {
  operatorCommand(rooms, 'audit [code]', 'print what operators have done, newest first')
    .option('--limit <n>', 'how many entries', wholeNumber, 100)
    .action((code: string | undefined, flags: Flags & ListRequest) =>
      operate(
        flags,
        (operator) => operator.audit({ code, limit: flags.limit }),
        (entries) => entries.map(describeAudit).join('\n') || 'The audit log has no such entries.',
      ),
    );
}
