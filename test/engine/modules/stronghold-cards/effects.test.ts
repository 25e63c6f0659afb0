import { expect, test } from 'vitest';
import type { CardId } from '../../../../shared/cards.ts';
import { type Position, plan, type Table } from '../../scenario.ts';
import { E, G, holding, siege, spaceOf, winnerOf } from './tables.ts';

function supported(support: number, more: Partial<Position> = {}): Table {
  const game = siege('arrakeen', more);
  if (game.waitingFor === 'choam.ally-support') game.answer('choam', { amount: 2 });
  return game
    .answer(E, plan('bashar', 0))
    .answer(G, plan('staban-tuek', support, { support }))
    .pass();
}

test('STR-5 STR-EX1 the bank pays the first 2 spice, and no unused part is gained', () => {
  expect([supported(5).spice(G), supported(1).spice(G)]).toEqual([7, 10]);
});

test("STR-5 the plan may count on the bank's spice, and shows what is left to pay", () => {
  const game = siege('arrakeen', { spice: { guild: 1 } });
  expect(game.quote(G, plan('staban-tuek', 3, { support: 3 }))).toMatchObject({ complete: true, cost: 1 });
  game.refused(G, plan('staban-tuek', 4, { support: 4 }));
  expect(supported(2, { spice: { guild: 0 } }).spice(G)).toBe(0);
});

test("STR-5 CHO-25 the bank's part counts toward CHOAM's income", () => {
  expect(supported(5, { factions: [E, G, 'choam'] }).spice('choam')).toBe(12);
});

test('STR-5 CHO-34 the bank pays before CHOAM pays for its ally', () => {
  const game = supported(3, { factions: [E, G, 'choam'], allies: [[G, 'choam']] });
  // CHOAM pays 1, and gains half of the bank's 2.
  expect(game.story()).toContain('CHOAM pays the bank 1 spice for its ally.');
  expect([game.spice(G), game.spice('choam')]).toEqual([10, 10]);
});

test('STR-5 CHO-25 CHOAM gains nothing from its own support', () => {
  const army = { [spaceOf('arrakeen')]: 4 };
  const game = siege('arrakeen', {
    factions: [E, 'choam'],
    forces: { emperor: army, choam: army },
    arrange: holding({ arrakeen: 'choam' }),
  });
  game
    .answer(E, plan('bashar', 0))
    .answer('choam', plan('lady-jalma', 3, { support: 3 }))
    .pass();
  expect(game.spice('choam')).toBe(9);
});

function survives(attack: CardId, weapon: CardId | null, defense: CardId | null): boolean {
  const guild = [weapon, defense].flatMap((card) => card ?? []);
  const game = siege('carthag', { hands: { emperor: [attack], guild } });
  game.answer(E, plan('bashar', 0, { weapon: attack }));
  game.answer(G, plan('staban-tuek', 0, { weapon: weapon ?? 'none', defense: defense ?? 'none' }));
  if (game.waitingFor === 'poison-tooth') game.waitingOn[0] === E ? game.answer(E) : game.pass();
  return game.pass().isAlive('staban-tuek');
}

test('STR-6 STR-EX2 a Shield stops poison, unless the holder plays poison itself', () => {
  expect([survives('chaumas', 'crysknife', 'shield'), survives('chaumas', 'gom-jabbar', 'shield')]).toEqual([
    true,
    false,
  ]);
});

test('STR-6 Weirding Way as a defense gains too, but an empty slot or a Worthless card does not', () => {
  expect(survives('chaumas', 'crysknife', 'weirding-way')).toBe(true);
  expect([survives('chaumas', null, null), survives('chaumas', null, 'baliset')]).toEqual([false, false]);
});

test.each(['poison-blade', 'poison-tooth', 'chemistry'] as const)('STR-7 %s is a poison weapon', (weapon) => {
  expect(survives('chaumas', weapon, 'shield')).toBe(false);
});

test('STR-7 the Shield stops Poison Blade, but not Poison Tooth', () => {
  expect([survives('poison-blade', null, 'shield'), survives('poison-tooth', null, 'shield')]).toEqual([true, false]);
});

test('STR-8 STR-EX3 the defending holder wins 8 to 8', () => {
  const game = siege('habbanya-sietch');
  game.answer(E, plan('captain-aramsham', 3)).answer(G, plan('staban-tuek', 3)).pass();
  expect(game.story()).toContainEqual(expect.stringMatching(/Guild wins in Habbanya Sietch, 8 to 8/));
});

test('STR-8 the holder wins a tie under Stone Burner, and Juice of Sapho is not offered against it', () => {
  const game = siege('habbanya-sietch', {
    factions: [E, G, 'richese'],
    hands: { emperor: ['stone-burner', 'juice-of-sapho'] },
  });
  expect(game.offers(E)).not.toContain('sapho.aggressor');
  game.answer(E, plan('caid', 0, { weapon: 'stone-burner' })).answer(G, plan('guild-rep', 0));
  expect(winnerOf(game.answer(E, { effect: 'spare' }).pass())).toBe(G);
});

test('STR-9 STR-EX4 the winning holder takes the opposing dial, rounded down', () => {
  const fight = (dial: number) =>
    siege('sietch-tabr')
      .answer(E, plan('bashar', 4.5, { support: 1 }))
      .answer(G, plan('staban-tuek', dial))
      .pass();
  expect([fight(2).spice(G), fight(0).spice(G)]).toEqual([14, 10]);
});

test('STR-9 a win by traitor pays too', () => {
  const game = siege('sietch-tabr', { traitors: { guild: ['bashar'] } });
  game.answer(E, plan('bashar', 3)).answer(G, plan('guild-rep', 0)).pass(E).answer(G);
  expect(game.spice(G)).toBe(10 + 2 + 3);
});

function atTueks(more: Partial<Position> = {}, armed = {}): Table {
  const game = siege('tueks-sietch', {
    hands: { emperor: ['lasgun', 'shield'], guild: ['baliset', 'kulon'] },
    ...more,
  });
  return game
    .answer(E, plan('caid', 1, armed))
    .answer(G, plan('guild-rep', 0, { weapon: 'baliset', defense: 'kulon' }));
}

test('STR-10 STR-EX5 CAL-21 the losing holder takes 2 for each Worthless card, before it discards them', () => {
  const game = atTueks().pass();
  expect([winnerOf(game), game.spice(G)]).toEqual([E, 14]);
  expect(game.log.map(({ rule }) => rule).slice(-4)).toEqual(['BAT-19', 'STR-10', 'BAT-19', 'BAT-20']);
});

test('STR-11 it pays after an explosion or one traitor, but not after two', () => {
  expect(atTueks({}, { weapon: 'lasgun', defense: 'shield' }).pass().spice(G)).toBe(14);
  const betrayed = () => atTueks({ traitors: { emperor: ['guild-rep'], guild: ['caid'] } }).answer(E);
  expect([betrayed().pass(G).spice(G), betrayed().answer(G).spice(G)]).toEqual([14, 10]);
});
