import { expect, test } from 'vitest';
import { gameOf } from '../../../engine/games.ts';
import { tech } from '../../../engine/modules/tech-tokens.ts';
import { spiceDeck } from '../../../engine/phases/spice-deck.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { ModuleId } from '../../../shared/modules.ts';
import { fight, seal } from '../phases/duel.ts';
import { from, newGame, type Position, plan, scenario, type Table } from '../scenario.ts';

const owners = (game: Table) => tech(gameOf(game.state)).owners;
type Owners = ReturnType<typeof owners>;
const all = (id: FactionId): Owners => ({ 'spice-production': id, 'axlotl-tanks': id, heighliners: id });
const at = (phase: Position['phase'], factions: FactionId[], held: Owners, more: Partial<Position> = {}) =>
  scenario({
    phase,
    factions,
    modules: ['tech-tokens'],
    arrange: (game) => Object.assign(tech(game), { owners: held }),
    ...more,
  });
const firstStorm = (factions: FactionId[]) => {
  const game = scenario({ phase: 'storm', turn: 1, factions, modules: ['tech-tokens'] });
  for (const seat of game.waitingOn) game.answer(seat, { dial: 1 });
  return game;
};

test('TEC-1 SET-10 the first owners hold their tokens from the start, in public', () => {
  const factions: FactionId[] = ['fremen', 'tleilaxu', 'ixians'];
  const game = newGame({ factions, modules: ['tech-tokens'] });
  expect(owners(game)).toEqual({ 'spice-production': 'fremen', 'axlotl-tanks': 'tleilaxu', heighliners: 'ixians' });
  const shown = (table: Table) => table.view().notes.filter(({ topic }) => topic === 'tech-tokens').length;
  expect([shown(game), shown(newGame({ factions }))]).toEqual([3, 0]);
});

test('TEC-2 TEC-3 the rest are dealt one each in the new storm order, and one left over stays out', () => {
  const game = firstStorm(['emperor', 'fremen', 'guild', 'harkonnen']);
  expect(Object.values(owners(game)).sort()).toEqual(['fremen', 'guild', 'harkonnen']);
  expect(Object.values(owners(firstStorm(['emperor', 'guild']))).sort()).toEqual(['emperor', 'guild']);
});

test('TEC-1 TEC-4 Spice Production pays once, 1 for each token held, but not for the Bene Gesserit', () => {
  const game = at('charity', ['emperor', 'guild'], all('emperor'), { spice: { emperor: 0, guild: 0 } }).ready();
  expect([game.spice('emperor'), game.spice('guild')]).toEqual([5, 2]);
  const sisters = at('charity', ['emperor', 'bene-gesserit'], all('emperor'), { spice: { 'bene-gesserit': 0 } });
  sisters.answer('bene-gesserit').pass();
  expect([sisters.spice('emperor'), sisters.spice('bene-gesserit')]).toEqual([10, 2]);
});

test('TEC-EX1 TEC-4 three free revivals pay 2 when the phase ends, and a Guild shipment nothing', () => {
  const factions: FactionId[] = ['guild', 'emperor', 'harkonnen'];
  const forces = { guild: { tanks: 1 }, emperor: { tanks: 1 }, harkonnen: { tanks: 1 } };
  const game = at(
    'revival',
    factions,
    { heighliners: 'emperor', 'axlotl-tanks': 'emperor' },
    { forces, through: 'shipment' },
  );
  const one = { forces: from('tanks', 1) };
  expect(game.answer('emperor', one).answer('guild', one).spice('emperor')).toBe(10);
  expect(game.answer('harkonnen', one).spice('emperor')).toBe(12);
  game
    .answer('guild', { to: 'carthag:11', forces: from('reserves', 1) })
    .pass()
    .pass()
    .pass();
  expect([game.waitingFor, game.spice('emperor')]).toEqual(['test.halt', 12]);
});

