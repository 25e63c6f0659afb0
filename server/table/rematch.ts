/** The table that follows a finished one. */
import { createHmac } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/codes.ts';
import { ProblemError } from '../problems.ts';
import { resultOf, type Seat, type TableDocument } from './document.ts';
import { emptyTable } from './setup.ts';

/**
 * The code follows from a secret of the old table, so a retry after a crash finds the table that the first try made.
 * A rewound game gets another table for its new ending. `attempt` rises only if a stranger's table has the code.
 */
function rematchCode(secret: string, attempt: number, rewoundAt: number | undefined): string {
  const occasion = rewoundAt === undefined ? `rematch ${attempt}` : `rematch ${attempt} ${rewoundAt}`;
  const bytes = createHmac('sha256', secret).update(occasion).digest().subarray(0, CODE_LENGTH);
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/**
 * A waiting room with the same settings and seats, hosted by whoever asked, since the old host may have left. Each seat
 * keeps the hash of its token, so no token has to be handed to anyone.
 */
export function rematchTable(old: TableDocument, host: Seat, attempt: number): TableDocument {
  if (!old.game || !resultOf(old))
    throw new ProblemError('refused', 'A rematch can be had once the game has finished.');
  return {
    ...emptyTable(rematchCode(old.game.botSeed, attempt, old.rewoundAt), old),
    host: host.id,
    nextSeat: old.nextSeat,
    seats: old.seats.map(({ id, name, bot, holder }) => ({
      id,
      name,
      bot,
      holder,
      faction: null,
      circle: null,
      ready: bot !== null,
    })),
    rematchOf: old.code,
  };
}
