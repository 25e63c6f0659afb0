import { Protocol } from '@colyseus/core';
import { pack } from '@colyseus/msgpackr';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { waitingSeats } from '../../engine/index.ts';
import { newToken } from '../../shared/codes.ts';
import { DEFAULT_ORDERS } from '../../shared/orders.ts';
import { commandSchema, querySchema } from '../../shared/protocol.ts';
import { atBattlePlans, atLoneTurn, atStart, atWindow, botAction, plant, THREE } from '../server/games.ts';
import { until, useServer } from '../server/harness.ts';
import {
  bystander,
  fingerprint,
  freshCode,
  fuzz,
  hostileValue,
  mangled,
  mutated,
  oneIn,
  PATIENCE_MS,
  pick,
  position,
  UNLIMITED,
} from './fuzz.ts';

const site = useServer(UNLIMITED);

/** Well-formed fields for each type. The fuzzer spoils them, and makes up fields for a type that is not here. */
function samples({ decision, answer }) {
  const page = { before: 3 };
  return {
    sit: { name: 'Zed', faction: 'fremen', circle: 4 },
    'set-seat': { seat: 3, name: 'Yueh', level: 'random', faction: 'guild', circle: 2 },
    ready: { ready: true },
    'add-bot': { level: 'easy', faction: null, circle: null },
    'free-seat': { seat: 3 },
    configure: { title: 'T', visibility: 'unlisted', rules: 'advanced', modules: ['tech-tokens'], countdownMs: 500 },
    act: { decision, answer },
    hold: { decision },
    orders: { ...DEFAULT_ORDERS, waivedTopics: ['x'], waivedRivals: ['emperor'], bid: { turn: 1, card: 1, upTo: 3 } },
    chat: { text: 'Hello', to: 2 },
    notes: { text: 'Hm', base: 0 },
    'replace-link': { token: 'a'.repeat(64) },
    'offer-seat': { key: 'b'.repeat(64) },
    'claim-seat': { key: 'c'.repeat(64), name: 'Heir' },
    'step-away': { level: 'easy' },
    'pass-host': { seat: 2 },
    'take-back': { move: 'x' },
    'propose-stand-in': { seat: 2 },
    vote: { motion: 1, agree: true },
    disclosure: { move: 'x' },
    quote: { decision, answer },
    'what-if': { plan: answer, guess: answer },
    log: page,
    'chat-history': page,
    'private-chat-history': page,
  };
}

const TYPES = [...commandSchema.options, ...querySchema.options].map(({ shape }) => shape.type.value);
const MOVES = ['act', 'act', 'quote', 'what-if'];

async function lobby() {
  const token = newToken();
  const code = await site.create({ host: { name: 'Ann', token }, bots: 1, pace: 'slow' });
  return { code, players: [await site.join(code, token), await site.sit(code, 'Bob')] };
}

const gameAt = (fits) => async () => {
  const table = await plant(site, position(fits), { code: freshCode() });
  return { ...table, players: await Promise.all(THREE.map(table.join)) };
};

/** A legal move of a seat that is asked, or the first fields of one of its offers filled with anything. */
async function someMove(draw, scene) {
  if (!scene.state) return { guest: scene.players[0], decision: '', answer: {} };
  scene.known ??= await scene.state();
  const seat = pick(draw, waitingSeats(scene.known));
  const guest = scene.players[THREE.indexOf(seat)];
  const { offers } = guest.now.view.seat;
  if (offers.length === 0 || !oneIn(draw, 4)) return { guest, ...botAction(scene.known, seat, draw(fc.nat(99))) };
  const decision = pick(draw, offers).id;
  const { fields = [] } = (await guest.send('quote', { decision })).result ?? {};
  return { guest, decision, answer: Object.fromEntries(fields.map(({ name }) => [name, draw(hostileValue)])) };
}

const replacesLink = (frame, { ok }) => ok && frame.includes('replace-link');

