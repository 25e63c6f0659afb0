import { expect, test, vi } from 'vitest';
import { targetOf } from '../../db/line.ts';
import { apply, createGame, waitingSeats } from '../../engine/index.ts';
import { Chance } from '../../engine/kernel/chance.ts';
import { reelOf } from '../../server/replay/reel.ts';
import { stepsOf } from '../../server/replay/steps.ts';
import { holderOf } from '../../server/table/document.ts';
import { project } from '../../server/table/projection.ts';
import { newToken } from '../../shared/codes.ts';
import { PASS } from '../../shared/forms.ts';
import { mayRead, say } from '../../shared/log.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { atBattlePlans, atStart, atWindow, botAction, plant, positionWhere, THREE, withoutProposals } from './games.ts';
import { useServer } from './harness.ts';
import { command } from './long-games.ts';
import { sceneFor, scenesOf, storeGame } from './replays.ts';

const site = useServer();
const VIEWERS = [null, ...THREE];

/** Made afresh, so that no cache hides a difference. */
async function reel(table, viewer) {
  return reelOf(stepsOf(site.store, table.code, await table.version()), viewer);
}

/** All that a viewer's connection is being sent. */
async function live(table, viewer) {
  return (await site.server.tables.open(table.code)).read((ledger) => {
    const { everyone, seats } = project(ledger, false);
    return structuredClone({ ...everyone, own: viewer && seats.get(holderOf(table.tokens[viewer])) });
  });
}

function sceneIn({ game, own }) {
  return JSON.stringify({ view: game, seats: own ? [{ ...own.seat, decisions: [], offers: [] }] : [] });
}

async function act(table, { seat, decision, answer }) {
  const { decisions, offers } = (await live(table, seat)).own.seat;
  const { id } = [...decisions, ...offers].find(({ id }) => id.split('~')[0] === decision);
  await command(site, table, seat, 'act', { decision: id, answer });
}

function expectInOrder(scenes, seen) {
  let place = 0;
  for (const scene of scenes) {
    place = seen.indexOf(JSON.stringify(scene), place);
    expect(place).toBeGreaterThanOrEqual(0);
  }
}

test.each([
  ['the start', atStart],
  ['a window', atWindow],
  ['a battle', atBattlePlans],
])('from %s, a replay holds only what its viewer was sent, and changes only when that does', async (name, fits) => {
  const chance = Chance.from(name);
  const table = await plant(site, positionWhere(fits));
  const look = () => Promise.all(VIEWERS.map((viewer) => live(table, viewer)));
  let after = await look();
  const seen = after.map((now) => [sceneIn(now)]);
  let unnoticed = 0;
  for (let step = 0; step < 45; step++) {
    const [state, version] = [await table.state(), await table.version()];
    const before = after;
    const regretful = THREE.filter((_, place) => before[place + 1].own.standing.retractable);
    if (regretful.length > 0 && chance.happens(0.25)) await command(site, table, chance.pick(regretful), 'take-back');
    else await act(table, botAction(state, chance.pick(waitingSeats(state)), step));
    after = await look();
    for (const [place, now] of after.entries()) seen[place].push(sceneIn(now));
    const blind = VIEWERS.filter((_, place) => JSON.stringify(before[place]) === JSON.stringify(after[place]));
    if (blind.length === 0) continue;
    const viewer = chance.pick(blind);
    const earlier = await reelOf(stepsOf(site.store, table.code, version), viewer);
    expect(JSON.stringify(await reel(table, viewer))).toBe(JSON.stringify(earlier));
    unnoticed++;
  }
  expect(unnoticed).toBeGreaterThan(2);
  expect((await site.store.actions(table.code)).some((entry) => targetOf(entry) !== null)).toBe(true);

  for (const [place, viewer] of VIEWERS.entries()) {
    const { body } = await site.call(`/api/games/${table.code}/replay`, { token: table.tokens[viewer] });
    const scenes = scenesOf(body);
    expectInOrder(scenes, seen[place]);
    expect(JSON.stringify(scenes.at(-1))).toBe(seen[place].at(-1));
    const told = (await site.store.storyInForce(table.code, viewer, 0, 1e6)).map(({ item }) => item);
    expect(body.frames.flatMap(({ log }) => log).map(say)).toEqual(told.filter(({ rule }) => rule).map(say));
    expect(JSON.stringify(body)).not.toMatch(/"(moment|version|seed)"/);
  }
});

test("where moves share commits, each frame is that viewer's view after one of them, and names no other reader", async () => {
  const factions = ['atreides', 'bene-gesserit', 'moritani', 'richese'];
  const fits = ({ turn, phase }) => turn === 2 && phase === 'shipment';
  const game = await storeGame(site.store, { factions, rules: 'advanced', modules: [...MODULE_IDS], fits });
  for (const viewer of [null, ...factions]) {
    const { state } = createGame(game.last.options, game.seed);
    const look = () => JSON.stringify(sceneFor(state, viewer ? [viewer] : []));
    const seen = [look(), ...game.actions.map((action) => apply(state, action) && look())];
    const { body } = await site.call(`/api/games/${game.code}/replay`, { token: game.tokens[viewer] ?? newToken() });
    expect([body.you, body.result]).toEqual([viewer, null]);
    expect(body.frames.length).toBeGreaterThan(game.commits);
    expectInOrder(scenesOf(body), seen);
    const lines = body.frames.flatMap(({ log }) => log);
    expect(lines.map(say)).toEqual(game.log.filter((entry) => mayRead(entry, viewer)).map(say));
    expect(lines.flatMap(({ audience }) => audience ?? []).filter((reader) => reader !== viewer)).toEqual([]);
  }
});

test('a secret takeback leaves no trace in the replay of a seat whose choices it keeps, nor in its speed', async () => {
  const table = await plant(site, withoutProposals(positionWhere(atWindow)));
  const [{ id }] = (await live(table, 'atreides')).own.seat.decisions;
  await act(table, { seat: 'atreides', decision: id, answer: PASS });
  const terms = { with: ['harkonnen'], terms: 'Peace', bribe: 'none' };
  await act(table, { seat: 'emperor', decision: 'deal.propose', answer: terms });
  await act(table, { seat: 'emperor', decision: 'deal.withdraw', answer: {} });
  const ask = () => site.call(`/api/games/${table.code}/replay`, { token: table.tokens.emperor });
  const [before, answer] = [await reel(table, 'emperor'), await ask()];
  expect(before.frames).toHaveLength(3);

  await command(site, table, 'atreides', 'take-back');
  expect(await reel(table, 'emperor')).toEqual(before);
  const rebuild = vi.spyOn(site.store, 'rebuild');
  expect((await ask()).body).toEqual(answer.body);
  expect([rebuild.mock.calls.length, answer.headers.get('content-encoding')]).toEqual([0, null]);
});
