import { expect, test, vi } from 'vitest';
import { gameOf } from '../../engine/games.ts';
import { waitingSeats } from '../../engine/index.ts';
import { Chance, seedFrom } from '../../engine/kernel/chance.ts';
import { redeal } from '../../engine/swap/redeal.ts';
import { createOperator } from '../../server/operator/index.ts';
import { routesOf, useConsole } from './console.ts';
import { answerFor, atBattlePlans, atWindow, plant, positionWhere } from './games.ts';

const { site, admin, must } = useConsole();

async function everyReading(code) {
  const answers = [];
  for (const path of routesOf(code).reads) {
    const { status, headers, body } = await admin(path);
    answers.push({ path, status, etag: headers.get('etag'), body });
  }
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  return answers;
}

/** All that the console is told of a game at this position, as it makes every change. `busy` adds secret doings. */
async function transcript(position, busy) {
  await site.stop();
  await site.sql.exec('truncate rooms, audit, room_backups, notices restart identity cascade');
  await site.restart();
  const table = await plant(site, position);
  const guest = await table.join('atreides');
  await guest.must('orders', { doneInNexus: true });
  if (busy) {
    await guest.must('orders', { holdAll: true });
    await guest.must('chat', { text: 'Attack at dawn', to: 2 });
    await guest.must('notes', { text: 'They hold the Lasgun', base: 0 });
  }
  const told = [await everyReading(table.code)];
  const operator = createOperator({ store: site.store, source: 'command line' });
  await expect(operator.rewind({ code: table.code, version: 99 })).rejects.toThrow(String(await table.version()));
  await operator.rewind({ code: table.code, version: 1 });
  for (const [path, body] of routesOf(table.code).changes) {
    const answer = JSON.stringify(await must(path, body));
    told.push(answer.replace(/#seat=\w{64}/, '#seat=NEW'), await everyReading(table.code));
  }
  return told;
}

test('games that differ only in secrets get the same answers from every route', async () => {
  const position = positionWhere((view, seats) => view.turn > 1 && atBattlePlans(view, seats));
  const { state } = redeal(gameOf(structuredClone(position.state)), null, Chance.from('twin'));
  expect(state.factions).not.toEqual(position.state.factions);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  const real = await transcript(position, false);
  expect(await transcript({ ...position, state, seed: seedFrom('another') }, true)).toEqual(real);
});

const atHidden = ({ waiting }, seats) => waiting.manner === 'hidden' && seats.length > 1;

test.each([
  ['a window', atWindow],
  ['a hidden pause', atHidden],
])('no route tells that a seat has answered in %s', async (_name, fits) => {
  const position = positionWhere(fits);
  const table = await plant(site, position);
  const [first, ...others] = waitingSeats(position.state);
  const guest = await table.join(first);
  const before = await everyReading(table.code);
  expect((await must(`/rooms/${table.code}`)).wait).toMatchObject({
    secret: true,
    factions: expect.arrayContaining([first]),
  });

  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 5000);
  await guest.must('act', answerFor(position.state, first));
  expect([await table.version(), waitingSeats(await table.state())]).toEqual([2, others]);
  expect(await everyReading(table.code)).toEqual(before);
});
