import { type DestinationStream, type Logger, pino } from 'pino';
import { type Report, stackOf } from './problems.ts';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** Tokens, their hashes and seeds all have this shape. */
const SECRET_DIGITS = /[0-9a-f]{64,}/gi;
const URL_CREDENTIALS = /:\/\/[^\s/"\\]*@/g;
const QUIET_MS = 60_000;

/** Nothing that we log holds a secret. This catches one inside an error that a library wrote. */
function scrub(line: string): string {
  return line.replace(SECRET_DIGITS, '[hidden]').replace(URL_CREDENTIALS, '://[hidden]@');
}

/** Writes a line of JSON for each event. Standard error is written at once, so a last line outlives the process. */
export function createLog({ logLevel }: Pick<Settings, 'logLevel'>, stream: DestinationStream = process.stderr): Log {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite: scrub },
    },
    stream,
  );
}

/** Makes a test that passes each key once a minute, so that an outage or a stranger cannot fill the log. */
export function onceAMinute(): (key: string) => boolean {
  const seen = new Set<string>();
  let since = Date.now();
  return (key) => {
    if (Date.now() - since >= QUIET_MS) {
      seen.clear();
      since = Date.now();
    }
    if (seen.has(key)) return false;
    seen.add(key);
    return true;
  };
}

/** Logs the innermost cause only, and none of its fields: a query's error holds its parameters and rows. */
export function reportTo(log: Log): Report {
  const isNews = onceAMinute();
  return (context, error) => {
    let root = error;
    while (root instanceof Error && root.cause !== undefined) root = root.cause;
    const cause = stackOf(root);
    if (isNews(`${context}\n${String(root)}`)) log.error({ cause }, context);
  };
}
