import { expect, test } from 'vitest';
import { cancel } from '../../../factions/karama.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { A, F, H, shipment, skilled } from './tables.ts';

const GAP = 'old-gap:10';
const BASIN = 'imperial-basin:10';
const TO_TSIMPO = { from: 'arrakeen', to: 'tsimpo:11' };

function turn(more: Partial<Position> = {}): Table {
  return skilled(A, 'sandmaster', {
    factions: [A, H],
    phase: 'shipment',
    forces: { atreides: { 'arrakeen:10': 3 } },
    boardSpice: { [GAP]: 6, [BASIN]: 2, 'tsimpo:12': 1 },
    ...more,
  });
}

test('SKL-40 a move takes 1 spice in each territory that it enters or crosses', () => {
  const game = turn().pass(A).answer(A, TO_TSIMPO).answer(A);
  expect([game.spice(A), game.state.spice]).toEqual([13, { [GAP]: 5, [BASIN]: 1 }]);
});

test('SKL-41 the holder picks the route, within its range and clear of the storm', () => {
  const game = turn().pass(A);
  expect(game.options(A, 'via', TO_TSIMPO)).toHaveLength(4);
  game.answer(A, { ...TO_TSIMPO, via: 'old-gap' }).answer(A, { tsimpo: 'none' });
  expect(game.state.spice).toEqual({ [GAP]: 5, [BASIN]: 2, 'tsimpo:12': 1 });
  const far = { from: 'arrakeen', to: 'hagga-basin:12' };
  expect(turn().pass(A).options(A, 'via', far)).not.toContainEqual(
    expect.stringMatching(/old-gap.*imperial|imperial.*old-gap/),
  );
  const stormy = turn({ storm: 11, boardSpice: { 'tsimpo:12': 1 } }).pass(A);
  stormy.refused(A, { from: 'arrakeen', to: BASIN, via: 'tsimpo' });
});

test('SKL-41 SKL-40 the holder picks the pile, or leaves the spice', () => {
  const moved = (): Table =>
    turn({ boardSpice: { [GAP]: 6, 'old-gap:9': 2 } })
      .pass(A)
      .answer(A, { from: 'arrakeen', to: GAP });
  expect(moved().answer(A, { 'old-gap': 'old-gap:9' }).state.spice).toEqual({ [GAP]: 6, 'old-gap:9': 1 });
  expect(moved().pass(A).spice(A)).toBe(10);
});

test('SKL-40 shipping in collects nothing, nor does the territory that is left', () => {
  for (const to of ['old-gap:9', 'arrakeen:10']) {
    const game = turn({ forces: {} }).answer(A, shipment(GAP, 1)).answer(A, { from: 'old-gap', to });
    expect([game.spice(A), game.waitingOn]).toEqual([8, [H]]);
  }
});

test('SKL-41 FRE-5 a longer way round needs the power that allows it', () => {
  const game = skilled(F, 'sandmaster', {
    factions: [F, H],
    phase: 'shipment',
    forces: { fremen: { [BASIN]: 3 } },
    boardSpice: { [GAP]: 6 },
    hands: { harkonnen: ['karama'] },
    windows: true,
  });
  const round = { from: 'imperial-basin', to: 'arrakeen:10', via: 'old-gap' };
  cancel(game.passWindows().pass(F).answer(F, round), H, 'fremen.movement').passWindows().refused(F, round);
});

test('SKL-41 CHO-15 Baliset closes the chosen route', () => {
  const forces = { atreides: { 'arrakeen:10': 3 }, choam: { [GAP]: 1 } };
  const game = turn({ factions: [A, 'choam'], forces, hands: { choam: ['baliset'] }, windows: true }).passWindows();
  game
    .pass(A)
    .answer(A, { ...TO_TSIMPO, via: 'old-gap' })
    .react('choam')
    .passWindows();
  expect(game.options(A, 'via', TO_TSIMPO)).toEqual(['none', 'imperial-basin']);
});

test('SKL-41 a worm ride collects at its destination', () => {
  const game = skilled(F, 'sandmaster', {
    factions: [F, H],
    phase: 'spice-blow',
    forces: { fremen: { 'red-chasm:7': 3 } },
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', GAP],
  });
  if (game.waitingFor === 'nexus.done') game.ready();
  game.answer(F, { to: GAP, forces: from('red-chasm:7', 2) }).answer(F);
  expect([game.spice(F), game.state.spice[GAP]]).toEqual([11, 5]);
});

test('SKL-41 IXI-17 the Hidden Mobile Stronghold collects in each territory that it enters', () => {
  const game = skilled('ixians', 'sandmaster', {
    factions: ['ixians', H],
    phase: 'storm',
    mobileStronghold: BASIN,
    forces: { ixians: { 'hidden-mobile-stronghold': { suboid: 1 } } },
    boardSpice: { [GAP]: 6, [BASIN]: 4 },
  });
  game.answer('ixians', { step1: GAP }).answer('ixians');
  expect([game.spice('ixians'), game.state.spice]).toEqual([15, { [GAP]: 3, [BASIN]: 2 }]);
});
