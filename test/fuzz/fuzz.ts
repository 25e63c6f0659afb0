import fc from 'fast-check';
import { expect } from 'vitest';
import { CODE_ALPHABET } from '../../shared/codes.ts';
import { HOSTILE } from '../db/samples.ts';
import { atBattlePlans, plant, positionWhere } from '../server/games.ts';
import { until } from '../server/harness.ts';

/** `FUZZ_SCALE=50 FUZZ_SEED=7 npx vitest run test/fuzz` runs fifty times as many cases, and others. */
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 10_191);
export const PATIENCE_MS = 60_000 * SCALE;

const LIMITS = ['MESSAGE_BURST', 'QUOTE_BURST', 'REQUESTS_PER_MINUTE', 'TABLES_PER_MINUTE'];
export const UNLIMITED = Object.fromEntries(LIMITS.map((name) => [`LIMIT_${name}`, '1000000']));

/** A case draws its values with `draw(arbitrary)`. Cases share a server, so a failure is not shrunk. */
export function fuzz(runs: number, run) {
  const property = fc.asyncProperty(fc.gen(), (gen) => run((arbitrary) => gen(() => arbitrary)));
  return fc.assert(property, { seed: SEED, numRuns: Math.ceil(runs * SCALE), endOnFailure: true, unbiased: true });
}

export const pick = (draw, items) => items[draw(fc.nat(items.length - 1))];
export const oneIn = (draw, odds) => draw(fc.nat(odds - 1)) === 0;

const TRAPS = ['__proto__', 'constructor', 'toString', 'length', 'prototype', 'hasOwnProperty'];
const WORDS = ['', ' ', '\u0000', '\ud800', '../..', '%', '%00', '{x}', '$&', 'pass', 'ally', 'atreides', 'lasgun'];
const PLACES = ['arrakeen:10', 'arrakeen:99', 'reserves', 'reserves/ordinary', 'tanks/__proto__', 'constructor:1'];
const NUMBERS = [0, -0, -1, 1, 2, 0.5, 20, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e308, -1e308, NaN, Infinity];

export const hostileText = fc.oneof(
  fc.constantFrom(...TRAPS),
  fc.constantFrom(...WORDS, ...PLACES, HOSTILE, 'x'.repeat(255), '🐛'.repeat(1500)),
  fc.string({ unit: 'binary', maxLength: 12 }),
);
const hostileNumber = fc.constantFrom(...NUMBERS);

export const hostileValue = fc.oneof(
  hostileText,
  hostileNumber,
  fc.constantFrom(null, true, false),
  fc.array(hostileText, { maxLength: 3 }),
  fc.array(fc.tuple(hostileText, hostileNumber), { maxLength: 3 }).map(Object.fromEntries),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A copy of a JSON value in which one part, at any depth, is replaced, dropped, repeated or added. */
export function mutated(draw, value) {
  if (typeof value === 'number' && oneIn(draw, 2)) return pick(draw, [value + 1, value - 1, draw(hostileNumber)]);
  if (typeof value === 'string' && oneIn(draw, 2)) return draw(hostileText);
  if (value === null || typeof value !== 'object' || oneIn(draw, 20)) return draw(hostileValue);
  const entries = Object.entries(value);
  const at = draw(fc.nat(Math.max(0, entries.length - 1)));
  const how = entries.length === 0 ? 'add' : pick(draw, ['add', 'drop', 'move', ...Array(7).fill('change')]);
  if (how === 'add') entries.push([draw(hostileText), oneIn(draw, 2) ? draw(hostileValue) : (entries[at]?.[1] ?? 1)]);
  else if (how === 'change') entries[at] = [entries[at][0], mutated(draw, entries[at][1])];
  else if (how === 'drop') entries.splice(at, 1);
  else entries.push([draw(hostileText), entries.splice(at, 1)[0][1]]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A copy of some bytes with a stretch overwritten, cut out or put in, or with its end cut off. */
export function mangled(draw, bytes: Buffer) {
  const at = draw(fc.nat(bytes.length));
  const rest = oneIn(draw, 5) ? Buffer.of() : bytes.subarray(at + draw(fc.nat(4)));
  return Buffer.concat([bytes.subarray(0, at), draw(fc.uint8Array({ maxLength: 5 })), rest]);
}

const ROOM_TABLES = ['rooms', 'chain', 'receipts', 'story', 'chat', 'notes'];

/** A digest of every byte stored for one room, or for all of them. */
export async function fingerprint(site, code = null) {
  const rows = ROOM_TABLES.map((table) => `select md5(t::text) as row from ${table} t where code = coalesce($1, code)`);
  const digest = `select md5(string_agg(row, '' order by row)) as digest from (${rows.join(' union all ')}) rows`;
  return (await site.sql.query(digest, [code])).rows[0].digest;
}

let codes = 0;

export function freshCode() {
  const digits = (codes++).toString(16).padStart(5, '0');
  return `FZZ${digits.replace(/./g, (digit) => CODE_ALPHABET[Number.parseInt(digit, 16)])}`;
}

const BYSTANDER = 'BYST2345';

/** Deletes the rooms that cases have used, and waits until the server has let go of them. */
export async function removeTargets(site) {
  const { rows } = await site.sql.query('delete from rooms where code <> $1 returning code', [BYSTANDER]);
  for (const { code } of rows) {
    await site.store.signal({ kind: 'room', code });
    await until(async () => (await site.call(`/api/games/${code}`)).status === 404 && !site.testing.getRoomById(code));
  }
}

const positions = new Map();

export function position(fits) {
  if (!positions.has(fits)) positions.set(fits, positionWhere(fits));
  return structuredClone(positions.get(fits));
}

/** A game, with rows in every table, that no case is aimed at. Gives the check that it is as it was. */
export async function bystander(site) {
  const table = await plant(site, position(atBattlePlans), { code: BYSTANDER });
  const guest = await table.join('atreides');
  await guest.must('chat', { text: 'Leave us be' });
  await guest.must('notes', { text: 'Mine', base: 0 });
  await guest.must('configure', { title: 'Bystanders' });
  const view = await guest.caughtUp();
  const [before, frames] = [await fingerprint(site, table.code), guest.frames.length];
  return async ({ banners = 0 } = {}) => {
    expect([await fingerprint(site, table.code), await guest.caughtUp()]).toEqual([before, view]);
    // A banner is the only thing that it may be told of.
    expect(guest.frames.length).toBeLessThanOrEqual(frames + banners);
  };
}
