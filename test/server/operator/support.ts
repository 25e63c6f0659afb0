import { apply, waitingSeats } from '../../../engine/index.ts';
import { positionWhere } from '../games.ts';

/** A position at which one seat is to bid, and has proposed no deal. */
export const lone = positionWhere(({ turn, waiting }) => turn === 2 && waiting.kind === 'auction.bid');
export const [mover] = waitingSeats(lone.state);
lone.log.push(...(apply(lone.state, { seat: mover, decision: 'deal.withdraw', answer: {} }).log ?? []));
export const other = lone.state.stormOrder.find((faction) => faction !== mover);

export async function backupFile(operator, id) {
  const chunks = [];
  await operator.exportBackup({ id }, { output: async (chunk) => void chunks.push(Buffer.from(chunk)) });
  return JSON.parse(Buffer.concat(chunks).toString());
}
