import { expect, test } from 'vitest';
import { newGame, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { E, G, holding, siege, spaceOf, winnerOf } from './tables.ts';

const [ARRAKEEN, CARTHAG, HABBANYA] = [spaceOf('arrakeen'), spaceOf('carthag'), spaceOf('habbanya-sietch')];
const MOBILE = 'hidden-mobile-stronghold';

function cards(table: Table) {
  return Object.fromEntries(table.view().moduleCards.map(({ face, holder }) => [face, holder]));
}

function pause(more: Partial<Position>): Table {
  return scenario({
    factions: [E, G],
    rules: 'advanced',
    modules: ['stronghold-cards'],
    phase: 'mentat',
    turn: 1,
    ...more,
  });
}

test('STR-1 the cards start unowned', () => {
  expect(cards(newGame({ factions: [E, G], rules: 'advanced', modules: ['stronghold-cards'] }))).toEqual({});
});

test('STR-1 STR-2 each card goes openly to the controller, or is set aside, and fills no hand', () => {
  const game = pause({
    forces: { emperor: { [ARRAKEEN]: 1, [CARTHAG]: 1 }, guild: { [CARTHAG]: 1 } },
    arrange: holding({ arrakeen: G, carthag: G, 'sietch-tabr': E }),
  });
  expect(cards(game)).toEqual({ arrakeen: E });
  expect(game.hand(E)).toEqual([]);
});

test('STR-2 advisors give no control, Ecaz takes a shared card, and the Ixians bring the sixth', () => {
  const game = pause({
    factions: [E, 'ecaz', 'bene-gesserit', 'ixians'],
    allies: [[E, 'ecaz']],
    forces: {
      emperor: { [ARRAKEEN]: 1, [CARTHAG]: 1 },
      ecaz: { [CARTHAG]: 1 },
      'bene-gesserit': { [ARRAKEEN]: { advisor: 3 } },
      ixians: { [MOBILE]: { suboid: 1 } },
    },
  });
  expect(cards(game)).toEqual({ arrakeen: E, carthag: 'ecaz', [MOBILE]: 'ixians' });
});

test('STR-3 the holder keeps the card of a lost stronghold until the Mentat Pause ends', () => {
  const game = siege('arrakeen', { through: 'collection' });
  game.answer(E, plan('caid', 2)).answer(G, plan('guild-rep', 0)).pass();
  expect([game.forces(G, 'arrakeen'), cards(game)]).toEqual([0, { arrakeen: G }]);
  expect(cards(game.resume())).toEqual({ arrakeen: E });
});

test('STR-4 a card works neither elsewhere nor for an ally', () => {
  const tie = (game: Table) => winnerOf(game.answer(E, plan('caid', 0)).answer(G, plan('master-bewt', 0)).pass());
  expect(tie(siege('arrakeen', { arrange: holding({ 'habbanya-sietch': G }) }))).toBe(E);
  const allied: Partial<Position> = {
    factions: [E, G, 'fremen'],
    allies: [[G, 'fremen']],
    arrange: holding({ 'habbanya-sietch': 'fremen' }),
  };
  expect(tie(siege('habbanya-sietch', allied))).toBe(E);
});

test('STR-4 Karama is given no chance against a card', () => {
  const game = siege('habbanya-sietch', { hands: { emperor: ['karama'] }, windows: true }).passWindows();
  game.answer(E, plan('caid', 0)).answer(G, plan('master-bewt', 0)).pass();
  expect([game.waitingFor, winnerOf(game)]).toEqual(['test.halt', G]);
});

function aboard(others: Position['forces'], more: Partial<Position> = {}): Table {
  return siege(MOBILE, {
    factions: [E, G, 'ixians'],
    forces: { ...others, emperor: { [MOBILE]: 4 }, guild: { [MOBILE]: 4, ...others?.guild } },
    ...more,
  });
}

test('STR-12 the holder names another stronghold, and has its effect', () => {
  const game = aboard({ guild: { [ARRAKEEN]: 1, [HABBANYA]: 1 } });
  expect(game.options(G, 'stronghold')).toEqual(['arrakeen', 'habbanya-sietch']);
  game.answer(G, { stronghold: 'habbanya-sietch' });
  game
    .answer(E, plan('caid', 1, { support: 1 }))
    .answer(G, plan('master-bewt', 1, { support: 1 }))
    .pass();
  expect([winnerOf(game), game.spice(G)]).toEqual([G, 9]);
});

test('STR-13 holding the other card is not enough', () => {
  const game = aboard({}, { arrange: holding({ [MOBILE]: G, 'habbanya-sietch': G }) });
  expect(winnerOf(game.answer(E, plan('caid', 0)).answer(G, plan('master-bewt', 0)).pass())).toBe(E);
});

test('STR-13 BAT-24 the choice comes before Prescience', () => {
  const forces = { atreides: { [MOBILE]: 4 }, guild: { [MOBILE]: 4, [ARRAKEEN]: 1, [CARTHAG]: 1 } };
  const game = siege(MOBILE, { factions: ['atreides', G, 'ixians'], forces });
  expect(game.answer(G, { stronghold: 'carthag' }).waitingFor).toMatch(/prescience/);
});
