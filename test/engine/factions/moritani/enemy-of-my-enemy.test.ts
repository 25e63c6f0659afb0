import { expect, test } from 'vitest';
import { from } from '../../scenario.ts';
import { entered, passUntil, TO_CARTHAG, terrorOn, trap } from './terror.ts';

const allies = (game) => Object.fromEntries(game.view().factions.map(({ id, ally }) => [id, ally]));

test('MOR-17 MOR-18 an accepted offer ends both old alliances, and the token returns unseen', () => {
  const game = entered('atomics', {
    factions: ['emperor', 'moritani', 'harkonnen', 'guild'],
    allies: [
      ['emperor', 'guild'],
      ['moritani', 'harkonnen'],
    ],
  });
  game.answer('moritani', { play: 'ally' }).answer('emperor');
  expect(allies(game)).toEqual({ emperor: 'moritani', moritani: 'emperor', harkonnen: null, guild: null });
  expect([terrorOn(game), game.state.slices.terror.supply.length]).toEqual([[], 6]);
  expect(game.story('emperor').join()).not.toContain('Atomics');
});

test('MOR-18 a refusal forces the reveal', () => {
  const game = entered('atomics').answer('moritani', { play: 'ally' }).pass('emperor');
  expect(game.forces('emperor', 'tanks')).toBe(3);
});

test('MOR-17 ALL-3 no offer is made to Ecaz, or in a game of two', () => {
  expect(
    entered('atomics', { factions: ['ecaz', 'moritani', 'guild'] }).refused('moritani', { play: 'ally' }).rule,
  ).toBe('MOR-17');
  expect(entered('atomics', { factions: ['emperor', 'moritani'] }).refused('moritani', { play: 'ally' }).rule).toBe(
    'ALL-3',
  );
});

test('MOR-19 MOR-20 Karama stops the offer before it is answered, and the reveal stays optional', () => {
  const game = trap('atomics', { windows: true, hands: { harkonnen: ['karama'] } });
  game.answer('emperor', TO_CARTHAG).passWindows().answer('moritani', { play: 'ally' }).react('harkonnen');
  expect(game.options('moritani', 'play')).toEqual(['reveal']);
  expect(terrorOn(game.pass('moritani'))).toEqual([['carthag', null]]);
});

test('MOR-21 new allies who share a territory neither fight nor lose forces this turn', () => {
  const game = trap('atomics', {
    factions: ['fremen', 'moritani', 'guild'],
    phase: 'spice-blow',
    through: 'battle',
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
    forces: { fremen: { 'red-chasm:7': 2 }, moritani: { 'carthag:11': 4 } },
  });
  game.ready().answer('fremen', { to: 'carthag:11', forces: from('red-chasm:7', 2) });
  game.answer('moritani', { play: 'ally' }).answer('fremen');
  passUntil(game, 'test.halt');
  expect([game.forces('fremen', 'carthag'), game.forces('moritani', 'carthag'), game.view().lastBattle]).toEqual([
    2,
    4,
    null,
  ]);
});

test('MOR-21 the forces whose shipment brought the alliance are not lost for standing with the ally', () => {
  const game = entered('atomics', { forces: { moritani: { 'carthag:11': 4 } } })
    .answer('moritani', { play: 'ally' })
    .answer('emperor');
  passUntil(game, 'test.halt');
  expect([game.forces('emperor', 'carthag'), game.forces('moritani', 'carthag')]).toEqual([3, 4]);
});
