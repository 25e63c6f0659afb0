import { expect, test } from 'vitest';
import { leaderState } from '../../../../engine/core/leaders.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { passUntil } from '../../play-on.ts';
import { from } from '../../scenario.ts';
import { layTerror, sprung, TO_CARTHAG, trap } from './terror.ts';

const limits = (game) => Object.fromEntries(game.view().factions.map(({ id, handLimit }) => [id, handLimit]));

test('MOR-8 Assassination kills a leader of the entrant and pays its strength, 3 for Zoal', () => {
  const game = sprung('assassination', {
    factions: ['tleilaxu', 'moritani'],
    dead: ['hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'],
  });
  expect([game.isAlive('zoal'), game.spice('moritani')]).toEqual([false, 13]);
});

test('MOR-9 Assassination can draw a captive, and with no leader nothing happens', () => {
  const position = {
    factions: ['harkonnen', 'moritani', 'emperor'],
    rules: 'advanced',
    dead: [...leadersOf('harkonnen')],
  };
  expect(sprung('assassination', position).spice('moritani')).toBe(10);
  const game = sprung('assassination', {
    ...position,
    arrange: (table) =>
      Object.assign(leaderState(table, 'hasimir-fenring'), {
        holder: 'harkonnen',
        veil: { knownTo: ['harkonnen', 'emperor'], deaths: 0 },
      }),
  });
  expect(game.spice('moritani')).toBe(16);
  expect(game.view().factions[2].leaders[0]).toMatchObject({ id: 'hasimir-fenring', alive: false });
});

test('MOR-EX1 MOR-10 Robbery takes half of the spice left after shipping, rounded up, in public', () => {
  const game = sprung('robbery', { spice: { emperor: 12 } }).answer('moritani', { take: 'spice' });
  expect([game.spice('emperor'), game.spice('moritani')]).toEqual([4, 15]);
  expect(game.story()).toContain('Moritani takes 5 spice from Emperor.');
});

test('MOR-8 MOR-10 Robbery may draw a card unseen, and a full hand then discards one by choice', () => {
  const game = sprung('robbery', {
    hands: { moritani: ['shield', 'kulon', 'hajr', 'snooper'] },
    treacheryDeck: ['lasgun'],
  });
  game.answer('moritani', { take: 'card' }).answer('moritani', { cards: ['kulon'] });
  expect(game.hand('moritani')).toEqual(['hajr', 'lasgun', 'shield', 'snooper']);
  expect(game.story('emperor').join()).not.toContain('Lasgun');
});

test('MOR-8 MOR-10 Sabotage discards a card of the entrant, and the card given back is seen by the two alone', () => {
  const game = sprung('sabotage', { hands: { emperor: ['lasgun'], moritani: ['kulon'] } }).answer('moritani', {
    card: 'kulon',
  });
  expect([game.hand('emperor'), game.hand('moritani'), game.state.treacheryDiscards]).toEqual([
    ['kulon'],
    [],
    ['lasgun'],
  ]);
  expect(game.story('harkonnen').join()).not.toContain('Kulon');
});

test('MOR-8 MOR-35 Sneak Attack lands up to 5 free, pays the Guild nothing, draws an advisor and leaves the shipment', () => {
  const game = sprung('sneak-attack', { factions: ['emperor', 'moritani', 'guild', 'bene-gesserit'] });
  expect(game.options('moritani', 'forces')).toEqual([1, 2, 3, 4, 5]);
  game.answer('moritani', { forces: from('reserves', 5) });
  expect([game.forces('moritani', 'carthag'), game.spice('moritani'), game.spice('guild')]).toEqual([5, 10, 13]);
  game.answer('bene-gesserit').answer('bene-gesserit').pass('emperor');
  expect(game.forces('bene-gesserit', 'polar-sink')).toBe(2);
  expect([game.waitingFor, game.waitingOn]).toEqual(['shipment.ship', ['moritani']]);
});

test('MOR-8 Sneak Attack cannot make a third faction in the stronghold', () => {
  expect(sprung('sneak-attack', { forces: { harkonnen: { 'carthag:11': 1 } } }).waitingFor).toBe('shipment.move');
});

test('MOR-8 MOR-11 Atomics kills everyone there, and then bars shipping in but not moving in', () => {
  const game = sprung('atomics', { forces: { moritani: { 'carthag:11': 2, 'imperial-basin:11': 1 } } });
  expect([game.forces('emperor', 'tanks'), game.forces('moritani', 'tanks')]).toEqual([3, 2]);
  expect(game.view().tokens).toMatchObject([{ kind: 'aftermath', place: 'carthag' }]);
  expect(game.refused('moritani', TO_CARTHAG).rule).toBe('MOR-11');
  game.pass('moritani').answer('moritani', { from: 'imperial-basin', to: 'carthag:11' });
  expect(game.view().factions[1].strongholds).toEqual(['carthag']);
});

