import { expect, test } from 'vitest';
import { MOBILE_STRONGHOLD as HMS } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { fight } from '../../phases/duel.ts';
import { from, newGame, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const GAP = 'old-gap:10';
const CREW = { [HMS]: { cyborg: 1, suboid: 3 } };
const at = (phase: Position['phase'], more: Partial<Position> = {}) =>
  scenario({ factions: ['ixians', 'emperor'], phase, mobileStronghold: GAP, forces: { ixians: CREW }, ...more });
const points = (game: Table) => game.state.sites[0]?.at;
const route = (...steps: string[]) => Object.fromEntries(steps.map((id, index) => [`step${index + 1}`, id]));
const TO_BASIN = route('imperial-basin:10', 'imperial-basin:10');
const shipping = (faction: FactionId, more: Partial<Position> = {}) =>
  at('shipment', { factions: [faction, 'ixians'], ...more });

test('IXI-1 IXI-12 IXI-21 it is placed after the first storm, outside storm and strongholds', () => {
  const game = newGame({ factions: ['ixians', 'emperor'], modules: ['tech-tokens'] });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: String(game.options(seat, 'traitor')[0]) });
  game.answer('ixians', { card: String(game.options('ixians', 'card')[0]) });
  expect([points(game), game.troops('ixians', HMS), game.troops('ixians', 'reserves')]).toEqual([
    null,
    { cyborg: 3, suboid: 3 },
    { cyborg: 4, suboid: 10 },
  ]);
  game.answer('ixians', { dial: 3 }).answer('emperor', { dial: 3 });
  for (const to of ['red-chasm:7', 'carthag:11', HMS]) game.refused('ixians', { to });
  expect(game.options('ixians', 'to')).toContain('polar-sink');
  expect(game.state.slices.techTokens?.owners).toEqual({ heighliners: 'ixians' });
  game.answer('ixians', { to: GAP });
  expect([points(game), game.spice('ixians')]).toEqual([GAP, 10]);
  expect(Object.values(game.state.slices.techTokens?.owners ?? {})).toContain('emperor');
});

test('IXI-13 it counts for whoever controls it, and gives no income or ornithopters', () => {
  const forces = { emperor: { [HMS]: 1, 'carthag:11': 1, 'arrakeen:10': 1 } };
  expect(at('mentat', { factions: ['ixians', 'emperor', 'guild'], forces }).view().result?.winners).toEqual([
    'emperor',
  ]);
  expect(at('collection', { rules: 'advanced' }).spice('ixians')).toBe(10);
  const game = at('shipment').pass('ixians');
  expect(game.options('ixians', 'to', { from: HMS })).toContain('imperial-basin:10');
  expect(game.options('ixians', 'to', { from: HMS })).not.toContain('polar-sink');
});

test('IXI-13 it holds two factions at most', () => {
  const forces = { ixians: CREW, guild: { [HMS]: 1 }, emperor: { [GAP]: 1 } };
  const game = at('shipment', { factions: ['emperor', 'ixians', 'guild'], forces }).pass('emperor');
  expect(game.refused('emperor', { from: 'old-gap', to: HMS, forces: from(GAP, 1) }).rule).toBe('MOV-5');
});

test('IXI-14 storm and worm spare those inside, who neither fight nor collect outside', () => {
  const forces = { ixians: CREW, emperor: { [GAP]: 2 } };
  const storm = at('storm', { forces, storm: 8 }).pass().answer('ixians', { dial: 1 }).answer('emperor', { dial: 1 });
  const worm = at('spice-blow', { forces, lastBlows: [GAP], spiceDeck: ['shai-hulud', 'red-chasm:7'] });
  for (const game of [storm, worm])
    expect([game.forces('ixians', HMS), game.forces('emperor', 'tanks')]).toEqual([4, 2]);
  const game = at('battle', { through: 'collection', forces, boardSpice: { [GAP]: 6 } });
  expect([game.waitingFor, game.spice('ixians'), game.spice('emperor')]).toEqual(['test.halt', 10, 14]);
});

