import { expect, test } from 'vitest';
import { passUntil } from '../../play-on.ts';
import { from } from '../../scenario.ts';
import { entered, TO_CARTHAG, terrorOn, trap } from './terror.ts';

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
  passUntil(game);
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
  passUntil(game);
  expect([game.forces('emperor', 'carthag'), game.forces('moritani', 'carthag')]).toEqual([3, 4]);
});

/** The Emperor has shipped in beside 4 Moritani in Carthag, and they are allies. */
function alliedInCarthag(more = {}) {
  const forces = { moritani: { 'carthag:11': 4, 'imperial-basin:10': 2 }, emperor: { 'arrakeen:10': 1 } };
  return entered('atomics', { forces, ...more })
    .answer('moritani', { play: 'ally' })
    .answer('emperor')
    .pass('emperor');
}

test('MOR-21 ALL-7 more forces may join them there this turn, by shipment or move', () => {
  const game = alliedInCarthag().answer('moritani', TO_CARTHAG);
  game.answer('moritani', { from: 'imperial-basin', to: 'carthag:11', forces: from('imperial-basin:10', 2) });
  passUntil(game);
  expect([game.forces('emperor', 'carthag'), game.forces('moritani', 'carthag')]).toEqual([3, 9]);
});

test('MOR-21 ALL-6 a territory that they did not share is closed at once', () => {
  const game = alliedInCarthag().pass('moritani');
  const move = { from: 'imperial-basin', to: 'arrakeen:10', forces: from('imperial-basin:10', 2) };
  expect(game.refused('moritani', move).rule).toBe('ALL-6');
});

test('MOR-18 ECA-27 the ally that Ecaz loses to Moritani fights it, as one of three in the stronghold', () => {
  const game = entered('atomics', {
    factions: ['emperor', 'moritani', 'ecaz'],
    allies: [['emperor', 'ecaz']],
    through: 'battle',
    forces: { moritani: { 'carthag:11': 4 }, ecaz: { 'carthag:11': 2 } },
  });
  passUntil(game.answer('moritani', { play: 'ally' }).answer('emperor'), 'battle.plan');
  expect(allies(game)).toEqual({ emperor: 'moritani', moritani: 'emperor', ecaz: null });
  expect(['emperor', 'moritani', 'ecaz'].map((faction) => game.forces(faction, 'carthag'))).toEqual([3, 4, 2]);
  expect(game.waitingOn).toEqual(['emperor', 'ecaz']);
});

test('MOR-21 BEN-17 no spiritual advisor follows the new ally into the shared territory', () => {
  const game = trap('atomics', {
    factions: ['bene-gesserit', 'moritani', 'guild'],
    rules: 'advanced',
    forces: { moritani: { 'carthag:11': 4 }, 'bene-gesserit': { 'carthag:11': { advisor: 1 } } },
  });
  passUntil(game, 'shipment.ship').answer('bene-gesserit', TO_CARTHAG);
  game.answer('moritani', { play: 'ally' }).answer('bene-gesserit');
  passUntil(game, 'shipment.ship').answer('moritani', TO_CARTHAG);
  expect(game.waitingFor).toBe('bene-gesserit.accompany');
  expect(game.options('bene-gesserit', 'to')).toEqual(['polar-sink']);
});
