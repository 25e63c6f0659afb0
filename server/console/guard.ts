import type { RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { hasBearer } from '../http/bearer.ts';
import { ProblemError } from '../problems.ts';
import type { Services } from '../services.ts';

export const GUESSES_PER_MINUTE = 10;

function tooMany(): ProblemError {
  return new ProblemError('too-fast', 'Too many wrong tokens have come from this address. Wait a minute.');
}

/** Lets through the requests that bear the admin token. Without one in the settings, the routes are not there. */
export function consoleGuard({ settings: { adminToken }, log }: Services): RequestHandler {
  if (adminToken === undefined) return (_request, _response, next) => next('router');
  const guesses = rateLimit({
    windowMs: 60_000,
    limit: GUESSES_PER_MINUTE,
    validate: false,
    legacyHeaders: false,
    handler: (_request, _response, next) => next(tooMany()),
  });
  return async (request, response, next) => {
    // This is no guess. If it counted, any web page could lock out an operator who visits it.
    if (request.headers.authorization === undefined) {
      throw new ProblemError('forbidden', 'The console needs ADMIN_TOKEN, sent as a bearer token.');
    }
    const made = await guesses.getKey(ipKeyGenerator(request.ip ?? ''));
    // The right token waits too, or guessing could go on at full speed.
    if (made && made.totalHits >= GUESSES_PER_MINUTE && Number(made.resetTime) > Date.now()) throw tooMany();
    if (hasBearer(request, adminToken)) return next();
    log.info({ address: request.ip }, 'A wrong admin token was refused');
    await guesses(request, response, (error?: unknown) =>
      next(error ?? new ProblemError('forbidden', 'That is not the admin token.')),
    );
  };
}
