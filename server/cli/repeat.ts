import { readFile } from 'node:fs/promises';
import { apply, quote, whatIf } from '../../engine/index.ts';
import { messageOf, parseRequest, stackOf } from '../problems.ts';
import { planOf, playAutomatic } from '../table/automatic.ts';
import { parseDocument, type TableDocument } from '../table/document.ts';
import { type Fault, faultSchema } from '../table/faults.ts';
import { changeOf } from '../table/ledger.ts';
import { Recollection } from '../table/recollection.ts';

async function readFault(path: string): Promise<{ fault: Fault; document: TableDocument }> {
  try {
    const fault = parseRequest(faultSchema, JSON.parse((await readFile(path, 'utf8')).trim()));
    return { fault, document: parseDocument(fault.saved) };
  } catch (error) {
    throw new Error(`${path} cannot be read as the record of a fault: ${messageOf(error)}`);
  }
}

function tryAgain(document: TableDocument, { attempt, log }: Fault): void {
  const state = document.game?.state;
  const recollection = state && log && new Recollection(state.options, log);
  if (attempt.type === 'automatic')
    playAutomatic(document, attempt.occasion, { recollection, thought: attempt.thought });
  else if (attempt.type === 'what-if') state && whatIf(state, attempt.seat, attempt.plan, attempt.guess);
  else if (state && attempt.type === 'act') apply(state, attempt.action);
  else if (state) quote(state, attempt.action.seat, attempt.action.decision, attempt.action.answer);
  planOf(document);
  changeOf(document, { deeds: [], log: [] }, 0, null);
}

/** Asks the rules again what they were asked at a fault, on a copy of the table. It fails while the fault does. */
export async function repeat(path: string, flags: { json?: boolean }): Promise<void> {
  const { fault, document } = await readFault(path);
  const { code, version, attempt } = fault;
  let stack: string | null = null;
  try {
    tryAgain(document, fault);
  } catch (error) {
    stack = stackOf(error);
    process.exitCode = 1;
  }
  const outcome = stack ? `The fault recurs: ${stack}` : 'The fault does not recur.';
  console.log(
    flags.json
      ? JSON.stringify({ code, version, attempt, stack })
      : `Table ${code}, version ${version}: ${JSON.stringify(attempt)}\n${outcome}`,
  );
}
