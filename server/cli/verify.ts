import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { factionName } from '../../shared/factions.ts';
import { listOf, plural } from '../../shared/names.ts';
import { describeIssues, messageOf } from '../problems.ts';
import { type Audit, audit, recordSchema } from '../replay/audit.ts';
import { fileToRead } from './files.ts';

const MOST_MEGABYTES = 64;

const COMPARISONS = {
  noted: 'It is the hash that you noted, so the seed was fixed by then.',
  file: 'It is the hash that the file states. To show that the seed was fixed at the start, give the one you noted with --hash.',
  none: 'The file is from before hashes were published, so nothing shows when the seed was fixed.',
};

/** A cause may quote the file, whose control characters could make a terminal show another verdict. */
function printable(cause: string): string {
  return cause.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
}

async function readJson(path: string): Promise<unknown> {
  const { size, input } = await fileToRead(path);
  if (size > MOST_MEGABYTES * 2 ** 20) throw new Error(`${path} is over ${MOST_MEGABYTES} MB, which no game is.`);
  try {
    // The decoder drops a byte-order mark.
    return JSON.parse(new TextDecoder().decode(await buffer(input())));
  } catch (error) {
    throw new Error(`${path} is not JSON in UTF-8, or is cut short: ${printable(messageOf(error))}`);
  }
}

async function readGame(path: string): Promise<z.output<typeof recordSchema>> {
  const json = await readJson(path);
  if (!recordSchema.pick({ kind: true }).safeParse(json).success) {
    throw new Error(`${path} is not a downloaded game. Get one with "Download the game" on a finished table.`);
  }
  const parsed = recordSchema.safeParse(json);
  if (!parsed.success)
    throw new Error(`${path} is not a whole downloaded game. ${printable(describeIssues(parsed.error))}`);
  return parsed.data;
}

function describe({ actions, result: { winners }, seed, seedHash, comparedWith, practice }: Audit): string {
  const ending = winners.length > 0 ? `a win for ${listOf(winners.map(factionName))}` : 'an end by agreement';
  return [
    `Sound: the seed and ${plural(actions, 'action')} replay to the file's state, and to ${ending}.`,
    `Seed: ${seed}`,
    `Hash: ${seedHash}`,
    COMPARISONS[comparedWith ?? 'none'],
    ...(practice ? ['This was a practice game, whose seed was public before it began.'] : []),
  ].join('\n');
}

export async function verify(path: string, flags: { hash?: string; json?: boolean }): Promise<void> {
  const noted = flags.hash?.replace(/\s/g, '').toLowerCase();
  if (noted !== undefined && !z.hash('sha256').safeParse(noted).success) {
    throw new Error('--hash takes the 64 hexadecimal digits that the table showed at its start.');
  }
  const finding = audit(await readGame(path), noted);
  if (flags.json) console.log(JSON.stringify(finding));
  if (finding.cause) throw new Error(`${path} is not verified. ${printable(finding.cause)}`);
  if (!flags.json) console.log(describe(finding));
}
