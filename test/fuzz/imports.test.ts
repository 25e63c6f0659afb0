import { expect, test } from 'vitest';
import { archiveOf, roomRecordSchema } from '../../db/archive-format.ts';
import { nextEntry } from '../../db/chain.ts';
import { createOperator } from '../../server/operator/index.ts';
import { ProblemError } from '../../server/problems.ts';
import { newToken } from '../../shared/codes.ts';
import { answerFor } from '../server/games.ts';
import { until, useServer } from '../server/harness.ts';
import {
  bystander,
  fingerprint,
  fuzz,
  mangled,
  mutated,
  oneIn,
  PATIENCE_MS,
  pick,
  removeTargets,
  UNLIMITED,
} from './fuzz.ts';

const site = useServer(UNLIMITED);

/** The export of a room that people have really used, which is then deleted. */
async function realExport(operator, token, started) {
  const code = await site.create({ host: { name: 'Ann', token, faction: 'atreides' }, pace: 'slow' });
  const [ann, bob] = [await site.join(code, token), await site.sit(code, 'Bob', { faction: 'emperor' })];
  await ann.must('chat', { text: 'Hello' });
  await bob.must('chat', { text: 'Psst', to: 1 });
  await ann.must('notes', { text: 'Hm', base: 0 });
  await bob.must('ready', { ready: true });
  if (started) await ann.must('start');
  for (const [guest, seat] of started
    ? [
        [ann, 'atreides'],
        [bob, 'emperor'],
      ]
    : []) {
    await guest.must('act', answerFor((await site.saved(code)).document.game.state, seat));
  }
  const chunks = [];
  await operator.export({ code }, { output: async (chunk) => void chunks.push(Buffer.from(chunk)) });
  await removeTargets(site);
  return Buffer.concat(chunks);
}

/** Also changes what is inside the strings that hold JSON. */
function mutatedRows(draw, record) {
  const [table, column] = pick(draw, [
    ['room', 'summary'],
    ['story', 'entry'],
    ['chat', 'message'],
    ['receipts', 'answer'],
  ]);
  const row = table === 'room' ? record.room : record[table].length > 0 && pick(draw, record[table]);
  if (!row || oneIn(draw, 2)) return mutated(draw, record);
  row[column] = JSON.stringify(mutated(draw, JSON.parse(row[column])));
  return record;
}

/** Adds an entry with every hash right, and with a spoilt document or spoilt actions. */
function forged(draw, record) {
  const { room, chain } = record;
  const last = chain.at(-1);
  const spoilt = oneIn(draw, 3) ? 'actions' : 'document';
  const json = spoilt === 'document' ? JSON.stringify(mutated(draw, JSON.parse(room.snapshot))) : room.snapshot;
  const actions = spoilt === 'actions' ? mutated(draw, JSON.parse(last.actions)) : [];
  const entry = nextEntry(room.code, { ...room, json: room.snapshot }, json, { ...last, actions });
  const { version, digest, hash: head } = entry;
  return { ...record, room: { ...room, version, digest, head, snapshot: json }, chain: [...chain, entry] };
}

function someFile(draw, file) {
  const how = pick(draw, ['bytes', 'fields', 'rows', 'rows', 'forged', 'forged']);
  if (how === 'bytes') return mangled(draw, file);
  const archive = JSON.parse(file.toString());
  if (how === 'fields') return Buffer.from(JSON.stringify(mutated(draw, archive)));
  // With its checksum put right, a file gets to the checks behind that.
  const { kind, format, checksum, ...sound } = archive;
  const record = how === 'rows' ? mutatedRows(draw, sound) : forged(draw, sound);
  const whole = roomRecordSchema.safeParse(record).success ? archiveOf(record) : { kind, format, checksum, ...record };
  return Buffer.from(JSON.stringify(whole));
}

test.each([
  ['a lobby', false],
  ['a game', true],
])(
  'a spoilt export of %s is refused with a cause and changes nothing, or gives a room that works',
  async (_, started) => {
    const checkBystander = await bystander(site);
    const operator = createOperator({ store: site.store, source: 'command line' });
    const token = newToken();
    const file = await realExport(operator, token, started);
    const before = await fingerprint(site);
    const outcomes = new Set();
    await fuzz(60, async (draw) => {
      const bytes = someFile(draw, file);
      const result = await operator.import({}, { input: () => [bytes] }).catch((error) => error);
      outcomes.add(result instanceof Error ? result.code : 'ok');
      if (result instanceof Error) {
        if (!(result instanceof ProblemError) || !/^(malformed|damaged|refused)$/.test(result.code)) throw result;
      } else {
        const { code } = result;
        const guest = await site.join(code, token);
        for (const type of ['log', 'chat-history', 'private-chat-history']) await guest.send(type, { before: 99 });
        await guest.send('records');
        await guest.send('configure', { title: 'Imported' });
        for (const path of ['/api/games', `/api/games/${code}`]) expect((await site.call(path)).status).toBe(200);
        await operator.list({});
        await guest.room.leave();
        await until(() => guest.closedWith);
        await removeTargets(site);
      }
      expect([site.takeReports(), await fingerprint(site)]).toEqual(['', before]);
    });
    await checkBystander();
    expect([...outcomes].sort()).toEqual(['damaged', 'malformed', 'ok']);
  },
  PATIENCE_MS,
);
