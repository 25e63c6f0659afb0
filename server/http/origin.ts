import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import { type Log, onceAMinute } from '../log.ts';
import { ProblemError } from '../problems.ts';

const READING_METHODS = ['GET', 'HEAD', 'OPTIONS'];
const LONGEST_ORIGIN = 300;

/** Why a request from another site's page is refused, or null. */
export type OriginCheck = (request: IncomingMessage) => ProblemError | null;

function parseOrigin(text: string): URL | null {
  return text.length <= LONGEST_ORIGIN && /^https?:\/\//.test(text) && URL.canParse(text) ? new URL(text) : null;
}

/** A page cannot add a header to a request to another site, so `X-Forwarded-Host` needs no trusted proxy. */
function isAddressedTo(page: URL, headers: IncomingHttpHeaders): boolean {
  const forwarded = String(headers['x-forwarded-host'] ?? '').split(',')[0];
  const port = page.port || (page.protocol === 'https:' ? '443' : '80');
  // A name alone fits any port, because many proxies leave the port out.
  const names = [page.hostname, `${page.hostname}:${port}`];
  return [headers.host, forwarded].some((host) => names.includes(host?.trim().toLowerCase() ?? ''));
}

export function originCheck(allowed: readonly string[], log: Log): OriginCheck {
  const isNews = onceAMinute();
  return ({ headers }) => {
    if (headers.origin === undefined) return null;
    // Under our referrer policy, some browsers withhold the origin even from their own site.
    if (headers.origin === 'null' && headers['sec-fetch-site'] === 'same-origin') return null;
    const page = parseOrigin(headers.origin);
    if (page && (allowed.includes(page.origin) || isAddressedTo(page, headers))) return null;
    const message = page
      ? `This server takes no requests from pages at ${page.origin}. If that is its own address, its operator must ` +
        `have the proxy pass on the Host header, or set ALLOWED_ORIGINS=${page.origin}.`
      : 'This server takes no requests from a page that has no web address.';
    if (isNews('refusal')) log.warn(message);
    return new ProblemError('forbidden', message);
  };
}

export function refuseOtherSites(check: OriginCheck): RequestHandler {
  return (request, _response, next) => next(READING_METHODS.includes(request.method) ? null : check(request));
}