test('IXI-15 IXI-18 STO-11 before the dials it crosses up to 3 borders with everyone inside', () => {
  const game = at('storm', { forces: { ixians: CREW, emperor: { [HMS]: 2 } } });
  const far = ['old-gap:9', 'rim-wall-west:9', 'imperial-basin:9', 'polar-sink'];
  game.refused('ixians', route(...far, 'arsunt:11', 'arsunt:11'));
  game.refused('ixians', route('polar-sink', 'polar-sink'));
  expect(game.refused('ixians', route('arrakeen:10')).rule).toBe('IXI-18');
  expect(game.refused('ixians', route('old-gap:9', GAP)).rule).toBe('IXI-18');
  game.answer('ixians', route(...far));
  expect([points(game), game.forces('emperor', HMS), game.waitingFor]).toEqual(['polar-sink', 2, 'storm.dial']);
  expect(game.story().join()).toMatch(/by way of.*Rim Wall West/);
});

test('STO-11 Amal comes before the move, and the storm card after it', () => {
  const game = at('storm', { modules: ['ix-cards'], hands: { emperor: ['amal'] }, windows: true });
  expect(game.react('emperor', { play: 'amal' }).passWindows().waitingFor).toBe('ixians.move-stronghold');
  expect(game.spice('ixians')).toBe(5);
  const cards = at('storm', { rules: 'advanced', factions: ['ixians', 'fremen'] });
  expect([cards.waitingFor, cards.state.storm]).toEqual(['ixians.move-stronghold', 18]);
});

test('IXI-15 IXI-16 it needs an Ixian inside, and never leaves or enters the storm', () => {
  expect(at('storm', { forces: { emperor: { [HMS]: 1 } } }).waitingFor).toBe('storm.dial');
  expect(at('storm', { storm: 10 }).waitingFor).toBe('storm.dial');
  expect(at('storm', { storm: 9 }).refused('ixians', route('old-gap:9', 'old-gap:9')).rule).toBe('IXI-16');
});

test('IXI-EX3 IXI-17 IXI-18 each sector yields up to 2 spice a force, and staying yields none', () => {
  const start = () =>
    at('storm', { mobileStronghold: 'red-chasm:7', boardSpice: { 'south-mesa:6': 10, 'south-mesa:5': 6 } });
  const path = { ...route('south-mesa:6', 'south-mesa:5', 'south-mesa:5'), 'spice:south-mesa:5': 6 };
  start().refused('ixians', { ...path, 'spice:south-mesa:6': 9 });
  const game = start().answer('ixians', { ...path, 'spice:south-mesa:6': 8 });
  expect([game.spice('ixians'), game.state.spice]).toEqual([24, { 'south-mesa:6': 2 }]);
  const onSpice = () => at('storm', { boardSpice: { [GAP]: 6 } });
  expect(onSpice().pass().spice('ixians')).toBe(10);
  expect(
    onSpice()
      .answer('ixians', { ...TO_BASIN, [`spice:${GAP}`]: 5 })
      .spice('ixians'),
  ).toBe(15);
});

test('IXI-25 Karama stops the move and its spice for the phase', () => {
  const game = at('storm', { boardSpice: { [GAP]: 6 }, hands: { emperor: ['karama'] }, windows: true }).passWindows();
  cancel(game.answer('ixians', { ...TO_BASIN, [`spice:${GAP}`]: 6 }), 'emperor', 'ixians.stronghold-move');
  expect([points(game), game.spice('ixians'), game.waitingFor]).toEqual([GAP, 10, 'storm.dial']);
});

test('IXI-19 the Ixians ship in at 1 a force, whoever holds it, and an advisor may follow', () => {
  const game = at('shipment', {
    rules: 'advanced',
    factions: ['ixians', 'emperor', 'bene-gesserit'],
    forces: { emperor: { [HMS]: 1 } },
  });
  game
    .answer('ixians', { to: HMS, forces: from('reserves', { cyborg: 2, suboid: 1 }) })
    .answer('bene-gesserit', { to: HMS });
  expect([game.spice('ixians'), game.troops('bene-gesserit', HMS)]).toEqual([7, { advisor: 1 }]);
});

test('IXI-19 IXI-22 nobody else ships, crosses or rides in', () => {
  const inside = { to: HMS, forces: from('reserves', 1) };
  expect(shipping('emperor').refused('emperor', inside).rule).toBe('IXI-19');
  shipping('fremen', { mobileStronghold: 'the-great-flat:15' }).refused('fremen', inside);
  const cross = { route: 'cross', from: 'old-gap', to: HMS, forces: from(GAP, 1) };
  expect(shipping('guild', { forces: { guild: { [GAP]: 1 } } }).refused('guild', cross).rule).toBe('IXI-19');
  const game = at('spice-blow', {
    factions: ['fremen', 'ixians'],
    forces: { fremen: { [GAP]: 1 } },
    lastBlows: [GAP],
    spiceDeck: ['shai-hulud', 'red-chasm:7'],
  });
  expect(game.refused('fremen', { to: HMS, forces: from(GAP, 1) }).rule).toBe('IXI-22');
});