/** Sends one frame, and gives its reply. */
async function exchange(guest, frame) {
  const seen = guest.replies.length;
  guest.room.connection.send(frame);
  await until(() => guest.replies.length > seen || guest.closedWith);
  expect(guest.replies.length).toBe(seen + 1);
  if (!replacesLink(frame, guest.replies[seen])) expect(guest.closedWith).toBeNull();
  return guest.replies[seen];
}

function someFrame(draw, move, id) {
  const type = pick(draw, move.decision && oneIn(draw, 2) ? MOVES : TYPES);
  let fields = samples(move)[type] ?? {};
  for (let changes = pick(draw, [0, 1, 1, 1, 2, 3]); changes > 0; changes--) fields = mutated(draw, fields);
  const whole = oneIn(draw, 20) ? mutated(draw, { type, fields: { id } }) : { type, fields: { id, ...fields } };
  const body = Buffer.concat([pack(whole?.type), pack(whole?.fields)]);
  const head = Buffer.of(Protocol.ROOM_DATA);
  if (!oneIn(draw, 4)) return Buffer.concat([head, body]);
  if (!oneIn(draw, 3)) return Buffer.concat([head, mangled(draw, body)]);
  // Any first byte but the one that says goodbye.
  const first = draw(fc.nat(20).filter((byte) => byte !== Protocol.LEAVE_ROOM));
  return Buffer.concat([Buffer.of(first), draw(fc.uint8Array({ maxLength: 60 }))]);
}

test.each([
  ['a lobby', lobby],
  ['the setup', gameAt(atStart)],
  ['a turn', gameAt(atLoneTurn)],
  ['a window', gameAt(atWindow)],
  ['a battle', gameAt(atBattlePlans)],
])(
  'in %s, every frame gets one reply, none finds a fault, and one that is refused changes nothing',
  async (_, open) => {
    const checkBystander = await bystander(site);
    const list = await site.lobby();
    const outcomes = new Set();
    let scene = null;
    let sent = 0;
    await fuzz(120, async (draw) => {
      if (!scene) {
        scene = { ...(await open()), changes: 0 };
        scene.watchers = [await site.join(scene.code), await site.join(scene.code, newToken())];
        scene.rows = await fingerprint(site, scene.code);
      }
      const move = await someMove(draw, scene);
      const everyone = [...scene.players, ...scene.watchers];
      const guest = oneIn(draw, 3) ? pick(draw, [...everyone, list]) : move.guest;
      const frame = someFrame(draw, move, `id${sent++}`);
      const { ok, error } = await exchange(guest, frame);
      const story = `${frame.toString('latin1')}: ${error?.message}`;
      outcomes.add(error?.code ?? 'ok');
      expect([site.takeReports(), error?.code ?? 'ok'], story).toEqual([
        '',
        expect.not.stringMatching(/internal|damaged|unavailable/),
      ]);

      const rows = await fingerprint(site, scene.code);
      const mayWrite =
        ok && guest !== list && guest !== scene.watchers[0] && !(scene.state && guest === scene.watchers[1]);
      if (rows === scene.rows) return;
      expect(mayWrite, story).toBe(true);
      Object.assign(scene, { rows, known: null });
      const { wakeAt, document } = await site.saved(scene.code);
      // A table that is to move by itself could not show what a frame had done.
      const moving = wakeAt !== null || rows !== (await fingerprint(site, scene.code));
      if (
        moving ||
        replacesLink(frame, { ok }) ||
        Boolean(document.game) !== Boolean(scene.state) ||
        document.game?.state.result ||
        scene.changes++ > 20
      ) {
        await Promise.all(
          everyone.filter((other) => other !== guest || !replacesLink(frame, { ok })).map(({ room }) => room.leave()),
        );
        scene = null;
      } else await Promise.all(everyone.map((other) => other.caughtUp()));
    });
    await checkBystander();
    expect([...outcomes]).toEqual(expect.arrayContaining(['ok', 'malformed', 'forbidden', 'refused']));
  },
  PATIENCE_MS,
);
