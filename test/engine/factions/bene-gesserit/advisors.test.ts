import { expect, test } from 'vitest';
import { from, newGame, type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const BG = 'bene-gesserit';
const table = (forces: Position['forces'], more: Partial<Position> = {}) =>
  scenario({ rules: 'advanced', factions: ['emperor', BG, 'harkonnen'], phase: 'shipment', forces, ...more });
const ship = (to: string, count: number) => ({ to, forces: from('reserves', count) });
const advise = (space: string, to: string, advisor: number) => ({
  from: space.split(':')[0] ?? space,
  to,
  forces: from(space, { advisor }),
});
const armed: Partial<Position> = { hands: { harkonnen: ['karama'] }, windows: true };
const first: Partial<Position> = { factions: [BG, 'emperor', 'harkonnen'] };
const two = { advisor: 2 };
const intruded = (game: Table) => game.passWindows().answer('emperor', ship('carthag:11', 4)).passWindows();

test('BEN-9 it gets 2 spice however rich it is; after a Karama, only ordinary charity', () => {
  expect(table({}, { phase: 'charity' }).spice(BG)).toBe(12);
  const stopped = (spice: number) =>
    cancel(table({}, { ...armed, phase: 'charity', spice: { [BG]: spice } }), 'harkonnen', 'bene-gesserit.charity');
  expect(stopped(10).spice(BG)).toBe(10);
  expect(stopped(1).answer(BG).pass().spice(BG)).toBe(2);
});

test('BEN-12 advisors neither fight, collect nor contest a stronghold', () => {
  const game = table(
    {
      [BG]: { 'carthag:11': two, 'red-chasm:7': two },
      emperor: { 'carthag:11': 1, 'red-chasm:7': 1, 'arrakeen:10': 1, 'sietch-tabr:14': 1 },
    },
    { phase: 'battle', through: 'mentat', boardSpice: { 'red-chasm:7': 8 } },
  );
  while (!game.state.result && game.waitingFor !== 'test.halt') game.ready();
  expect([game.spice(BG), game.spice('emperor'), game.state.result?.winners]).toEqual([10, 17, ['emperor']]);
});

test('BEN-12 BEN-23 advisors have no ornithopters, and enter a full stronghold but cannot flip there', () => {
  const game = table(
    {
      [BG]: { 'imperial-basin:10': two, 'carthag:11': two },
      emperor: { 'imperial-basin:10': 1, 'carthag:11': 1, 'arrakeen:10': 1 },
      harkonnen: { 'arrakeen:10': 1 },
    },
    first,
  ).pass(BG, BG);
  game.refused(BG, advise('carthag:11', 'old-gap:10', 1));
  game.answer(BG, advise('imperial-basin:10', 'arrakeen:10', 2));
  expect([game.troops(BG, 'arrakeen'), game.waitingOn]).toEqual([two, ['emperor']]);
});

test('BEN-13 a worm devours advisors with their hosts', () => {
  const game = table(
    { emperor: { 'red-chasm:7': 1 }, [BG]: { 'red-chasm:7': two } },
    { phase: 'spice-blow', lastBlows: ['red-chasm:7'], spiceDeck: ['shai-hulud', 'old-gap:10'] },
  );
  expect(game.troops(BG, 'tanks')).toEqual({ ordinary: 2 });
});

test.each(['emperor', 'fremen'] as const)('BEN-13 the storm kills advisors beside %s', (host) => {
  const game = table(
    { [host]: { 'red-chasm:7': 1 }, [BG]: { 'red-chasm:7': two } },
    { factions: [host, BG], phase: 'storm', storm: 6 },
  );
  if (host === 'emperor') game.answer(host, { dial: 1 }).answer(BG, { dial: 1 });
  expect([game.forces(BG, 'tanks'), game.forces(host, 'tanks')]).toEqual([2, 1]);
});

test.each([
  ['carthag:11', { advisor: 1 }],
  ['red-chasm:7', { ordinary: 1 }],
  ['polar-sink', { ordinary: 1 }],
])('BEN-14 BEN-15 the starting force goes to %s', (to, troops) => {
  const game = newGame({ rules: 'advanced', factions: [BG, 'harkonnen'] });
  game.answer(BG, { faction: 'harkonnen', turn: 3 });
  game.answer(BG, { traitor: game.options(BG, 'traitor')[0] ?? '' });
  game.answer(BG, { to });
  expect([game.troops(BG, to), game.forces(BG, 'reserves')]).toEqual([troops, 19]);
});

test('BEN-11 BEN-15 advisors left alone become fighters in every sector at once', () => {
  const game = table({ [BG]: { 'old-gap:10': two, 'old-gap:9': two }, emperor: { 'old-gap:10': 1 } }).pass(
    BG,
    'emperor',
  );
  game.answer('emperor', { from: 'old-gap', to: 'arrakeen:10', forces: from('old-gap:10', 1) });
  expect(game.troops(BG, 'old-gap')).toEqual({ ordinary: 4 });
});

test('BEN-16 BEN-21 BEN-EX2 it flips as the Emperor ships in, and then adds a free advisor', () => {
  const game = intruded(table({ [BG]: { 'carthag:11': 3 } })).answer(BG);
  expect(game.options(BG, 'to')).toEqual(['polar-sink', 'carthag:11']);
  game.answer(BG, { to: 'carthag:11' });
  expect([game.troops(BG, 'carthag'), game.spice(BG)]).toEqual([{ advisor: 4 }, 10]);
});

test('BEN-17 BEN-21 beside its fighters or its ally only the Polar Sink is open, and an ally does not intrude', () => {
  const stays = intruded(table({ [BG]: { 'carthag:11': 3 } })).pass(BG);
  const allied = intruded(table({ [BG]: { 'carthag:11': 3 } }, { allies: [['emperor', BG]] }));
  const follows = intruded(table({}, { allies: [['emperor', BG]] }));
  for (const game of [stays, allied, follows]) expect(game.options(BG, 'to')).toEqual(['polar-sink']);
});

test('BEN-21 Karama stops the flip', () => {
  const game = intruded(table({ [BG]: { 'carthag:11': 3 } }, armed)).answer(BG);
  expect(cancel(game, 'harkonnen', 'bene-gesserit.intrusion').troops(BG, 'carthag')).toEqual({ ordinary: 3 });
});

test('BEN-18 BEN-19 a group with a free advisor cannot fight that turn, even after Hajr', () => {
  const game = table(
    { harkonnen: { 'imperial-basin:10': 1, 'arrakeen:10': 1 }, [BG]: { 'arrakeen:10': 1 } },
    { hands: { [BG]: ['hajr'] } },
  );
  intruded(game).answer(BG, { to: 'carthag:11' }).pass('emperor').answer(BG, ship('carthag:11', 2));
  game.play(BG, 'hajr').answer(BG, advise('carthag:11', 'imperial-basin:10', 2));
  expect([game.waitingFor, game.troops(BG, 'imperial-basin')]).toEqual(['shipment.move', two]);
  expect(game.refused(BG, advise('imperial-basin:10', 'arrakeen:10', 2)).rule).toBe('BEN-18');
});

test('BEN-19 a paid shipment arrives as fighters, which stay fighters as they move', () => {
  const game = table({ emperor: { 'carthag:11': 1, 'imperial-basin:10': 1 } }, first).answer(BG, ship('carthag:11', 2));
  game.answer(BG, { from: 'carthag', to: 'imperial-basin:10', forces: from('carthag:11', 1) });
  expect([game.troops(BG, 'carthag'), game.troops(BG, 'imperial-basin')]).toEqual([{ ordinary: 1 }, { ordinary: 1 }]);
});

test('BEN-20 moving advisors may flip on arrival, unless Karama stops them', () => {
  const moved = (more: Partial<Position> = {}) =>
    table({ [BG]: { 'carthag:11': two }, emperor: { 'carthag:11': 1, 'imperial-basin:10': 1 } }, { ...first, ...more })
      .pass(BG, BG)
      .answer(BG, advise('carthag:11', 'imperial-basin:10', 2));
  const games = [
    moved().answer(BG),
    moved().pass(BG),
    cancel(moved(armed).answer(BG), 'harkonnen', 'bene-gesserit.flip-on-arrival'),
  ];
  expect(games.map((game) => game.troops(BG, 'imperial-basin'))).toEqual([{ ordinary: 2 }, two, two]);
});

test('BEN-22 Karama stops the flip in one named territory only', () => {
  const game = table(
    { [BG]: { 'carthag:11': two, 'arrakeen:10': two }, emperor: { 'carthag:11': 1, 'arrakeen:10': 1 } },
    armed,
  );
  game.answer(BG, { territories: ['carthag', 'arrakeen'] });
  const play = game.options('harkonnen', 'play').find((id) => String(id).includes('carthag')) ?? '';
  game.react('harkonnen', { play }).passWindows();
  expect([game.troops(BG, 'carthag'), game.troops(BG, 'arrakeen')]).toEqual([two, { ordinary: 2 }]);
});

test('BEN-23 no flip in storm, beside the ally or in a full stronghold', () => {
  const game = table(
    {
      [BG]: { 'red-chasm:7': two, 'carthag:11': two, 'arrakeen:10': two, 'old-gap:10': two },
      emperor: { 'red-chasm:7': 1, 'carthag:11': 1, 'old-gap:10': 1 },
      harkonnen: { 'carthag:11': 1 },
      atreides: { 'arrakeen:10': 1 },
    },
    { factions: ['emperor', BG, 'harkonnen', 'atreides'], allies: [[BG, 'atreides']], storm: 7 },
  );
  expect(game.options(BG, 'territories')).toEqual(['old-gap']);
});

test('BEN-21 a cross-shipment and a worm ride each intrude, and bring no free advisor', () => {
  const crossed = table({ [BG]: { 'carthag:11': 2 }, guild: { 'arrakeen:10': 1 } }, { factions: ['guild', BG] });
  crossed.answer('guild');
  crossed
    .answer('guild', { route: 'cross', from: 'arrakeen', to: 'carthag:11', forces: from('arrakeen:10', 1) })
    .answer(BG);
  const ridden = table(
    { [BG]: { 'carthag:11': 2 }, fremen: { 'red-chasm:7': 1 } },
    {
      factions: ['fremen', BG, 'emperor'],
      phase: 'spice-blow',
      lastBlows: ['red-chasm:7'],
      spiceDeck: ['shai-hulud', 'old-gap:10', 'cielago-south:2'],
    },
  );
  ridden
    .ready()
    .answer('fremen', { to: 'carthag:11', forces: from('red-chasm:7', 1) })
    .answer(BG);
  expect([crossed, ridden].map((game) => [game.troops(BG, 'carthag'), game.waitingFor])).toEqual([
    [two, 'shipment.move'],
    [two, 'test.halt'],
  ]);
});
