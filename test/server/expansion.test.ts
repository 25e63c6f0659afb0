import { expect, test } from 'vitest';
import { readSettings } from '../../server/settings.ts';
import { holderOf } from '../../server/table/document.ts';
import { Tables } from '../../server/table/tables.ts';
import { from, plan, scenario, Table } from '../engine/scenario.ts';
import { plant } from './games.ts';
import { useServer } from './harness.ts';

const site = useServer();

/** Two servers that have both loaded the table commit the same answer at once. Gives the game as it was saved. */
async function race(game, seat, decision, answer) {
  const table = await plant(site, { state: game.state, log: [], seed: game.state.chance.seed });
  const servers = [0, 1].map(
    () => new Tables(site.newStore(), readSettings({}), (context) => site.reports.push(context)),
  );
  const copies = await Promise.all(servers.map((server) => server.open(table.code)));
  const holder = holderOf(table.tokens[seat]);
  const results = await Promise.allSettled(
    copies.map((copy, n) => copy.command(holder, { type: 'act', id: `id-${n}`, decision, answer })),
  );
  await Promise.all(servers.map((server) => server.close()));
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await table.version()).toBe(2);
  expect(await site.store.verify(table.code)).toMatchObject({ ok: true });
  return new Table(await table.state(), [], true);
}

function battleWith(card, forces) {
  const game = scenario({
    rules: 'advanced',
    modules: ['ecaz-cards'],
    factions: ['emperor', 'guild'],
    phase: 'battle',
    forces: { emperor: { 'carthag:11': forces }, guild: { 'carthag:11': 1 } },
    hands: { emperor: [card] },
  });
  return game.answer('emperor', plan('caid', 1, { weapon: card, support: 0 })).answer('guild', plan('guild-rep', 0));
}

test('REI-16 two competing commits pay for Reinforcements once', async () => {
  const game = battleWith('reinforcements', 3).pass('guild');
  const saved = await race(game, 'emperor', game.decisionOf('emperor'), { pass: true });
  expect([saved.forces('emperor', 'reserves'), saved.forces('emperor', 'tanks')]).toEqual([14, 3 + 2]);
  expect(saved.state.treacheryDiscards).toEqual(['reinforcements']);
});

test('HAW-5 two competing commits choose the return once', async () => {
  const game = battleWith('harass-and-withdraw', { ordinary: 3, sardaukar: 1 });
  const saved = (await race(game, 'emperor', game.decisionOf('emperor'), { set: '3 ordinary' })).pass();
  expect([saved.troops('emperor', 'reserves'), saved.troops('emperor', 'tanks')]).toEqual([
    { ordinary: 15, sardaukar: 4 },
    { sardaukar: 1 },
  ]);
});

test('HAW-7 two competing commits return the forces once', async () => {
  const game = battleWith('harass-and-withdraw', 5).pass('guild');
  const saved = await race(game, 'emperor', game.decisionOf('emperor'), { pass: true });
  expect([saved.forces('emperor', 'reserves'), saved.forces('emperor', 'tanks')]).toEqual([15 + 3, 2]);
  expect(saved.state.treacheryDiscards).toEqual(['harass-and-withdraw']);
});

function revival() {
  return scenario({
    rules: 'advanced',
    factions: ['tleilaxu', 'harkonnen'],
    phase: 'revival',
    windows: true,
    forces: { harkonnen: { tanks: 4 } },
    hands: { tleilaxu: ['karama', 'karama'] },
  });
}

test('TLE-32 two competing quiet declarations spend one Karama', async () => {
  const saved = await race(revival(), 'tleilaxu', 'tleilaxu.special', { target: 'harkonnen' });
  expect(saved.hand('tleilaxu')).toEqual(['karama']);
  expect(saved.refused('harkonnen', { forces: from('tanks', 1) }, 'revival.forces').rule).toBe('TLE-30');
});

test.each([
  ['stop', { play: 'tleilaxu.special' }, { tanks: 4, spice: [10, 10], hand: ['karama'] }],
  ['allow', { pass: true }, { tanks: 1, spice: [8, 13], hand: ['karama', 'karama'] }],
])('TLE-33 TLE-35 two competing answers that %s a request count once', async (_what, answer, expected) => {
  const game = revival().play('harkonnen', 'revival.forces', { forces: from('tanks', 3) });
  const saved = await race(game, 'tleilaxu', game.decisionOf('tleilaxu'), answer);
  const spice = [saved.spice('harkonnen'), saved.spice('tleilaxu')];
  expect({ tanks: saved.forces('harkonnen', 'tanks'), spice, hand: saved.hand('tleilaxu') }).toEqual(expected);
});

test('the host chooses modules in the lobby, which clears readiness, and they are fixed once the game starts', async () => {
  const code = await site.create({ modules: ['tech-tokens', 'ix-cards', 'ix-cards'] });
  const ann = await site.sit(code, 'Ann', { faction: 'ixians' });
  const bo = await site.sit(code, 'Bo', { faction: 'tleilaxu' });
  expect((await site.call('/api/games')).body.games[0].modules).toEqual(['ix-cards', 'tech-tokens']);
  expect(await ann.refusal('configure', { modules: ['sandworm-racing'] })).toMatchObject({ code: 'malformed' });

  await bo.must('ready', { ready: true });
  await ann.must('configure', { modules: ['ecaz-cards'] });
  expect(ann.now.table.seats[1].ready).toBe(false);
  await bo.must('ready', { ready: true });
  await ann.must('start');
  expect(ann.now.view).toMatchObject({
    modules: ['ecaz-cards'],
    sites: [{ id: 'hidden-mobile-stronghold', at: null }],
  });
  expect(await ann.refusal('configure', { modules: [] })).toMatchObject({ code: 'refused' });
});
