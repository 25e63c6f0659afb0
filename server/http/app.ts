import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { CONSOLE_PATH } from '../../shared/console.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ErrorResponse, ProblemCode } from '../../shared/protocol.ts';
import { RULES_PATH } from '../../shared/rulebook.ts';
import { alertRoutes } from '../alerts/routes.ts';
import { ProblemError, problemOf, type Report } from '../problems.ts';
import type { Usher } from '../rooms/usher.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { apiRoutes } from './api.ts';
import { monitoringRoutes, recordRequests, routeOf } from './monitoring.ts';
import { type OriginCheck, refuseOtherSites } from './origin.ts';

export const CLIENT_DIR = fileURLToPath(new URL('../../dist/client', import.meta.url));

const STATUSES: Record<ProblemCode, number> = {
  malformed: 400,
  forbidden: 403,
  'not-found': 404,
  refused: 409,
  full: 409,
  'too-large': 413,
  'too-fast': 429,
  damaged: 500,
  internal: 500,
  unavailable: 503,
};

function safeHeaders({ redisUrl, publicAddress, allowedOrigins }: Settings): RequestHandler {
  // Where each process of a cluster has an origin of its own, a page must be able to follow its table.
  const siblings =
    redisUrl && !publicAddress?.startsWith('/') ? allowedOrigins.map((origin) => origin.replace('http', 'ws')) : [];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': "'self'",
        ...(siblings.length > 0 && { 'connect-src': ["'self'", ...siblings] }),
        'img-src': ["'self'", 'data:'],
        'object-src': "'none'",
        'base-uri': "'none'",
        'form-action': "'self'",
        'frame-ancestors': "'none'",
      },
    },
    xFrameOptions: { action: 'deny' },
    // Whoever ends TLS decides this; the server itself speaks plain HTTP.
    strictTransportSecurity: false,
  });
}

function pageRoutes(clientDir: string, hasConsole: boolean): Router {
  const pages = Router();
  pages.get(['/', '/t/:code', RULES_PATH, ...(hasConsole ? [CONSOLE_PATH] : [])], (_request, response) => {
    if (existsSync(join(clientDir, 'index.html')))
      response.set('Cache-Control', 'no-cache').sendFile('index.html', { root: clientDir });
    else response.status(503).type('text').send('The pages have not been built. Run "npm run build" and reload.\n');
  });
  // The names of built assets hold a hash of their content.
  // Only they are compressed: the size of an answer could tell a secret.
  pages.use('/assets', compression(), express.static(join(clientDir, 'assets'), { immutable: true, maxAge: '1y' }));
  pages.use(express.static(clientDir, { index: false }));
  return pages;
}

/** Express marks the errors that are the caller's doing with a 4xx status. */
function callersFault(error: unknown): ProblemError | null {
  if (!(error instanceof Error) || !('status' in error) || Number(error.status) >= 500) return null;
  if (error.status === 413)
    return new ProblemError('too-large', `A request body has at most ${LIMITS.messageBytes / 1024} KB.`);
  return new ProblemError(
    'malformed',
    error instanceof SyntaxError ? 'The request body is not a JSON object.' : 'The request could not be read.',
  );
}

function answerErrors(report: Report): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const problem = problemOf(callersFault(error) ?? error, `${request.method} ${routeOf(request)}`, report);
    response.status(STATUSES[problem.code]).json({ error: problem } satisfies ErrorResponse);
  };
}

export function createApp(services: Services, usher: Usher, checkOrigin: OriginCheck, clientDir: string): Express {
  const app = express();
  app.set('trust proxy', services.settings.trustProxy);
  app.use(recordRequests(services), safeHeaders(services.settings), (_request, response, next) => {
    response.set('Permissions-Policy', 'camera=(), geolocation=(), microphone=(), payment=(), usb=()');
    services.drain.follow(response);
    next();
  });
  app.use(refuseOtherSites(checkOrigin));
  app.use(monitoringRoutes(services));
  app.use('/api', apiRoutes(services, usher), alertRoutes(services));
  app.use(pageRoutes(clientDir, services.settings.adminToken !== undefined));
  app.use(() => {
    throw new ProblemError('not-found', 'There is nothing at this address.');
  });
  app.use(answerErrors(services.report));
  return app;
}
