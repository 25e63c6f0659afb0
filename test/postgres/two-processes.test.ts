import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStore, type Store } from '../../db/store.ts';
import { withoutHalt } from '../browser/position.ts';
import { ServerProcess } from '../browser/server.ts';
import { A, firstVictory } from '../engine/modules/homeworlds/caladan/victories.ts';
import { F, REVIVAL, tanks, WITH_CARD, won } from '../engine/modules/nexus-cards/emperor/tables.ts';
import { from, Table } from '../engine/scenario.ts';
import { plant } from '../server/games.ts';
import { connect } from '../server/harness.ts';
import { createDatabase, databaseUrl, dropDatabase } from './database.ts';

const servers = [new ServerProcess(), new ServerProcess()];
let store: Store;

beforeAll(async () => {
  await createDatabase();
  store = await openStore({ databaseUrl, dataDir: 'unused' });
  await Promise.all(servers.map((server) => server.start(databaseUrl)));
});

afterAll(async () => {
  await Promise.all([store?.close(), ...servers.map((server) => server.remove())]);
  await dropDatabase();
});

/** Both processes resume the room and get the same answer at once, as two requests. Gives the game as it is saved. */
async function race(code, position, seat, answer, offer?) {
  const table = await plant({ store }, position, { code });
  const guests = await Promise.all(
    servers.map(({ url }) => connect(url, `/api/games/${code}/join`, table.tokens[seat])),
  );
  const move = { decision: offer ?? guests[0].now.view.seat.decisions[0].id, answer };
  const replies = await Promise.all(guests.map((guest) => guest.send('act', move)));
  expect(replies.map(({ error }) => error?.code ?? 'taken').sort()).toEqual(['refused', 'taken']);
  expect(await store.verify(code)).toEqual({ ok: true, entries: 2 });
  expect(guests[0].now.view).toEqual(guests[1].now.view);
  await Promise.all(guests.map(({ room }) => room.leave()));
  expect(servers.map(({ errors }) => errors)).toEqual(['', '']);
  return new Table(JSON.parse((await store.load(code)).room.json).game.state, [], true);
}

test('CAL-18 two processes move one force from Caladan between them', async () => {
  const { state } = firstVictory();
  const after = await race('CCCC2222', { state, log: [], seed: state.chance.seed }, A, { to: 'arrakeen:10' });
  expect([after.forces(A, 'arrakeen'), after.forces(A, 'caladan')]).toEqual([8, 9]);
});

test('NXE-9 two processes revive three forces between them', async () => {
  const after = await race(
    'RRRR3333',
    withoutHalt(tanks()),
    F,
    { forces: from('tanks', { ordinary: 2, fedaykin: 1 }) },
    REVIVAL,
  );
  expect([after.troops(F, 'tanks'), after.forces(F, 'reserves')]).toEqual([{ ordinary: 4, fedaykin: 1 }, 7]);
});

test('NXE-14 two processes hand over one card between them', async () => {
  const after = await race('PPPP4444', withoutHalt(won()), F, WITH_CARD);
  expect([after.spice(F), after.hand(F)]).toEqual([9, ['lasgun']]);
});
