/** What an operator watches: health, metrics and the log of requests. */
import { type Request, type RequestHandler, Router } from 'express';
import { fromStore, ProblemError } from '../problems.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { hasBearer } from './bearer.ts';

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127\.[\d.]+)$/;
const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/i;
const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** The route's pattern. The path itself is never logged: someone may have pasted a personal link into it. */
export function routeOf({ route, originalUrl }: Request): string {
  if (!route) return 'other';
  if (typeof route.path !== 'string') return 'page';
  const mount = /^\/(api|admin)(?=\/|\?|$)/i.exec(originalUrl)?.[0].toLowerCase() ?? '';
  return route.path.startsWith(mount) ? route.path : mount + route.path;
}

export function recordRequests({ log, metrics, settings }: Services): RequestHandler {
  let proxyNoted = settings.trustProxy !== 0;
  return (request, response, next) => {
    const began = performance.now();
    const { method, ip: address } = request;
    if (!proxyNoted && request.headers['x-forwarded-for']) {
      proxyNoted = true;
      log.warn('A request came through a proxy, but TRUST_PROXY is not set: all its clients share one rate limit.');
    }
    response.once('finish', () => {
      const outcome = { route: routeOf(request), status: response.statusCode };
      metrics.requests.inc(outcome);
      log.debug({ method, ...outcome, ms: Math.round(performance.now() - began), address }, 'Request');
    });
    next();
  };
}

function isFromThisMachine({ socket, headers }: Request): boolean {
  return (
    LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '') &&
    LOOPBACK_HOST.test(headers.host ?? '') &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}

/** On a quiet server, any live figure would tell a player when another seat has answered in secret. */
function mayReadMetrics(request: Request, { metricsToken, allowedOrigins }: Settings): boolean {
  if (metricsToken !== undefined) return hasBearer(request, metricsToken);
  // A proxy that adds no header looks like a local caller, but pages work through it only with ALLOWED_ORIGINS.
  return allowedOrigins.length === 0 && isFromThisMachine(request);
}

export function monitoringRoutes({ store, metrics, settings, drain, cluster }: Services): Router {
  const routes = Router();
  routes.get('/healthz', async (_request, response) => {
    response.set('Cache-Control', 'no-store');
    if (drain.begun) throw new ProblemError('unavailable', 'The server is shutting down.');
    cluster?.requireRedis();
    await fromStore(store.ping());
    response.json({ ok: true });
  });
  routes.get('/metrics', async (request, response) => {
    if (!mayReadMetrics(request, settings)) {
      throw new ProblemError('forbidden', 'Metrics need METRICS_TOKEN, set on the server and sent as a bearer token.');
    }
    response.set({ 'Cache-Control': 'no-store', 'Content-Type': metrics.contentType }).end(await metrics.text());
  });
  return routes;
}