test('MOR-12 the Aftermath bars the advisor that follows and the Guild across the planet', () => {
  const game = trap('atomics', {
    factions: ['emperor', 'guild', 'moritani', 'bene-gesserit'],
    rules: 'advanced',
    forces: { guild: { 'arrakeen:10': 2 } },
  });
  game.pass('guild').answer('emperor', TO_CARTHAG).answer('moritani', { play: 'reveal' });
  expect(game.options('bene-gesserit', 'to')).toEqual(['polar-sink']);
  game.pass('bene-gesserit').answer('guild');
  const [, route] = game.options('guild', 'route');
  expect(game.refused('guild', { route, from: 'arrakeen', to: 'carthag:11' }).rule).toBe('MOR-11');
});

test('MOR-12 the dead of Atomics do not wake the Kwisatz Haderach', () => {
  const position = { factions: ['atreides', 'moritani'], rules: 'advanced', forces: { atreides: { 'carthag:11': 7 } } };
  const game = sprung('atomics', position);
  expect(game.forces('atreides', 'tanks')).toBe(10);
  const haderach = (table) => table.view('atreides').seat.notes.filter(({ topic }) => topic.includes('kwisatz'));
  expect(haderach(game)).toHaveLength(1);
  expect(haderach(game)).toEqual(haderach(trap('atomics', position)));
});

test('MOR-EX3 MOR-13 Atomics lowers the limits of Moritani and its ally, and only a hand over its limit discards', () => {
  const game = sprung('atomics', {
    allies: [['moritani', 'harkonnen']],
    hands: {
      moritani: ['shield', 'shield', 'shield', 'shield'],
      harkonnen: ['snooper', 'snooper', 'snooper', 'snooper', 'kulon', 'hajr', 'lasgun'],
    },
  });
  expect(limits(game)).toEqual({ emperor: 4, moritani: 3, harkonnen: 7 });
  expect([game.hand('moritani').length, game.hand('harkonnen').length]).toEqual([3, 7]);
});

test('MOR-14 a former ally recovers its limit, and a new one is lowered and discards', () => {
  const game = sprung('atomics', {
    factions: ['emperor', 'guild', 'moritani', 'harkonnen'],
    allies: [['moritani', 'harkonnen']],
    hands: { guild: ['shield', 'shield', 'shield', 'shield'] },
    arrange: (table) => layTerror(table, { arrakeen: 'robbery' }),
  });
  game
    .answer('guild', { to: 'arrakeen:10', forces: from('reserves', 1) })
    .answer('moritani', { play: 'ally' })
    .answer('guild');
  expect(limits(game)).toEqual({ emperor: 4, guild: 3, moritani: 3, harkonnen: 8 });
  expect(game.hand('guild')).toHaveLength(3);
});

function extortionRound(more = {}) {
  const game = sprung('extortion', { through: 'mentat', ...more });
  expect(game.spice('moritani')).toBe(10);
  return passUntil(game, 'moritani.place-terror');
}

test('MOR-EX2 MOR-15 Extortion pays 5 in the Mentat Pause, and the first to pay 3 ends it for good', () => {
  const game = extortionRound({ factions: ['emperor', 'moritani', 'harkonnen', 'atreides'] }).pass('moritani');
  game.pass('emperor').answer('harkonnen');
  expect([game.spice('moritani'), game.spice('harkonnen'), game.waitingFor]).toEqual([18, 7, 'test.halt']);
  expect(game.state.slices.terror.supply).not.toContain('extortion');
});

test('MOR-15 MOR-16 unpaid, even by the ally, it returns to the supply, too late to be placed this turn', () => {
  const game = extortionRound({ allies: [['moritani', 'harkonnen']], spice: { emperor: 5 } });
  expect(game.options('moritani', 'token')).not.toContain('extortion');
  game.pass('moritani');
  expect(game.refused('emperor').rule).toBe('MOR-15');
  game.pass('emperor').pass('harkonnen');
  expect([game.spice('moritani'), game.waitingFor]).toEqual([15, 'test.halt']);
  expect(game.state.slices.terror.supply).toContain('extortion');
});

test('MOR-10 EMP-3 the entrant cannot pass its spice on between the reveal of Robbery and the theft', () => {
  const game = sprung('robbery', { allies: [['emperor', 'harkonnen']], spice: { emperor: 12 } });
  expect(game.refused('emperor', { amount: 9 }, 'emperor.gift').rule).toBe('MOR-6');
  game.answer('moritani', { take: 'spice' }).play('emperor', 'emperor.gift', { amount: 4 });
  expect([game.spice('emperor'), game.spice('moritani')]).toEqual([0, 15]);
});
