/** Each carries the seat's token in its body, so any process of a cluster can answer it. */
import { type Request, type RequestHandler, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { z } from 'zod';
import { WEBHOOK_STYLES } from '../../shared/alerts.ts';
import { parseCode } from '../../shared/codes.ts';
import { joinSchema } from '../../shared/protocol.ts';
import { ProblemError, parseRequest } from '../problems.ts';
import type { Services } from '../services.ts';
import { holderOf, parseDocument } from '../table/document.ts';
import { requireSeat } from '../table/requirements.ts';
import { deviceKeysSchema, urlSchema } from './address.ts';
import { alertStatus, type Caller, closeChannel, openChannel, testChannel } from './channels.ts';
import { guessStyle } from './webhook.ts';

const PATH = '/games/:code/alerts';
const TESTS_PER_MINUTE = 10;
const PLAIN_ORIGIN = /^https?:\/\/([a-z\d.-]{1,253}|\[[\da-f:]+\])(:\d+)?$/;

const askSchema = joinSchema.required().extend({ endpoint: urlSchema.optional() });
const deviceSchema = askSchema.extend({ endpoint: urlSchema, keys: deviceKeysSchema.nullable() });
const webhookSchema = askSchema.extend({ url: urlSchema.nullable(), style: z.enum(WEBHOOK_STYLES).optional() });
const testSchema = askSchema.extend({ kind: z.enum(['push', 'webhook']) });

/** A forged one misleads only the forger's own receiver. */
function originOf({ headers, protocol, host }: Request): string | null {
  const claims = [headers.origin ?? '', `${protocol}://${host}`.toLowerCase()];
  return claims.find((text) => PLAIN_ORIGIN.test(text) && URL.canParse(text)) ?? null;
}

export function alertRoutes(services: Services): Router {
  function route<Body extends z.output<typeof askSchema>>(
    schema: z.ZodType<Body>,
    act?: (caller: Caller, body: Body) => Promise<void>,
  ): RequestHandler {
    return async (request, response) => {
      const body = parseRequest(schema, request.body ?? {});
      const code = parseCode(String(request.params.code));
      if (!code) throw new ProblemError('not-found', 'That is not a table code.');
      const table = await (await services.tables.view(code)).read(({ saved }) => parseDocument(saved));
      const caller = { table, holder: holderOf(body.token), endpoint: body.endpoint, origin: originOf(request) };
      requireSeat(table, caller.holder);
      await act?.(caller, body);
      response.json(await alertStatus(services, caller));
    };
  }

  const tooMany = new ProblemError('too-fast', `Too fast: one address may send ${TESTS_PER_MINUTE} tests a minute.`);
  const fewTests = rateLimit({
    limit: TESTS_PER_MINUTE,
    validate: false,
    handler: (_request, _response, next) => next(tooMany),
  });

  return Router()
    .post(PATH, route(askSchema))
    .post(
      `${PATH}/push`,
      route(deviceSchema, (caller, { endpoint: url, keys }) =>
        keys ? openChannel(services, caller, { kind: 'push', url, keys }) : closeChannel(services, caller, 'push'),
      ),
    )
    .post(
      `${PATH}/webhook`,
      route(webhookSchema, (caller, { url, style }) =>
        url === null
          ? closeChannel(services, caller, 'webhook')
          : openChannel(services, caller, { kind: 'webhook', url, style: style ?? guessStyle(new URL(url)) }),
      ),
    )
    .post(
      `${PATH}/test`,
      fewTests,
      route(testSchema, (caller, { kind }) => testChannel(services, caller, kind)),
    );
}
