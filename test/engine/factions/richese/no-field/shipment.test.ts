import { expect, test } from 'vitest';
import { question } from '../../../cards/tables.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { CARTHAG, CHASM, known, shipToken, TOKEN, turn, withNoField } from './tables.ts';

const lastUsed = (game: Table) => game.view().notes.find(({ topic }) => topic === 'no-field-used')?.facts.count;

test('RIC-21 a token costs what one force does, and takes nothing from reserves', () => {
  for (const [to, left] of [
    [CARTHAG, 9],
    [CHASM, 8],
  ] as const) {
    const game = turn().answer('richese', shipToken(5, to));
    expect([game.troops('richese', to), game.forces('richese', 'reserves'), game.spice('richese')]).toEqual([
      TOKEN,
      20,
      left,
    ]);
  }
});

test('RIC-21 a token goes only where one force could, but needs no reserves', () => {
  const full = { emperor: { [CARTHAG]: 1 }, harkonnen: { [CARTHAG]: 1 }, richese: { tanks: 20 } };
  const game = turn({ storm: 7, forces: full });
  expect([CARTHAG, CHASM].map((to) => game.refused('richese', shipToken(3, to)).rule)).toEqual(['SHP-4', 'STO-9']);
  expect(game.answer('richese', shipToken(3, 'arrakeen:10')).troops('richese', 'arrakeen')).toEqual(TOKEN);
});

test('RIC-21 only Richese knows the value, while it is declared and once it has landed', () => {
  const declared = (value: number) =>
    turn({ hands: { emperor: ['karama'] }, windows: true })
      .passWindows()
      .answer('richese', shipToken(value));
  const [zero, five] = [declared(0), declared(5)];
  expect(five.waitingFor).toBe('window');
  for (const viewer of [null, 'emperor'] as const) expect(known(zero, viewer)).toEqual(known(five, viewer));
  for (const game of [zero, five]) game.passWindows();
  for (const viewer of [null, 'emperor'] as const) expect(known(zero, viewer)).toEqual(known(five, viewer));
  expect(five.view().tokens).toMatchObject([{ kind: 'no-field', place: CARTHAG, owner: 'richese', face: null }]);
  expect([zero, five].map((game) => game.view('richese').seat?.tokens[0]?.face)).toEqual(['0', '5']);
});

test('RIC-22 the token on the board is revealed before the next, and cannot be the next', () => {
  const game = turn({ arrange: withNoField(3, CHASM) });
  expect(game.options('richese', 'route')).toEqual(['reserves', 'no-field-0', 'no-field-5']);
  game.answer('richese', shipToken(5));
  expect([game.troops('richese', CHASM), game.troops('richese', CARTHAG)]).toEqual([{ ordinary: 3 }, TOKEN]);
  expect(lastUsed(game)).toBeUndefined();
});

test('RIC-22 a revealed token stays face up, and is still the last one shipped', () => {
  const game = turn({ arrange: withNoField(3, CHASM) }).play('richese', 'no-field.reveal');
  expect(game.options('richese', 'route')).toEqual(['reserves', 'no-field-0', 'no-field-5']);
  expect(lastUsed(game.answer('richese', { to: CARTHAG, forces: from('reserves', 1) }))).toBe(3);
});

test('RIC-23 the 0 fills a stronghold, gives ornithopters, and moves in a group', () => {
  const game = turn({
    factions: ['emperor', 'richese', 'harkonnen'],
    forces: { harkonnen: { [CARTHAG]: 1 }, richese: { [CHASM]: 2 } },
    arrange: withNoField(0, CARTHAG),
  });
  expect(game.refused('emperor', { to: CARTHAG, forces: from('reserves', 1) }).rule).toBe('SHP-4');
  game.pass('emperor').pass('richese');
  expect(game.options('richese', 'to', { from: 'red-chasm' })).toContain('tueks-sietch:5');
  const group = turn({ forces: { richese: { [CARTHAG]: 2 } }, arrange: withNoField(0, CARTHAG) }).pass('richese');
  group.answer('richese', { from: 'carthag', to: 'arrakeen:10', forces: from(CARTHAG, { ordinary: 1, ...TOKEN }) });
  expect(group.troops('richese', 'arrakeen')).toEqual({ ordinary: 1, ...TOKEN });
});

