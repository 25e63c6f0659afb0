import { expect, test } from 'vitest';
import { stormDialed } from '../../../cards/tables.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { CARTHAG, CHASM, shipToken, TOKEN, turn, withNoField } from './tables.ts';

const REVEAL = 'no-field.reveal';
const factions: Position['factions'] = ['emperor', 'guild', 'richese'];
const revealRule = (game: Table) => game.log.find(({ template }) => template.startsWith('The No-Field of'))?.rule;

test('RIC-24 a reveal is free, shows the value, and brings as many as reserves allow', () => {
  for (const [value, tanks, brought] of [
    [5, 0, 5],
    [5, 18, 2],
    [0, 0, 0],
  ] as const) {
    const game = turn({ forces: { richese: { tanks } }, arrange: withNoField(value, CHASM) }).play('richese', REVEAL);
    expect([game.forces('richese', CHASM), game.forces('richese', 'reserves')]).toEqual([
      brought,
      20 - tanks - brought,
    ]);
    expect([game.spice('richese'), game.waitingFor, game.view().tokens]).toEqual([10, 'shipment.ship', []]);
    expect(game.story().at(-1)).toContain(`is the ${value}`);
  }
});

test('RIC-25 Richese may reveal in any phase before Battle, and in none after', () => {
  const mayReveal = (phase: Position['phase']) =>
    turn({ phase, arrange: withNoField(3, CARTHAG) })
      .offers('richese')
      .includes(REVEAL);
  expect((['storm', 'bidding', 'shipment', 'battle', 'collection'] as const).map(mayReveal)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('RIC-25 the reserves of a declared shipment cannot be taken by a reveal', () => {
  const game = turn({ hands: { emperor: ['karama'] }, windows: true, arrange: withNoField(5, CHASM) }).passWindows();
  game.answer('richese', { to: CARTHAG, forces: from('reserves', 3) });
  expect(game.refused('richese', {}, REVEAL).rule).toBe('RIC-25');
});

test('RIC-25 Richese has a last chance after the last move, if a rival or spice lies with the token', () => {
  const over = (position: Partial<Position>) => {
    const game = turn({ through: 'collection', arrange: withNoField(0, CHASM), ...position });
    while (game.waitingFor?.startsWith('shipment.')) game.pass();
    return game;
  };
  const met = { forces: { emperor: { [CHASM]: 2 } } };
  expect(over({}).waitingFor).toBe('test.halt');
  expect(over(met).answer('richese').waitingFor).toBe('test.halt');
  expect(over(met).pass('richese').waitingFor).toBe('battle.plan');
  const rich = over({ boardSpice: { [CHASM]: 8 }, arrange: withNoField(3, CHASM) });
  expect(rich.answer('richese').spice('richese')).toBe(16);
});

test('RIC-26 the storm reveals a token in the open and kills what it brings, but passes a sheltered one', () => {
  const open = stormDialed({
    factions,
    storm: 6,
    forces: { richese: { [CHASM]: 2 } },
    arrange: withNoField(5, CHASM),
  }).passWindows();
  expect([open.troops('richese', 'tanks'), open.forces('richese', CHASM), revealRule(open)]).toEqual([
    { ordinary: 7 },
    0,
    'RIC-26',
  ]);
  const sheltered = stormDialed({ factions, storm: 10, arrange: withNoField(5, CARTHAG) }).passWindows();
  expect(sheltered.troops('richese', CARTHAG)).toEqual(TOKEN);
});

test('RIC-26 a sandworm devours the forces of a token, unless the Fremen protect it', () => {
  const worm = (position: Partial<Position>) =>
    turn({
      phase: 'spice-blow',
      lastBlows: [CHASM],
      spiceDeck: ['shai-hulud'],
      arrange: withNoField(3, CHASM),
      ...position,
    });
  const game = worm({});
  expect([game.troops('richese', 'tanks'), revealRule(game)]).toEqual([{ ordinary: 3 }, 'RIC-26']);
  const spared = worm({ factions: ['richese', 'fremen', 'emperor'], allies: [['richese', 'fremen']] }).answer('fremen');
  expect(spared.troops('richese', CHASM)).toEqual(TOKEN);
});

test('RIC-26 Family Atomics reveals a token on the Shield Wall', () => {
  const game = stormDialed({
    factions,
    hands: { richese: ['family-atomics'] },
    arrange: withNoField(3, 'shield-wall:8'),
  });
  game.passWindows('storm').react('richese');
  expect([game.troops('richese', 'tanks'), revealRule(game)]).toEqual([{ ordinary: 3 }, 'RIC-26']);
});

test('RIC-26 advisors die beside a 0 token', () => {
  const game = stormDialed({
    rules: 'advanced',
    factions: [...factions, 'bene-gesserit'],
    storm: 6,
    forces: { richese: { [CHASM]: 1 }, 'bene-gesserit': { [CHASM]: { advisor: 2 } } },
    arrange: withNoField(0, CHASM),
  }).passWindows();
  expect([game.forces('richese', 'tanks'), game.forces('bene-gesserit', 'tanks')]).toEqual([1, 2]);
});

test("RIC-34 ALL-7 a token left in an ally's territory is revealed, and its forces are lost", () => {
  const game = turn({ allies: [['richese', 'emperor']], forces: { emperor: { [CARTHAG]: 1 } } });
  game.answer('richese', shipToken(5)).pass('richese');
  expect([game.troops('richese', 'tanks'), revealRule(game)]).toEqual([{ ordinary: 5 }, 'RIC-34']);
});
