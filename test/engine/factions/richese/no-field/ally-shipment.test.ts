import { expect, test } from 'vitest';
import type { FactionId } from '../../../../../shared/factions.ts';
import { question } from '../../../cards/tables.ts';
import { passUntil } from '../../../play-on.ts';
import { from, type Position } from '../../../scenario.ts';
import { cancel } from '../../karama.ts';
import { CARTHAG, CHASM, known, shipToken, TOKEN, turn, withNoField } from './tables.ts';

const OFFER = 'no-field.offer';
const allied = (ally: FactionId, position: Partial<Position> = {}) =>
  turn({ factions: [ally, 'richese', 'harkonnen'], allies: [[ally, 'richese']], ...position }).passWindows();
const offered = (value: number, ally: FactionId, position: Partial<Position> = {}) =>
  allied(ally, position).play('richese', OFFER, { token: String(value) });

test('RIC-35 the ally ships only with the token that Richese offers, which brings its own forces at once', () => {
  allied('emperor').refused('emperor', shipToken(5));
  offered(5, 'emperor').play('richese', OFFER, { token: 'none' }).refused('emperor', shipToken(5));
  const game = offered(5, 'emperor');
  game.refused('emperor', shipToken(3));
  game.answer('emperor', shipToken(5));
  expect([game.troops('emperor', CARTHAG), game.forces('emperor', 'reserves')]).toEqual([{ ordinary: 5 }, 15]);
  expect(game.pass('emperor').options('richese', 'route')).toEqual(['reserves', 'no-field-0', 'no-field-3']);
});

test('RIC-35 the ally chooses the types, and sends all that it has if they are fewer', () => {
  const game = offered(3, 'emperor', { rules: 'advanced' }).answer('emperor', shipToken(3));
  game.refused('emperor', { forces: from('reserves', 2) });
  game.answer('emperor', { forces: from('reserves', { ordinary: 1, sardaukar: 2 }) });
  expect(game.troops('emperor', CARTHAG)).toEqual({ ordinary: 1, sardaukar: 2 });
  const few = offered(5, 'emperor', { forces: { emperor: { tanks: 18 } } }).answer('emperor', shipToken(5));
  expect(few.forces('emperor', CARTHAG)).toBe(2);
  const none = offered(0, 'emperor').answer('emperor', shipToken(0));
  expect([none.forces('emperor', CARTHAG), none.spice('emperor')]).toEqual([0, 9]);
});

test("RIC-35 RIC-22 the ally's shipment reveals the token on the board, which cannot be offered", () => {
  const position = { arrange: withNoField(3, CHASM) };
  expect(allied('emperor', position).options('richese', 'token', {}, OFFER)).toEqual(['0', '5']);
  const game = offered(5, 'emperor', position).answer('emperor', shipToken(5));
  expect(game.troops('richese', CHASM)).toEqual({ ordinary: 3 });
});

test('RIC-35 the offer shows rivals no value, and the ally nothing of the face-down token', () => {
  const table = (hidden: number, lent: number) => offered(lent, 'emperor', { arrange: withNoField(hidden, CHASM) });
  for (const viewer of [null, 'harkonnen'] as const)
    expect(known(table(0, 5), viewer)).toEqual(known(table(5, 3), viewer));
  expect(known(table(0, 5), 'emperor')).toEqual(known(table(3, 5), 'emperor'));
  expect(table(0, 5).quote('emperor')).toEqual(table(3, 5).quote('emperor'));
});

test('RIC-35 the offer lapses when Richese ships any token itself', () => {
  const game = offered(5, 'emperor', { factions: ['richese', 'emperor', 'harkonnen'] });
  game.answer('richese', shipToken(3)).pass('richese').refused('emperor', shipToken(5, CHASM));
});

test('RIC-36 either ally pays the Guild 1 into a stronghold and 2 elsewhere', () => {
  const table = () => offered(5, 'emperor', { factions: ['emperor', 'richese', 'guild'] });
  const purses = (game: ReturnType<typeof table>) =>
    (['emperor', 'richese', 'guild'] as const).map((id) => game.spice(id));
  expect(purses(table().answer('emperor', shipToken(5)))).toEqual([9, 10, 11]);
  const pledged = table().play('richese', 'alliance.pledge', { amount: 2 });
  expect(purses(pledged.answer('emperor', { ...shipToken(5, CHASM), fromAlly: 2 }))).toEqual([10, 8, 12]);
});

test('RIC-37 a Guild ally or one at Karama rates pays the bank 1, and the Fremen use no token', () => {
  expect(offered(5, 'guild').answer('guild', shipToken(5, CHASM)).spice('guild')).toBe(9);
  const game = offered(5, 'emperor', { factions: ['emperor', 'richese', 'guild'], hands: { emperor: ['karama'] } });
  game.answer('emperor', { ...shipToken(5, CHASM), backing: 'karama' });
  expect([game.forces('emperor', CHASM), game.spice('emperor'), game.spice('guild')]).toEqual([5, 9, 10]);
  expect(allied('fremen').offers('richese')).not.toContain(OFFER);
});

test("RIC-32 an ally's token triggers Heighliners, unless it carries the Guild's forces", () => {
  const income = (ally: FactionId) => {
    const game = offered(3, ally, { factions: [ally, 'richese', 'ixians'], modules: ['tech-tokens'] });
    game.answer(ally, shipToken(3));
    passUntil(game);
    return game.spice('ixians') - 10;
  };
  expect([income('emperor'), income('guild')]).toEqual([1, 0]);
});

test("RIC-41 RIC-42 Karama stops the ally's token unseen, and leaves Richese its own", () => {
  const stopped = (value: number) => {
    const game = offered(value, 'emperor', {
      hands: { harkonnen: ['karama'] },
      windows: true,
      arrange: withNoField(0, CHASM),
    });
    return cancel(game.answer('emperor', shipToken(value)), 'harkonnen', 'richese.ally-no-field');
  };
  const game = stopped(5);
  expect(known(game, 'harkonnen')).toEqual(known(stopped(3), 'harkonnen'));
  expect([game.spice('emperor'), game.troops('richese', CHASM)]).toEqual([10, TOKEN]);
  game.refused('emperor', shipToken(5));
  expect(game.pass('emperor').options('richese', 'route')).toContain('no-field-5');
});

test("RIC-35 TRE-19 a promise about the ally's shipment counts the forces that land", () => {
  const promised = (answer: string) =>
    offered(5, 'emperor', { hands: { harkonnen: ['truthtrance'] }, spice: { emperor: 1 } })
      .play('harkonnen', 'truthtrance')
      .answer('harkonnen', question('emperor', [{ subject: 'shipment', value: 'carthag', count: 4 }]))
      .answer('emperor', { answer });
  expect(promised('no').refused('emperor', shipToken(5)).rule).toBe('TRE-17');
  expect(promised('yes').answer('emperor', shipToken(5)).forces('emperor', CARTHAG)).toBe(5);
});
