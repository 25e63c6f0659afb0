import { expect, test } from 'vitest';
import { from, plan, scenario } from '../../scenario.ts';
import { entered, layTerror, sprung, TO_CARTHAG, terrorOn, trap } from './terror.ts';

function mentat(more = {}, tokens = {}) {
  return scenario({
    factions: ['moritani', 'emperor', 'guild'],
    phase: 'mentat',
    arrange: (game) => layTerror(game, tokens),
    ...more,
  });
}

test('MOR-4 a token is placed free, even under the storm, and only Moritani knows its face', () => {
  const game = mentat({ storm: 11 }).answer('moritani', { token: 'robbery', to: 'carthag' });
  expect(terrorOn(game, 'moritani')).toEqual([['carthag', 'robbery']]);
  expect([game.spice('moritani'), game.waitingFor]).toEqual([10, 'test.halt']);
  for (const viewer of [null, 'emperor']) {
    expect(terrorOn(game, viewer)).toEqual([['carthag', null]]);
    expect(JSON.stringify([game.view(viewer), game.story(viewer)])).not.toMatch(/robbery/i);
  }
});

test('MOR-4 a placed token may move instead, to a printed stronghold that has none', () => {
  const game = mentat({ factions: ['moritani', 'ixians'] }, { carthag: 'atomics', arrakeen: 'sabotage' });
  expect(game.options('moritani', 'to', { token: 'atomics' }).toSorted()).toEqual([
    'habbanya-sietch',
    'sietch-tabr',
    'tueks-sietch',
  ]);
  game.answer('moritani', { token: 'atomics', to: 'sietch-tabr' });
  expect(terrorOn(game, 'moritani')).toEqual([
    ['arrakeen', 'sabotage'],
    ['sietch-tabr', 'atomics'],
  ]);
});

test('MOR-5 Karama stops the placement, and all tokens stay as they were', () => {
  const game = mentat({ windows: true, hands: { emperor: ['karama'] } }, { arrakeen: 'sabotage' });
  const before = game.view('moritani').seat.notes;
  game.answer('moritani', { token: 'assassination', to: 'carthag' }).react('emperor');
  expect(terrorOn(game, 'moritani')).toEqual([['arrakeen', 'sabotage']]);
  expect(game.view('moritani').seat.notes).toEqual(before);
  expect(game.waitingFor).toBe('test.halt');
});

test('MOR-5 no Karama window comes between the reveal and its effect', () => {
  const game = trap('robbery', { windows: true, hands: { harkonnen: ['karama'] } });
  game.answer('emperor', TO_CARTHAG).passWindows().answer('moritani', { play: 'reveal' });
  expect(game.waitingFor).toBe('moritani.robbery');
});

test('MOR-6 a declined token stays hidden, and a revealed one leaves the game', () => {
  expect(terrorOn(entered('sabotage').pass('moritani'))).toEqual([['carthag', null]]);
  const game = sprung('sabotage');
  expect(terrorOn(game)).toEqual([]);
  expect(game.view().notes.find(({ topic }) => topic === 'terror').facts).toMatchObject({ count: 5, text: 'Sabotage' });
});

test('MOR-6 neither Moritani nor its ally sets a token off', () => {
  expect(entered('atomics', { allies: [['emperor', 'moritani']] }).waitingFor).toBe('shipment.move');
  expect(entered('atomics', { factions: ['moritani', 'emperor'] }).waitingFor).toBe('shipment.move');
});

test('MOR-6 MOR-33 the spiritual advisor comes after Terror, as a new arrival that can set it off', () => {
  const game = entered('robbery', { factions: ['emperor', 'moritani', 'bene-gesserit'], rules: 'advanced' });
  game.pass('moritani').answer('bene-gesserit', { to: 'carthag:11' });
  expect(game.view().waiting.title).toBe('Bene Gesserit meets a Terror token in Carthag');
});

test('MOR-31 moving in is an entry even beside forces already there, and being there is none', () => {
  const game = trap('robbery', { forces: { emperor: { 'carthag:11': 1, 'imperial-basin:11': 2 } } });
  game.pass('emperor');
  expect(game.waitingFor).toBe('shipment.move');
  game.answer('emperor', { from: 'imperial-basin', to: 'carthag:11' });
  expect(game.waitingFor).toBe('moritani.terror');
});

test('MOR-32 a worm ride is an entry', () => {
  const game = trap('robbery', {
    factions: ['fremen', 'moritani'],
    phase: 'spice-blow',
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
    forces: { fremen: { 'red-chasm:7': 2 } },
  });
  game.answer('fremen', { to: 'carthag:11', forces: from('red-chasm:7', 2) });
  expect(game.view().waiting.title).toBe('Fremen meets a Terror token in Carthag');
});

test('MOR-7 neither the storm nor an explosion harms a token', () => {
  const blast = trap('robbery', {
    factions: ['emperor', 'guild', 'moritani'],
    phase: 'battle',
    hands: { emperor: ['lasgun', 'shield'] },
    forces: { emperor: { 'carthag:11': 1 }, guild: { 'carthag:11': 1 } },
  });
  blast
    .answer('emperor', plan('caid', 0, { weapon: 'lasgun', defense: 'shield' }))
    .answer('guild', plan('master-bewt', 0))
    .pass();
  expect(blast.view().lastBattle.outcome.explosion).toBe(true);
  const storm = trap('robbery', { phase: 'storm', storm: 9 })
    .answer('emperor', { dial: 1 })
    .answer('moritani', { dial: 1 });
  expect(storm.view().storm).toBe(11);
  for (const game of [blast, storm]) expect(terrorOn(game)).toEqual([['carthag', null]]);
});
