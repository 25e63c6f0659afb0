import compression from 'compression';
import express, { type Request, type RequestHandler, type Response, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { CODE_LENGTH, parseCode } from '../../shared/codes.ts';
import { LIMITS } from '../../shared/limits.ts';
import { plural } from '../../shared/names.ts';
import {
  type CreateResponse,
  createSchema,
  joinSchema,
  type ListResponse,
  myGamesSchema,
  practiceSchema,
  replaySchema,
} from '../../shared/protocol.ts';
import { consoleGuard } from '../console/guard.ts';
import { consoleRoutes } from '../console/routes.ts';
import { ProblemError, parseRequest } from '../problems.ts';
import { Replays } from '../replay/replays.ts';
import type { Usher } from '../rooms/usher.ts';
import type { Services } from '../services.ts';
import { holderOf } from '../table/document.ts';
import { finaleOf } from '../table/finale.ts';
import { listTables } from '../table/listing.ts';
import { myGames } from '../table/my-games.ts';
import { recordOf, spectate } from '../table/queries.ts';

function perMinute(limit: number, what: string, skipFailedRequests = false): RequestHandler {
  const message = `Too fast: one address may make ${plural(limit, what)} a minute.`;
  return rateLimit({
    windowMs: 60_000,
    limit,
    skipFailedRequests,
    // Its checks warn of forwarding headers, which any caller can send.
    validate: false,
    handler: (_request, _response, next) => next(new ProblemError('too-fast', message)),
  });
}

function codeIn({ params }: Request): string {
  const code = parseCode(String(params.code));
  if (!code)
    throw new ProblemError(
      'not-found',
      `That is not a table code. A code has ${CODE_LENGTH} letters and digits, without 0, 1, I, L or O.`,
    );
  return code;
}

function created(response: Response, code: string): void {
  response
    .status(201)
    .location(`/api/games/${code}`)
    .json({ code } satisfies CreateResponse);
}

export function apiRoutes(services: Services, usher: Usher): Router {
  const { store, tables, report } = services;
  const { quotas } = services.settings;
  const replays = new Replays(store, tables);
  const newTables = perMinute(quotas.tablesPerMinute, 'new table', true);
  // Failures count too, since a game may have been read back before one.
  const readings = perMinute(quotas.downloadsPerMinute, 'replay');
  // The size of a compressed answer could tell a secret, and a finished game has none.
  const packedOnceOpen = compression({ filter: (_request, response) => response.locals.open === true });
  const api = Router();
  api.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  api.use(perMinute(quotas.requestsPerMinute, 'request'));
  api.use('/admin', consoleGuard(services));
  // Bodies are JSON whatever their content type says, so that a plain `curl -d` works.
  api.use(express.json({ limit: LIMITS.messageBytes, type: () => true }));
  api.use(consoleRoutes(services));

  api.get('/games', async (_request, response) => {
    response.json({ games: await listTables(store) } satisfies ListResponse);
  });

  api.post('/games', newTables, async (request, response) => {
    created(response, await tables.create(parseRequest(createSchema, request.body ?? {})));
  });

  api.get('/games/:code', async (request, response) => {
    response.json(await spectate(await tables.view(codeIn(request))));
  });

  api.get(
    '/games/:code/download',
    perMinute(quotas.downloadsPerMinute, 'download', true),
    async (request, response) => {
      const table = await tables.view(codeIn(request));
      const record = await recordOf(table, store);
      response.attachment(`sietch-${table.code}.json`).json(record);
    },
  );

  api.get('/games/:code/finale', async (request, response) => {
    response.json(await finaleOf(await tables.view(codeIn(request)), { store, replays, report }));
  });

  api.post('/games/:code/replay', readings, packedOnceOpen, async (request, response) => {
    const { token } = parseRequest(replaySchema, request.body ?? {});
    const replay = await replays.show(codeIn(request), token === undefined ? null : holderOf(token));
    response.locals.open = replay.result !== null;
    response.json(replay);
  });

  api.post('/games/:code/practice', newTables, readings, async (request, response) => {
    created(response, await replays.practise(codeIn(request), parseRequest(practiceSchema, request.body ?? {})));
  });

  api.post('/games/:code/join', async (request, response) => {
    const { token } = parseRequest(joinSchema, request.body ?? {});
    response.json(await usher.toTable(codeIn(request), token === undefined ? null : holderOf(token)));
  });

  api.post('/my-games', perMinute(quotas.tablesPerMinute, 'My games request'), async (request, response) => {
    response.json(await myGames(store, parseRequest(myGamesSchema, request.body ?? {})));
  });

  api.post('/lobby/join', async (_request, response) => {
    response.json(await usher.toLobby());
  });
  return api;
}
