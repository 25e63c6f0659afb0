import { expect, test } from 'vitest';
import { question } from '../../cards/tables.ts';
import { fight, outcome } from '../../phases/duel.ts';
import { from, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const table = (position: Partial<Position>) =>
  scenario({ rules: 'advanced', factions: ['fremen', 'emperor', 'harkonnen'], phase: 'storm', storm: 6, ...position });
const armed: Partial<Position> = { hands: { emperor: ['karama'] }, windows: true };
const foreseen = (game: Table, seat: 'fremen' | 'emperor' | null) =>
  game.story(seat).flatMap((line) => line.match(/next storm card is (\d)/)?.[1] ?? []);
const dealt = (value: number): Partial<Position> => ({
  arrange: (game) => {
    game.state.slices.stormCard = { value, seen: true };
  },
});

test('STO-4 FRE-11 the card moves the storm, and only Fremen see the next', () => {
  const game = table(dealt(5));
  expect([game.state.storm, game.waitingFor]).toEqual([11, 'test.halt']);
  expect([foreseen(game, 'fremen'), foreseen(game, 'emperor'), foreseen(game, null)]).toEqual([
    [String(game.state.slices.stormCard?.value)],
    [],
    [],
  ]);
});

test('STO-4 the dials stay on turn 1, and without Fremen', () => {
  expect([table({ turn: 1 }).waitingFor, table({ factions: ['emperor', 'harkonnen'] }).waitingFor]).toEqual([
    'storm.dial',
    'storm.dial',
  ]);
});

test('FRE-11 Karama hides the card', () => {
  const game = cancel(table(armed), 'emperor', 'fremen.storm-look');
  expect([foreseen(game, 'fremen'), game.state.slices.stormCard?.seen]).toEqual([[], false]);
});

test.each([
  ['4', 'yes'],
  ['3', 'no'],
])('TRE-18 asked whether the storm card is %s, Fremen say %s', (value, reply) => {
  const game = table({ ...dealt(4), phase: 'shipment', hands: { emperor: ['truthtrance'] } });
  game.play('emperor', 'truthtrance').answer('emperor', question('fremen', [{ subject: 'storm-card', value }]));
  expect(game.story().at(-1)).toContain(`answers: ${reply}.`);
});

const worms: Partial<Position> = {
  phase: 'spice-blow',
  lastBlows: ['red-chasm:7'],
  spiceDeck: ['shai-hulud', 'shai-hulud', 'shai-hulud', 'cielago-south:2'],
  forces: { emperor: { 'old-gap:10': 3 }, fremen: { 'old-gap:10': 2 } },
};

test('FRE-12 a further worm goes to any sand, devours at once and can be ridden', () => {
  const game = table(worms);
  game.refused('fremen', { territory: 'carthag' });
  expect(game.answer('fremen', { territory: 'old-gap' }).forces('emperor', 'tanks')).toBe(3);
  game
    .pass('fremen')
    .ready()
    .answer('fremen', { to: 'carthag:11', forces: from('old-gap:10', 2) });
  expect(game.forces('fremen', 'carthag')).toBe(2);
});

test('FRE-13 Karama stops that placement and the next', () => {
  const game = table({ ...worms, ...armed })
    .passWindows()
    .answer('fremen', { territory: 'old-gap' });
  cancel(game, 'emperor', 'fremen.worm-placement');
  expect([game.forces('emperor', 'tanks'), game.waitingFor]).toEqual([0, 'nexus.done']);
});

const exposed: Partial<Position> = { forces: { fremen: { 'red-chasm:7': { ordinary: 5, fedaykin: 2 } } } };

test('FRE-14 FRE-15 FRE-EX1 the storm kills 4 of 7 tokens, which Fremen choose', () => {
  const game = table(exposed);
  game.refused('fremen', { forces: from('red-chasm:7', { fedaykin: 2 }) });
  game.answer('fremen', { forces: from('red-chasm:7', 4) });
  expect(game.troops('fremen', 'red-chasm')).toEqual({ ordinary: 1, fedaykin: 2 });
});

const landing = { to: 'sietch-tabr:14', forces: from('reserves', 5) };

test('FRE-14 FRE-15 landing in storm costs half of the arrivals, even in shelter, and nobody moves out', () => {
  const game = table({ phase: 'shipment', storm: 14, forces: { fremen: { 'sietch-tabr:14': 4 } } }).answer(
    'fremen',
    landing,
  );
  expect([game.forces('fremen', 'sietch-tabr'), game.forces('fremen', 'tanks'), game.waitingOn]).toEqual([
    6,
    3,
    ['emperor'],
  ]);
});

test('FRE-16 Karama brings full losses, or a landing outside the storm', () => {
  expect(cancel(table({ ...exposed, ...armed }), 'emperor', 'fremen.storm-losses').forces('fremen', 'tanks')).toBe(7);
  const game = table({ ...armed, phase: 'shipment', storm: 14 }).answer('fremen', landing);
  expect(cancel(game, 'emperor', 'fremen.storm-landing').refused('fremen', landing).rule).toBe('STO-9');
});

const battle: Partial<Position> = {
  phase: 'battle',
  storm: 18,
  forces: { fremen: { 'red-chasm:7': { ordinary: 2, fedaykin: 1 } }, emperor: { 'red-chasm:7': 3 } },
};

test('FRE-17 FRE-18 a Fedaykin counts 2 in the dial and in losses, with no spice', () => {
  const game = table(battle);
  expect(game.options('fremen', 'dial')).toEqual([0, 1, 2, 3, 4]);
  fight(game, plan('stilgar', 3), plan('caid', 0, { support: 0 }));
  expect([outcome(game)?.winner, game.troops('fremen', 'red-chasm'), game.spice('fremen')]).toEqual([
    'fremen',
    { ordinary: 1 },
    10,
  ]);
});

test('FRE-17 FRE-18 Karama makes Fedaykin ordinary, or makes Fremen need support', () => {
  const dials = (power: string) =>
    cancel(table({ ...battle, ...armed, spice: { fremen: 0 } }), 'emperor', power).options('fremen', 'dial');
  expect(dials('fremen.fedaykin')).toEqual([0, 1, 2, 3]);
  expect(dials('fremen.free-support')).toEqual([0, 0.5, 1, 1.5, 2]);
});

const caller: Partial<Position> = { ...worms, hands: { fremen: ['karama', 'karama'] } };

test('FRE-19 FRE-20 a called worm devours at once, then brings a Nexus and a ride, once a game', () => {
  const game = table({ ...caller, spiceDeck: ['cielago-south:2', 'red-chasm:7'], lastBlows: [], windows: true });
  game.react('fremen', { play: game.options('fremen', 'play')[0] ?? '', territory: 'old-gap' }).passWindows();
  expect([game.forces('emperor', 'tanks'), game.hand('fremen'), game.waitingFor]).toEqual([
    3,
    ['karama'],
    'nexus.done',
  ]);
  expect(game.offers('fremen')).not.toContain('fremen.special');
  game.ready().answer('fremen', { to: 'carthag:11', forces: from('old-gap:10', 2) });
  expect(game.forces('fremen', 'carthag')).toBe(2);
});

test('FRE-20 a worm called in a Nexus shares it', () => {
  const game = table({ ...caller, spiceDeck: ['shai-hulud', 'cielago-south:2', 'old-gap:10'] });
  game.play('fremen', 'fremen.special', { territory: 'old-gap' }).ready();
  game.answer('fremen', { to: 'carthag:11', forces: from('old-gap:10', 2) });
  expect([game.forces('emperor', 'tanks'), game.waitingFor]).toEqual([3, 'test.halt']);
});

test('FRE-19 no worm is called on turn 1', () => {
  expect(table({ ...caller, turn: 1, windows: true }).waitingFor).toBe('test.halt');
});
