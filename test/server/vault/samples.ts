import { readFileSync } from 'node:fs';
import { digestOf, documentsOf, nextEntry } from '../../../db/chain.ts';
import { waitingSeats } from '../../../engine/index.ts';
import { createOperator } from '../../../server/operator/index.ts';
import { answerFor, comparable } from '../games.ts';

export const TOKENS = { atreides: 'a'.repeat(64), harkonnen: 'b'.repeat(64) };

export const operatorOf = (site) => createOperator({ store: site.store, source: 'command line' });

export const fixture = (name) => readFileSync(new URL(`../../fixtures/format-1/${name}`, import.meta.url));

/** A job whose input is these bytes, in small chunks. */
export function reading(file) {
  const bytes = Buffer.from(file);
  const job = {
    told: [],
    progress: (line) => job.told.push(line),
    async *input() {
      for (let at = 0; at < bytes.length; at += 4096) yield bytes.subarray(at, at + 4096);
    },
  };
  return job;
}

/** Runs an operation, and gives its result together with the file that it wrote. */
export async function written(run) {
  const chunks = [];
  const told = [];
  const result = await run({ progress: (line) => told.push(line), output: async (chunk) => chunks.push(chunk) });
  return { ...result, told, file: Buffer.concat(chunks) };
}

/** Answers for people until the state fits. */
export async function playUntil(site, code, guests, fits) {
  for (;;) {
    const { state } = (await site.saved(code)).document.game;
    if (fits(state)) return;
    const [seat] = waitingSeats(state);
    const { decisions } = (await guests[seat].caughtUp()).view.seat;
    await guests[seat].must('act', { ...answerFor(state, seat), decision: decisions[0].id });
  }
}

/** A game of two people that began in a lobby, with chat and notes. Nothing in it moves by itself. */
export async function playedTable(site, turn = 1) {
  const host = { name: 'Léto', token: TOKENS.atreides, faction: 'atreides' };
  const code = await site.create({ title: 'Sietch Tabr', pace: 'slow', host });
  const guests = { atreides: await site.join(code, host.token), harkonnen: await site.join(code, TOKENS.harkonnen) };
  await guests.harkonnen.must('sit', { name: 'Vladimir', faction: 'harkonnen' });
  await guests.harkonnen.must('ready', { ready: true });
  await guests.atreides.must('start');
  for (const guest of Object.values(guests)) await guest.must('orders', { claimCharity: false });
  await playUntil(site, code, guests, (state) => state.turn === turn);
  await guests.atreides.must('chat', { text: 'Für alle 🐛' });
  await guests.harkonnen.must('chat', { text: 'For you "alone"', to: 1 });
  await guests.atreides.must('notes', { text: 'He lies.\n\u0000', base: 0 });
  return { code, guests };
}

/** All that each seat's link, and a spectator, is shown. */
export async function seenAt(site, code) {
  const seen = [];
  for (const token of [...Object.values(TOKENS), undefined]) {
    const guest = await site.join(code, token);
    const { presence: _presence, view, ...shown } = await guest.caughtUp();
    seen.push({ ...shown, view: comparable(view), history: await guest.must('log', { before: 1e6 }) });
    await guest.room.leave();
  }
  return seen;
}

/** The room with its documents or entries edited and every hash made good, so that only the rules can tell. */
export function forged(record, edit) {
  const { code } = record.room;
  const chain = [];
  let base = null;
  for (const [index, text] of [...documentsOf(record.chain)].entries()) {
    const old = record.chain[index];
    const draft = { ...old, document: JSON.parse(text), actions: JSON.parse(old.actions), fullCopy: old.copy !== null };
    edit(draft);
    const json = JSON.stringify(draft.document);
    chain.push(nextEntry(code, base, json, draft));
    base = { json, version: old.version, head: chain.at(-1).hash };
  }
  return {
    ...record,
    chain,
    room: { ...record.room, snapshot: base.json, digest: digestOf(base.json), head: base.head },
  };
}