test('TEC-1 TEC-6 the Tleilaxu, the Ghola card and the special Karama do not set off Axlotl Tanks', () => {
  const game = at('revival', ['emperor', 'tleilaxu'], all('emperor'), {
    rules: 'advanced',
    forces: { emperor: { tanks: 4 }, tleilaxu: { tanks: 1 } },
    hands: { emperor: ['karama', 'tleilaxu-ghola'] },
  });
  const one = { revive: 'forces', forces: from('tanks', 1) };
  game.play('emperor', 'emperor.special', one).play('emperor', 'tleilaxu-ghola', one);
  game.answer('tleilaxu', { forces: from('tanks', 1) }).answer('emperor', { forces: {} });
  expect([game.waitingFor, game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual(['test.halt', 2, 10]);
});

function heighliners(game: Table) {
  while (game.waitingFor !== 'test.halt') game.passWindows().pass();
  return game.story().filter((line) => line.includes('Heighliners token pays')).length;
}
const DOWN = { to: 'sietch-tabr:14', forces: from('reserves', 1) };

test('TEC-4 TEC-5 Heighliners pays for its owner, but not for the Fremen or a shipment from the planet', () => {
  const turn = (faction: FactionId) =>
    at('shipment', [faction, 'guild', 'harkonnen'], all(faction), {
      allies: [[faction, 'guild']],
      forces: { [faction]: { 'carthag:11': 1 } },
    });
  const own = turn('emperor').answer('emperor', { route: 'reserves', ...DOWN });
  expect([own.spice('emperor'), heighliners(own), own.spice('emperor')]).toEqual([9, 1, 12]);
  expect(heighliners(turn('fremen').answer('fremen', { route: 'desert', ...DOWN }))).toBe(0);
  const cross = { ...DOWN, route: 'cross', from: 'carthag', forces: from('carthag:11', 1) };
  expect(heighliners(turn('emperor').answer('emperor', cross))).toBe(0);
});

test('TEC-5 nor for a return to reserves', () => {
  const game = at('shipment', ['guild', 'emperor'], all('emperor'), { forces: { guild: { 'carthag:11': 2 } } });
  game.answer('guild', { route: 'return', from: 'carthag', forces: from('carthag:11', 2) });
  expect([heighliners(game), game.forces('guild', 'reserves'), game.spice('emperor')]).toEqual([0, 20, 10]);
});

test('TEC-5 TEC-6 nor for a stopped shipment or an accompanying force', () => {
  const escort = at('shipment', ['guild', 'bene-gesserit'], all('guild')).answer('guild', DOWN);
  expect(heighliners(escort.answer('bene-gesserit', { to: 'polar-sink' }))).toBe(0);
  const game = at('shipment', ['emperor', 'guild'], all('emperor'), {
    rules: 'advanced',
    hands: { guild: ['karama'] },
    windows: true,
  });
  while (game.passWindows().waitingOn[0] !== 'emperor') game.pass();
  game.answer('emperor', DOWN).react('guild', { play: 'guild.special' });
  expect([heighliners(game), game.forces('emperor', 'reserves')]).toEqual([0, 20]);
});

const duel = (held: Owners, more: Partial<Position> = {}) =>
  at('battle', ['harkonnen', 'guild'], held, {
    forces: { harkonnen: { 'red-chasm:7': 1 }, guild: { 'red-chasm:7': 1 } },
    ...more,
  });

test('TEC-7 the winner must take a token, with no forces left, after its cards and before a capture', () => {
  const game = duel(
    { heighliners: 'guild', 'axlotl-tanks': 'guild' },
    { rules: 'advanced', hands: { harkonnen: ['shield'] } },
  );
  fight(game, plan('feyd-rautha', 1, { support: 1, defense: 'shield' }), plan('guild-rep', 0, { support: 0 }));
  expect(game.waitingFor).toBe('battle.discard');
  game.answer('harkonnen', { cards: [] });
  game.refused('harkonnen', { pass: true });
  game.refused('harkonnen', { token: 'spice-production' });
  game.answer('harkonnen', { token: 'heighliners' });
  expect([owners(game), game.waitingFor]).toEqual([
    { heighliners: 'harkonnen', 'axlotl-tanks': 'guild' },
    'harkonnen.capture',
  ]);
});

test('TEC-7 a traitor wins a token, and with no winner none moves', () => {
  const sealed = () =>
    seal(
      duel({ heighliners: 'guild' }, { traitors: { harkonnen: ['guild-rep'], guild: ['feyd-rautha'] } }),
      plan('feyd-rautha', 0),
      plan('guild-rep', 0),
    );
  expect(owners(sealed().answer('harkonnen').pass('guild'))).toEqual({ heighliners: 'harkonnen' });
  expect(owners(sealed().ready())).toEqual({ heighliners: 'guild' });
});

test('TEC-7 TLE-7 the token passes before the Face Dance, and stays with the winner', () => {
  const game = duel(
    { heighliners: 'guild' },
    { factions: ['harkonnen', 'guild', 'tleilaxu'], traitors: { tleilaxu: ['feyd-rautha', 'wykk', 'blin'] } },
  );
  fight(game, plan('feyd-rautha', 0), plan('guild-rep', 0));
  expect([game.waitingFor, owners(game)]).toEqual(['tleilaxu.face-dance', { heighliners: 'harkonnen' }]);
  game.answer('tleilaxu').answer('tleilaxu', { forces: from('reserves', 1) });
  expect([game.forces('tleilaxu', 'red-chasm'), owners(game)]).toEqual([1, { heighliners: 'harkonnen' }]);
});

const TWO = { 'arrakeen:10': 1, 'carthag:11': 1 };
const winners = (held: Owners, more: Partial<Position>) =>
  at('mentat', ['emperor', 'harkonnen', 'atreides'], held, more).view().result?.winners;

test('TEC-8 three tokens in one hand are a stronghold in every count, and allies cannot pool them', () => {
  const split: Owners = { ...all('emperor'), heighliners: 'atreides' };
  expect(winners(all('emperor'), { forces: { emperor: TWO } })).toEqual(['emperor']);
  expect(winners(split, { forces: { emperor: TWO } })).toBeUndefined();
  const allied: Partial<Position> = {
    allies: [['emperor', 'atreides']],
    forces: { atreides: { ...TWO, 'tueks-sietch:5': 1 } },
  };
  expect([winners(all('emperor'), allied), winners(split, allied)]).toEqual([['emperor', 'atreides'], undefined]);
  expect(winners(all('harkonnen'), { turn: 10 })).toEqual(['harkonnen']);
});

test('VIC-4 TEC-8 two sides that reach their target together share the win', () => {
  const forces = { emperor: TWO, atreides: { 'tueks-sietch:5': 1, 'sietch-tabr:14': 1, 'habbanya-sietch:17': 1 } };
  expect(winners(all('emperor'), { forces })).toEqual(['emperor', 'atreides']);
});

test.each<[FactionId, ModuleId[], number[]]>([
  ['ixians', ['tech-tokens'], [33, 21, 10]],
  ['guild', ['ecaz-cards'], [36, 21, 10]],
  ['guild', ['ix-cards'], [47, 22, 11]],
  ['ixians', ['ix-cards', 'ecaz-cards'], [50, 22, 11]],
])('SET-11 SET-12 the decks follow the card sets, not the factions: %s with %j', (faction, modules, sizes) => {
  const { state } = scenario({ phase: 'mentat', factions: [faction, 'emperor'], modules });
  expect([state.treacheryDeck.length, spiceDeck(gameOf(state)).cards.length, state.traitorDeck.length]).toEqual(sizes);
});