test('RIC-23 a token collects as one force, and the 0 holds a stronghold for victory', () => {
  const harvest = turn({ phase: 'collection', boardSpice: { [CHASM]: 8 }, arrange: withNoField(5, CHASM) });
  expect(harvest.spice('richese')).toBe(12);
  const forces = { richese: { 'arrakeen:10': 1, 'tueks-sietch:5': 1 } };
  const game = turn({ phase: 'mentat', forces, arrange: withNoField(0, CARTHAG) });
  if (game.waitingFor) game.ready();
  expect(game.view().result?.winners).toEqual(['richese']);
});

test('RIC-32 a token shipment triggers Heighliners', () => {
  const game = turn({ factions: ['richese', 'ixians'], modules: ['tech-tokens'] }).answer('richese', shipToken(0));
  expect(game.pass('richese').pass('ixians').spice('ixians')).toBe(11);
});

test('RIC-33 an arrival brings a Bene Gesserit flip and free force, and a reveal neither', () => {
  const game = turn({
    rules: 'advanced',
    factions: ['richese', 'bene-gesserit'],
    forces: { 'bene-gesserit': { [CARTHAG]: 2 } },
  }).answer('richese', shipToken(3));
  expect(game.waitingFor).toBe('bene-gesserit.flip');
  expect(game.pass().waitingFor).toBe('bene-gesserit.accompany');
  expect(game.pass().play('richese', 'no-field.reveal').waitingFor).toBe('shipment.move');
});

test('RIC-33 a token is cross-shipped face down, as one force', () => {
  const game = turn({
    factions: ['richese', 'guild', 'emperor'],
    allies: [['richese', 'guild']],
    arrange: withNoField(5, CARTHAG),
  });
  game.answer('richese', { route: 'cross', to: CHASM });
  expect([game.troops('richese', CHASM), game.spice('richese')]).toEqual([TOKEN, 9]);
});

test('RIC-41 RIC-42 a stopped token costs and reveals nothing, and Richese may ship only normally', () => {
  const stopped = (value: number) => {
    const game = turn({ hands: { emperor: ['karama'] }, windows: true, arrange: withNoField(3, CHASM) });
    return cancel(game.passWindows().answer('richese', shipToken(value)), 'emperor', 'richese.no-field');
  };
  const game = stopped(5);
  expect(known(game, 'emperor')).toEqual(known(stopped(0), 'emperor'));
  expect([game.spice('richese'), game.troops('richese', CHASM)]).toEqual([10, TOKEN]);
  game.refused('richese', shipToken(0));
  expect(game.answer('richese', { to: CARTHAG, forces: from('reserves', 2) }).forces('richese', CARTHAG)).toBe(2);
});

test('RIC-41 a token on the board moves and is revealed with no chance to cancel it', () => {
  const game = turn({ hands: { emperor: ['karama'] }, windows: true, arrange: withNoField(3, CARTHAG) });
  game.passWindows().pass('richese').answer('richese', { from: 'carthag', to: 'arrakeen:10' });
  expect(game.play('richese', 'no-field.reveal').waitingFor).toBe('shipment.ship');
  expect(game.troops('richese', 'arrakeen')).toEqual({ ordinary: 3 });
});

const promised = (count: number, answer: string, position: Partial<Position> = {}) =>
  turn({ hands: { emperor: ['truthtrance'] }, ...position })
    .play('emperor', 'truthtrance')
    .answer('emperor', question('richese', [{ subject: 'shipment', value: 'carthag', count }]))
    .answer('richese', { answer });

test('RIC-23 TRE-19 a token is one force to a promise about the shipment', () => {
  expect(promised(2, 'yes').options('richese', 'route')).toEqual(['reserves']);
  expect(promised(1, 'no').refused('richese', shipToken(0)).rule).toBe('TRE-17');
  expect(promised(1, 'yes').answer('richese', shipToken(0)).troops('richese', CARTHAG)).toEqual(TOKEN);
  expect(promised(2, 'no').answer('richese', shipToken(5)).troops('richese', CARTHAG)).toEqual(TOKEN);
});

test('RIC-25 TRE-17 a reveal cannot take the reserves that a promised shipment needs', () => {
  const position = { forces: { richese: { tanks: 13 } }, arrange: withNoField(5, CHASM) };
  expect(promised(3, 'yes', position).refused('richese', {}, 'no-field.reveal').rule).toBe('TRE-17');
  expect(promised(2, 'yes', position).play('richese', 'no-field.reveal').forces('richese', CHASM)).toBe(5);
});
