import { expect, test } from 'vitest';
import { cancel } from '../../../factions/karama.ts';
import { cacheFirst, market, SILENT, seal } from '../../../factions/richese/auctions/market.ts';
import { from, type Position, type Table } from '../../../scenario.ts';
import { seenBy } from '../../nexus-cards/emperor/tables.ts';
import { buy, purses, withWorlds } from './tables.ts';

const E = 'emperor';
const F = 'fremen';
const G = 'guild';
const H = 'harkonnen';
const R = 'richese';

/** The Emperor is made to pay its ally's bid of 7. */
function emperorPays(more: Partial<Position>): Table {
  const table = withWorlds({
    factions: [G, E, F, H],
    modules: ['nexus-cards'],
    phase: 'bidding',
    allies: [[G, E]],
    nexusCards: { fremen: E },
    windows: true,
    ...more,
  });
  return buy(table, G, { amount: 7 }).react(F);
}

test('NXE-23 HOM-39 an Emperor that is made to pay gets back only half while Kaitain is low', () => {
  expect(purses(emperorPays({ forces: { emperor: { tanks: 16 } } }).passWindows())).toEqual([10, 7, 10, 10]);
});

test("NXE-23 HOM-40 HOM-47 the Occupier's half shows nothing of how much the Emperor could pay", () => {
  const [none, two, all] = [0, 2, 10].map((emperor) =>
    emperorPays({ occupiers: { kaitain: H }, spice: { emperor } }).passWindows(),
  );
  expect([none, two, all].map(purses)).toEqual([
    [3, 4, 10, 13],
    [5, 4, 10, 13],
    [10, 7, 10, 13],
  ]);
  for (const table of [none, two]) expect(seenBy(table, F, H, null)).toEqual(seenBy(all, F, H, null));
});

test("NXE-23 HOM-47 Karama after the Betrayal sends only the Emperor's half to the bank", () => {
  const table = emperorPays({ occupiers: { kaitain: F }, hands: { guild: ['karama'] } });
  expect(purses(cancel(table, G, 'emperor.card-income').passWindows())).toEqual([10, 3, 13, 10]);
});

test('NEX-49 HOM-65 the Occupier of Richese gets nothing of a price that goes to the bank', () => {
  const sold = (): Table => {
    const table = market({
      factions: [G, E, R, F],
      modules: ['nexus-cards', 'homeworlds'],
      nexusCards: { fremen: R },
      occupiers: { 'planet-richese': E },
      windows: true,
    }).passWindows();
    table.answer(R, { when: 'first' }).answer(R, { method: 'silent' }).answer(E, { card: 'ornithopter' });
    return seal(table, { guild: 5 });
  };
  expect(purses(sold().passWindows())).toEqual([5, 12, 13, 10]);
  expect(purses(sold().react(F).passWindows())).toEqual([5, 10, 10, 10]);
});

test("NEX-32 HOM-45 the holder takes the bank's half of a fee as well as the Guild's", () => {
  const table = withWorlds({
    factions: [E, F, G],
    modules: ['nexus-cards'],
    phase: 'shipment',
    nexusCards: { fremen: G },
    forces: { guild: { tanks: 16 } },
    windows: true,
  });
  table.passWindows().answer(E, { to: 'arrakeen:10', forces: from('kaitain', 5) });
  expect(purses(table.react(F).passWindows())).toEqual([5, 15, 10]);
});

test('NXE-23 HOM-40 SEC-1 everyone is told what the Occupier gets of a price that was split in secret', () => {
  const table = emperorPays({ occupiers: { kaitain: H }, spice: { emperor: 2 } }).passWindows();
  for (const seat of [H, F] as const) expect(table.story(seat)).toContain('Harkonnen receives 3 spice of the price.');
});

test('NXE-23 RIC-12 SEC-1 so is everyone told what a selling Richese gets', () => {
  const table = market({
    factions: [G, E, R, F],
    modules: ['nexus-cards'],
    allies: [[G, E]],
    spice: { emperor: 2 },
    nexusCards: { fremen: E },
    windows: true,
  }).passWindows();
  seal(cacheFirst(table, SILENT).passWindows(), { guild: 5 }).react(F).passWindows();
  for (const seat of [R, F] as const) expect(table.story(seat)).toContain('Richese receives 5 spice of the price.');
});
