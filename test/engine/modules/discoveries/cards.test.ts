import { expect, test } from 'vitest';
import { spiceDeck } from '../../../../engine/phases/spice-deck.ts';
import { DISCOVERIES } from '../../../../shared/discoveries.ts';
import { say } from '../../../../shared/log.ts';
import { newGame, type Position, type Table } from '../../scenario.ts';
import { expectTokensHidden, expedition, facesSeen } from './expeditions.ts';

const OLD_GAP = 'discovery-old-gap';

function blow(more: Partial<Position>): Table {
  return expedition({ factions: ['atreides', 'fremen', 'guild'], phase: 'spice-blow', spiceDeck: [OLD_GAP], ...more });
}

test('DIS-1 the module adds seven spice cards and two pools of four tokens', () => {
  const table = newGame({ factions: ['atreides', 'fremen'], modules: ['discoveries'] });
  expect(table.view().decks.spice).toBe(28);
  expect(table.state.slices.discoveries?.pools.hiereg.toSorted()).toEqual([
    'cistern',
    'ecological-testing-station',
    'jacurutu-sietch',
    'shrine',
  ]);
  expect(table.state.slices.discoveries?.pools.smuggler.toSorted()).toEqual([
    'orgiz-processing-station',
    'ornithopter',
    'spice-stash',
    'treachery-card-stash',
  ]);
  expect(newGame({ factions: ['atreides', 'fremen'] }).view().decks.spice).toBe(21);
});

test.each([
  ['hagga-basin', 13, 'Hiereg', 'gara-kulon:8'],
  ['rock-outcroppings', 14, 'Hiereg', 'meridian:1'],
  ['sihaya-ridge', 9, 'Hiereg', 'cielago-east:3'],
  ['wind-pass-north', 17, 'Smuggler', 'plastic-basin:13'],
  ['funeral-plain', 15, 'Smuggler', 'pasty-mesa:7'],
  ['old-gap', 10, 'Smuggler', 'false-wall-west:17'],
])('DIS-2 DIS-4 the card for %s puts 6 spice in sector %i and a %s token in %s', (territory, sector, kind, place) => {
  const table = blow({ spiceDeck: [`discovery-${territory}`] });
  expect(table.state.spice).toEqual({ [`${territory}:${sector}`]: 6 });
  expect(table.view().tokens).toMatchObject([{ kind: 'discovery', place, face: null, title: `${kind} token` }]);
});

test('DIS-EX1 DIS-3 DIS-12 Old Gap is cleared, Fremen included, and only the Guild sees the token', () => {
  const table = blow({ boardSpice: { 'old-gap:10': 4 }, forces: { fremen: { 'old-gap:9': 3 } } });
  const face = table.state.slices.discoveries?.placed[0]?.face ?? 'shrine';
  expect([table.forces('fremen', 'tanks'), table.state.spice]).toEqual([3, { 'old-gap:10': 6 }]);
  expect(facesSeen(table, 'guild')).toEqual([face]);
  expect(table.story('guild').join()).toContain(DISCOVERIES[face].name);
  for (const viewer of ['atreides', 'fremen', null] as const) {
    expect(facesSeen(table, viewer)).toEqual([null]);
    expect(JSON.stringify([table.view(viewer), table.story(viewer)])).not.toContain(DISCOVERIES[face].name);
  }
  expectTokensHidden(table, 'atreides');
});

test('DIS-5 on turn 1 and under the storm the card still clears and brings its token', () => {
  const table = blow({ turn: 1, storm: 10, forces: { guild: { 'old-gap:10': 2 } } });
  expect([table.forces('guild', 'tanks'), table.state.spice, facesSeen(table, null)]).toEqual([2, {}, [null]]);
});

test('DIS-5 IXC-13 IXC-18 Sandtrout and Harvester double its spice', () => {
  const table = blow({
    modules: ['ix-cards'],
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['sandtrout', 'shai-hulud', OLD_GAP],
    hands: { guild: ['harvester'] },
    windows: true,
  });
  table.passWindows('spice-found').react('guild').passWindows();
  expect([table.state.spice, facesSeen(table, null)]).toEqual([{ 'old-gap:10': 24 }, [null]]);
});

test('DIS-5 BLO-3 its spice territory becomes the latest blow, where a worm would come', () => {
  const table = blow({});
  expect(table.view().decks.lastBlows).toEqual(['old-gap:10']);
});

test('DIS-6 a rebuilt deck has the Great Maker and no discarded Discovery card', () => {
  const table = blow({
    turn: 1,
    arrange(game) {
      const deck = spiceDeck(game);
      deck.piles = [{ cards: deck.cards.splice(0), last: 'old-gap:10' }];
    },
  });
  const deck = table.state.slices.spiceDeck;
  expect(deck?.removed?.filter((card) => card.startsWith('discovery-'))).toHaveLength(6);
  expect([deck?.cards.length, deck?.cards.includes('great-maker')]).toEqual([21, true]);
});

test.each([
  [
    OLD_GAP,
    'Old Gap (sector 10), 6 spice, a Discovery that clears the territory and puts a Smuggler token in False Wall West (sector 17)',
  ],
  ['great-maker', 'the Great Maker'],
])('ATR-4 DIS-2 Atreides alone see that the next card is %s', (card, words) => {
  const table = blow({ phase: 'shipment', spiceDeck: [card] });
  expect(table.view('atreides').seat?.notes.map(say)).toContain(`The next spice card is ${words}.`);
  expect(table.story('guild').join()).not.toContain(words);
});