test('IXI-20 going in takes one territory of range', () => {
  const game = shipping('emperor', { forces: { emperor: { 'old-gap:9': 1, 'basin:9': 1 } } }).pass('emperor');
  game.refused('emperor', { from: 'basin', to: HMS, forces: from('basin:9', 1) });
  expect(
    game.answer('emperor', { from: 'old-gap', to: HMS, forces: from('old-gap:9', 1) }).forces('emperor', HMS),
  ).toBe(1);
});

test('IXI-21 in storm nobody goes in or out, and a battle inside waits', () => {
  const forces = { ixians: { ...CREW, 'old-gap:9': { cyborg: 1 } }, emperor: { [HMS]: 1 } };
  const game = at('shipment', { storm: 10, forces });
  expect(game.refused('ixians', { to: HMS, forces: from('reserves', { suboid: 1 }) }).rule).toBe('STO-9');
  expect(game.pass().options('ixians', 'from')).toEqual(['old-gap']);
  expect(game.options('ixians', 'to', { from: 'old-gap' })).not.toContain(HMS);
  expect(at('battle', { storm: 10, forces }).waitingFor).toBe('test.halt');
});

test.each([
  [HMS, GAP],
  [GAP, HMS],
])('IXI-22 an explosion in %s spares %s', (field, spared) => {
  const game = at('battle', {
    factions: ['ixians', 'emperor', 'guild'],
    forces: { ixians: { [field]: { suboid: 1 } }, emperor: { [field]: 1 }, guild: { [spared]: 2 } },
    hands: { ixians: ['lasgun', 'shield'] },
  });
  fight(game, plan('ctair-pilru', 0, { weapon: 'lasgun', defense: 'shield' }), plan('bashar', 0));
  expect([game.forces('emperor', 'tanks'), game.forces('guild', spared)]).toEqual([1, 2]);
});

const SPECIAL = 'ixians.special';
const special = (more: Partial<Position> = {}) =>
  at('shipment', { rules: 'advanced', hands: { ixians: ['karama', 'karama'] }, ...more });

test('IXI-24 once a game Karama moves it 2 territories, and the turn is kept', () => {
  const game = special({ boardSpice: { [GAP]: 6 } });
  const two = { ...route('imperial-basin:10', 'polar-sink'), [`spice:${GAP}`]: 6 };
  game.refused('ixians', { ...route('imperial-basin:10', 'arsunt:11', 'polar-sink'), [`spice:${GAP}`]: 6 }, SPECIAL);
  game.play('ixians', SPECIAL, two);
  expect([points(game), game.spice('ixians'), game.hand('ixians'), game.waitingFor]).toEqual([
    'polar-sink',
    16,
    ['karama'],
    'shipment.ship',
  ]);
  expect(game.offers('ixians')).not.toContain(SPECIAL);
  expect(game.pass().waitingFor).toBe('shipment.move');
});

test('IXI-24 Karama cannot cancel it', () => {
  const game = special({ hands: { ixians: ['karama'], emperor: ['karama'] }, windows: true }).passWindows();
  expect(points(game.play('ixians', SPECIAL, TO_BASIN))).toBe('imperial-basin:10');
});

test('IXI-24 it can be played in a turn with nothing to ship and nowhere to move', () => {
  const game = special({
    factions: ['ixians', 'emperor', 'harkonnen'],
    allies: [['ixians', 'emperor']],
    forces: { ixians: { [HMS]: { suboid: 1 }, tanks: { suboid: 12, cyborg: 7 } }, emperor: { [GAP]: 1 } },
  });
  game.play('ixians', SPECIAL, TO_BASIN);
  game.answer('ixians', { from: HMS, to: 'imperial-basin:10', forces: from(HMS, { suboid: 1 }) });
  expect(game.forces('ixians', 'imperial-basin')).toBe(1);
});

test.each<Partial<Position>>([
  { rules: 'basic' },
  { factions: ['emperor', 'ixians'] },
  { phase: 'storm' },
  { forces: {} },
  { storm: 10 },
  { hands: {} },
])('IXI-24 it is closed with %j', (more) => {
  expect(special(more).offers('ixians')).not.toContain(SPECIAL);
});
