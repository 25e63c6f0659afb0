/** What stands between the network and Colyseus's sockets. */
import type { IncomingMessage } from 'node:http';
import type { OriginCheck } from '../http/origin.ts';
import type { Log } from '../log.ts';
import type { Report } from '../problems.ts';

type Verdict = (admitted: boolean, status?: number, message?: string, headers?: Record<string, string>) => void;
type ColyseusLogger = Record<'error' | 'warn' | 'info' | 'debug' | 'trace', (message: unknown) => void>;

/** What any caller can bring about, by coming late or by sending bad frames. */
const CALLERS_DOING =
  /seat reservation expired|Max payload size exceeded|Invalid WebSocket frame|Unsupported WebSocket/;

/** Refuses a handshake from another site's page. */
export function socketGate(checkOrigin: OriginCheck): (info: { req: IncomingMessage }, verdict: Verdict) => void {
  return ({ req }, verdict) => {
    const refusal = checkOrigin(req);
    if (refusal) verdict(false, 403, refusal.message, { 'Content-Type': 'text/plain' });
    else verdict(true);
  };
}

export function colyseusLogger(log: Log, report: Report): ColyseusLogger {
  const quiet = (): void => undefined;
  const tell = (message: unknown): void => {
    const cause = CALLERS_DOING.exec(String(message))?.[0];
    if (cause) log.debug({ cause }, 'A socket was closed');
    else report('Colyseus', message);
  };
  return { error: tell, warn: tell, info: quiet, debug: quiet, trace: quiet };
}
