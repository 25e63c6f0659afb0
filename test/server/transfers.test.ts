import { expect, test } from 'vitest';
import { newRequestId, newToken } from '../../shared/codes.ts';
import { CLOSE_CODES } from '../../shared/sync.ts';
import { atBattlePlans, atLoneTurn, atWindow, plant, positionWhere, withoutProposals } from './games.ts';
import { until, useServer } from './harness.ts';
import { answer, byTurn, DAY, joinAll, passOf, useCalendar } from './long-games.ts';

const site = useServer();
const jumpTo = useCalendar(site);

async function myGame(code, token) {
  return (await site.call('/api/my-games', { seats: [{ code, token }] })).body.games[0].game;
}

test('a new link ends the connections of the old one, and a retry of the request succeeds', async () => {
  const table = await plant(site, positionWhere(atLoneTurn));
  const [owner, thief] = await joinAll(table, ['atreides', 'atreides']);
  const { seat } = owner.now.view;
  const [token, key, id] = [newToken(), newToken(), newRequestId()];
  await thief.must('offer-seat', { key });
  await owner.must('replace-link', { token }, id);
  await until(() => owner.closedWith && thief.closedWith);
  expect([owner.closedWith, thief.closedWith]).toEqual([CLOSE_CODES.replaced, CLOSE_CODES.replaced]);

  const stale = await table.join('atreides');
  expect(stale.now.you).toBeNull();
  await stale.must('replace-link', { token }, id);
  expect((await stale.refusal('replace-link', { token: newToken() })).code).toBe('forbidden');
  expect((await stale.refusal('claim-seat', { key, name: 'Thief' })).message).toMatch(/used or withdrawn/);
  const renewed = await site.join(table.code, token);
  expect(renewed.now.view.seat).toEqual(seat);
  expect((await renewed.refusal('replace-link', { token: table.tokens.emperor })).message).toMatch(/new token/);
  expect(JSON.stringify(await site.store.readArchive(table.code))).not.toMatch(new RegExp(`${token}|${key}`));
});

test('a handover link works once, and the hand, a sealed plan and private chat go with the seat', async () => {
  const table = await plant(site, withoutProposals(positionWhere(atBattlePlans)));
  const [giver, other] = await byTurn(table);
  await answer(table, giver);
  await other.must('chat', { text: 'Between us', to: giver.now.you });
  const key = newToken();
  await giver.must('offer-seat', { key });
  const { you, view } = giver.now;
  expect(view.seat.plan).not.toBeNull();
  expect((await other.refusal('claim-seat', { key, name: 'Both' })).message).toMatch(/already have a seat/);

  const [heir, late] = [await site.join(table.code, newToken()), await site.join(table.code, newToken())];
  expect((await heir.refusal('claim-seat', { key, name: other.now.table.seats[other.now.you - 1].name })).code).toBe(
    'refused',
  );
  await heir.must('claim-seat', { key, name: '<b>Heir</b>' });
  expect(heir.now).toMatchObject({ you, view: { seat: view.seat }, privateChat: [{ text: 'Between us' }] });
  expect(heir.now.log.at(-1).facts).toMatchObject({ use: 'handover', text: '<b>Heir</b>' });
  expect((await late.refusal('claim-seat', { key, name: 'Late' })).message).toMatch(/used or withdrawn/);
  await until(() => giver.closedWith);
  expect(await myGame(table.code, giver.token)).toBe('unseated');
});

test('a handover link expires after a day, and can be withdrawn', async () => {
  const table = await plant(site, positionWhere(atLoneTurn));
  const [giver, heir] = [await table.join('emperor'), await site.join(table.code, newToken())];
  const key = newToken();
  await giver.must('offer-seat', { key });
  await giver.must('offer-seat', { key: null });
  expect((await heir.refusal('claim-seat', { key, name: 'Heir' })).message).toMatch(/withdrawn/);
  await giver.must('offer-seat', { key });
  expect(Math.round((giver.now.standing.handoverEndsAt - Date.now()) / DAY)).toBe(1);
  await jumpTo(giver.now.standing.handoverEndsAt);
  expect((await heir.refusal('claim-seat', { key, name: 'Heir' })).message).toMatch(/expired/);
});

test('SEC-5 My games tells each token of its own move alone, and loads no table', async () => {
  const table = await plant(site, withoutProposals(positionWhere(atWindow)), { clockMs: DAY });
  const first = await table.join('atreides');
  const { title } = first.now.view.waiting;
  await first.must('act', passOf(first));
  await site.restart();
  const waitingFor = ['Player 1', 'Player 2', 'Player 3'];
  expect(await myGame(table.code, table.tokens.atreides)).toMatchObject({
    summons: null,
    clockLeftMs: null,
    waitingFor,
  });
  expect(await myGame(table.code.toLowerCase(), table.tokens.emperor)).toMatchObject({
    faction: 'emperor',
    summons: title,
    clockLeftMs: expect.any(Number),
    waitingFor,
  });
  expect([await myGame('nonsense', newToken()), await myGame(table.code, newToken())]).toEqual(['gone', 'unseated']);
  expect(site.server.tables.loadedCount).toBe(0);
});
