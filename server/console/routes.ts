import { type Request, Router } from 'express';
import { z } from 'zod';
import { type BannerState, ROOM_STATES, SEARCH_LENGTH, type SeatLink } from '../../shared/console.ts';
import { BOT_LEVELS } from '../../shared/options.ts';
import { createOperator } from '../operator/index.ts';
import { codeSchema, roomSchema } from '../operator/requests.ts';
import { fromStore, parseRequest } from '../problems.ts';
import type { Services } from '../services.ts';
import { auditPage } from './audit.ts';
import { roomPage, showRoom } from './rooms.ts';

const count = z
  .string()
  .regex(/^\d{1,9}$/, 'Expected a whole number of at most 9 digits')
  .transform(Number);
const ordinal = count.pipe(z.int().min(1));

const roomsQuery = z.strictObject({
  search: z.string().trim().max(SEARCH_LENGTH).default(''),
  state: z.enum(ROOM_STATES).optional(),
  page: ordinal.default(1),
});
const stalledQuery = z.strictObject({ minutes: count.default(10), page: ordinal.default(1) });
const auditQuery = z.strictObject({ code: codeSchema.optional(), before: ordinal.optional() });
const seatParams = roomSchema.extend({ seat: ordinal });

function bodyOf<Shape extends z.ZodRawShape>({ body }: Request, shape: Shape): z.output<z.ZodObject<Shape>> {
  return parseRequest(z.strictObject(shape), body ?? {});
}

/** An operation's own result has the room's version, so a change is answered with this. */
const DONE = { ok: true };

/** The routes under `/api/admin`. They must come after `consoleGuard`. */
export function consoleRoutes({ store }: Services): Router {
  const operator = createOperator({ store, source: 'console' });
  const routes = Router();

  routes.get('/admin/session', (_request, response) => {
    response.json(DONE);
  });

  routes.get('/admin/rooms', async ({ query }, response) => {
    const { search, state, page } = parseRequest(roomsQuery, query);
    response.json(await roomPage(operator, { search, status: state }, page));
  });

  routes.get('/admin/stalled', async ({ query }, response) => {
    const { minutes, page } = parseRequest(stalledQuery, query);
    response.json(await roomPage(operator, { stalledMs: minutes * 60_000 }, page));
  });

  routes.get('/admin/rooms/:code', async ({ params }, response) => {
    response.json(await showRoom(operator, store, parseRequest(roomSchema, params).code));
  });

  for (const operation of ['pause', 'resume', 'close'] as const) {
    routes.post(`/admin/rooms/:code/${operation}`, async (request, response) => {
      bodyOf(request, {});
      await operator[operation](parseRequest(roomSchema, request.params));
      response.json(DONE);
    });
  }

  routes.post('/admin/rooms/:code/seats/:seat/bot', async (request, response) => {
    const { level } = bodyOf(request, { level: z.enum(BOT_LEVELS).optional() });
    await operator.handToBot({ ...parseRequest(seatParams, request.params), level });
    response.json(DONE);
  });

  routes.post('/admin/rooms/:code/seats/:seat/link', async (request, response) => {
    bodyOf(request, {});
    const { path } = await operator.newSeatLink(parseRequest(seatParams, request.params));
    response.json({ path } satisfies SeatLink);
  });

  routes.post('/admin/rooms/:code/seats/:seat/mute', async (request, response) => {
    const { muted } = bodyOf(request, { muted: z.boolean() });
    await operator.mute({ ...parseRequest(seatParams, request.params), muted });
    response.json(DONE);
  });

  routes.get('/admin/banner', async (_request, response) => {
    response.json({ text: await fromStore(store.banner()) } satisfies BannerState);
  });

  routes.post('/admin/banner', async (request, response) => {
    response.json((await operator.setBanner(bodyOf(request, { text: z.string().nullable() }))) satisfies BannerState);
  });

  routes.get('/admin/audit', async ({ query }, response) => {
    response.json(await auditPage(operator, parseRequest(auditQuery, query)));
  });
  return routes;
}
