/** The actions of `sietch rooms` that only look. */
import { type Command, Option } from 'commander';
import { formatCode } from '../../shared/codes.ts';
import { factionName } from '../../shared/factions.ts';
import { listOf, plural } from '../../shared/names.ts';
import type { Finding } from '../operator/examine.ts';
import type { RoomDetails, RoomLine, RoomList, RoomListRequest, Wait } from '../operator/inventory.ts';
import { ROOM_FILTERS } from '../operator/room-filters.ts';
import type { Verification } from '../operator/verify.ts';
import { type Flags, operate, operatorCommand, printable, wholeNumber } from './operate.ts';

function when(time: number): string {
  return new Date(time).toJSON()?.replace(/\.\d+/, '') ?? 'an impossible time';
}

function columns(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  return rows.map((row) => printable(row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')).trimEnd());
}

function describeWait({ title, secret, factions, since }: Wait): string {
  const who = listOf(factions.map(factionName));
  return `${secret ? 'any of ' : ''}${who}: ${title}${since === null ? '' : `, since ${when(since)}`}`;
}

function cellsOf({ code, status, createdAt, summary, waiting }: RoomLine): string[] {
  const facts = summary
    ? [`${summary.turn ?? '-'}`, `${summary.seats.length}`, summary.title]
    : ['?', '?', '(damaged)'];
  return [formatCode(code), status, when(createdAt), ...facts, waiting ? describeWait(waiting) : ''];
}

function describeList({ total, offset, rooms }: RoomList): string {
  if (total === 0) return 'No rooms were found.';
  if (rooms.length === 0) return `The list ends after ${plural(total, 'room')}.`;
  const end = offset + rooms.length;
  return [
    ...columns([['Code', 'Status', 'Created', 'Turn', 'Seats', 'Title', 'Waiting for'], ...rooms.map(cellsOf)]),
    `Rooms ${offset + 1} to ${end} of ${total}.${end < total ? ` --offset ${end} gives the next.` : ''}`,
  ].join('\n');
}

function describeRoom(room: RoomDetails): string {
  const { code, table, waiting, lastSound } = room;
  const facts: [string, string | null | false][] = [
    ['Room', formatCode(code)],
    ['Title', table?.title ?? null],
    ['Status', `${room.status}, ${room.isPublic ? 'public' : 'not public'}`],
    ['Damage', room.damaged && `"sietch rooms verify ${formatCode(code)}" names it`],
    ['Rules', table && `${table.rules}, with ${table.modules.join(', ') || 'no modules'}`],
    ['Position', room.position],
    ['Waiting for', waiting && describeWait(waiting)],
    ['Created', when(room.createdAt)],
    ['Version', `${room.version}, of ${when(room.updatedAt)}`],
    ['Rewind to', lastSound > 0 ? `any version from 1 to ${lastSound}` : 'nothing: no version is sound'],
  ];
  const seats = (table?.seats ?? []).map(({ id, name, faction, bot }) => [
    `Seat ${id}`,
    name,
    faction ? factionName(faction) : '-',
    bot ? `${bot} bot` : id === table?.host ? 'host' : '',
  ]);
  const turns = room.turns.map(({ turn, version, at }) => [`Turn ${turn}`, `version ${version}`, when(at)]);
  const rewinds = room.rewinds.map(({ version, to, at, inForce }) => [
    `Version ${version} returned to ${to}`,
    when(at),
    inForce ? '' : 'since abandoned',
  ]);
  return [facts.flatMap(([name, value]) => (value ? [[name, value]] : [])), seats, turns, rewinds]
    .filter((rows) => rows.length > 0)
    .map((rows) => columns(rows).join('\n'))
    .join('\n\n');
}

export function describeFinding({ code, verdict, entries, cause }: Finding): string {
  const room = `Room ${formatCode(code)}`;
  if (verdict === 'damaged') return printable(`${room} is damaged: ${cause}.`);
  if (verdict === 'other-release') return printable(`${room} is not damaged, but ${cause}.`);
  return `${room} is sound: the digests, chain, invariants and replay of its ${plural(entries, 'version')} agree.`;
}

function describeAll({ checked, findings }: Verification): string {
  const damaged = findings.filter(({ ok }) => !ok).length;
  return [...findings.map(describeFinding), `Verified ${plural(checked, 'room')}: ${damaged} damaged.`].join('\n');
}

export function addRoomReports(rooms: Command): void {
  operatorCommand(rooms, 'list', 'list the rooms, newest first, with whom each waits for')
    .option('--search <text>', "part of a room's code, its title or a player's name")
    .addOption(new Option('--status <status>', 'only rooms that are so').choices(ROOM_FILTERS))
    .option('--limit <n>', 'how many rooms', wholeNumber, 50)
    .option('--offset <n>', 'how many to skip', wholeNumber, 0)
    .action((flags: Flags & RoomListRequest) => operate(flags, (operator) => operator.list(flags), describeList));

  operatorCommand(rooms, 'show <code>', "print a room's public facts, and the turns and versions to rewind to").action(
    (code: string, flags: Flags) => operate(flags, (operator) => operator.show({ code }), describeRoom),
  );

  operatorCommand(rooms, 'verify [code]', 'check digests, chain, invariants and replay, of one room or of all').action(
    (code: string | undefined, flags: Flags) =>
      operate(
        flags,
        async (operator, job) => {
          const verification = await operator.verify({ code }, job);
          if (!verification.ok) process.exitCode = 1;
          return verification;
        },
        code === undefined ? describeAll : ({ findings }) => findings.map(describeFinding).join('\n'),
      ),
  );
}
