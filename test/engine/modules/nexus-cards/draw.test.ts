import { expect, test } from 'vitest';
import { nexusDeck } from '../../../../engine/modules/nexus-cards/deck.ts';
import { FACTION_IDS, type FactionId } from '../../../../shared/factions.ts';
import { newGame, type Position, scenario, type Table } from '../../scenario.ts';
import { cardOf, expectHidden } from './holders.ts';

const DRAW = 'nexus-cards.draw';

/** A Nexus is open. The Nexus deck holds `top` alone, first card first, and the rest is discarded. */
function nexus(top: FactionId[], more: Partial<Position> = {}): Table {
  return scenario({
    factions: ['atreides', 'harkonnen', 'emperor', 'guild', 'fremen'],
    modules: ['nexus-cards'],
    phase: 'spice-blow',
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
    allies: [['guild', 'fremen']],
    arrange(game) {
      const slice = nexusDeck(game);
      slice.discards = slice.deck.filter((card) => !top.includes(card));
      slice.deck = top.toReversed();
    },
    ...more,
  });
}

test('NEX-1 the deck has a card for each of the 12 factions, shuffled, and none is dealt', () => {
  const slice = newGame({ factions: ['atreides', 'guild'], modules: ['nexus-cards'] }).state.slices.nexusCards;
  expect(slice?.deck.toSorted()).toEqual(FACTION_IDS.toSorted());
  expect(slice?.deck).toHaveLength(12);
  expect(slice?.deck).not.toEqual(FACTION_IDS);
  expect([slice?.held, slice?.discards]).toEqual([[], []]);
});

test('NEX-EX1 NEX-2 the three unallied seats may draw, and with no alliance nobody may', () => {
  const game = nexus([]).ready();
  expect([game.waitingFor, game.waitingOn]).toEqual([DRAW, ['atreides', 'harkonnen', 'emperor']]);
  expect(nexus([], { allies: [] }).ready().waitingFor).toBe('test.halt');
});

test('NEX-2 there is no draw without a Nexus, or without the module', () => {
  expect(nexus([], { spiceDeck: ['old-gap:10'] }).waitingFor).toBe('test.halt');
  expect(nexus([], { modules: [], arrange: () => undefined }).ready().waitingFor).toBe('test.halt');
});

test('NEX-2 two Advanced blows with a Nexus each give one draw, after both', () => {
  const game = nexus([], {
    rules: 'advanced',
    lastBlows: ['red-chasm:7', 'south-mesa:5'],
    spiceDeck: ['shai-hulud', 'old-gap:10', 'shai-hulud', 'the-great-flat:15'],
  });
  expect(game.ready().waitingFor).toBe('nexus.done');
  expect(game.ready().waitingFor).toBe(DRAW);
  expect(game.ready().waitingFor).toBe('test.halt');
});

test('NEX-5 NEX-2 seats answer together and draw in storm order; a holder swaps or keeps', () => {
  const game = nexus(['ecaz', 'choam'], { nexusCards: { harkonnen: 'ixians', emperor: 'richese' } }).ready();
  game.answer('harkonnen').pass('emperor');
  expect(cardOf(game, 'harkonnen')).toBe('ixians');
  game.answer('atreides');
  const seats: FactionId[] = ['atreides', 'harkonnen', 'emperor'];
  expect(seats.map((seat) => cardOf(game, seat))).toEqual(['ecaz', 'choam', 'richese']);
  expect(game.state.slices.nexusCards?.discards).toContain('ixians');
});

test('NEX-4 NEX-8 its own card is drawn again if the seat said so, and nobody else can tell', () => {
  const draw = (top: FactionId[], redraw: string[]): Table => nexus(top).ready().answer('atreides', { redraw }).pass();
  const kept = draw(['atreides', 'ecaz'], []);
  const redrawn = draw(['atreides', 'ecaz'], ['yes']);
  const other = draw(['choam', 'ecaz'], ['yes']);
  expect([kept, redrawn, other].map((game) => cardOf(game, 'atreides'))).toEqual(['atreides', 'ecaz', 'choam']);
  for (const viewer of [null, 'harkonnen'] as const) {
    expect([redrawn.story(viewer), redrawn.view(viewer)]).toEqual([kept.story(viewer), kept.view(viewer)]);
  }
  expect(redrawn.log).toHaveLength(kept.log.length);
  expect(redrawn.story('atreides')).toContain('Atreides discards its own card, and receives the Ecaz Nexus card.');
});

test('NEX-4 an empty deck is rebuilt from the discards', () => {
  const game = nexus(['ecaz']).ready().ready();
  const slice = game.state.slices.nexusCards;
  expect([cardOf(game, 'atreides'), slice?.held.length, slice?.deck.length, slice?.discards]).toEqual([
    'ecaz',
    3,
    9,
    [],
  ]);
});

test('NEX-8 all see who holds a card, and only the holder its face', () => {
  const game = nexus(['ecaz', 'choam'], { nexusCards: { harkonnen: 'ixians' } }).ready();
  game.answer('atreides', { redraw: ['yes'] }).answer('harkonnen');
  expectHidden(game, 'emperor', {});
  game.pass();
  expect(game.view().moduleCards.map(({ holder, face }) => [holder, face])).toEqual([
    ['atreides', null],
    ['harkonnen', null],
  ]);
  expect(game.view('atreides').seat?.moduleCards.flatMap(({ face }) => face ?? [])).toEqual(['ecaz']);
  expect(JSON.stringify([game.view('emperor'), game.story('emperor')])).not.toMatch(/ecaz|choam|ixians/i);
});

test("NEX-6 an alliance discards both partners' cards, and a mere proposal none", () => {
  const game = nexus([], { nexusCards: { atreides: 'ecaz', harkonnen: 'choam', emperor: 'ixians' } });
  game.play('emperor', 'nexus.propose', { faction: 'atreides' });
  game.play('atreides', 'nexus.propose', { faction: 'harkonnen' });
  expect(cardOf(game, 'atreides')).toBe('ecaz');
  game.play('harkonnen', 'nexus.accept', { faction: 'atreides' }).play('guild', 'nexus.leave');
  expect(game.state.slices.nexusCards?.held).toEqual([{ holder: 'emperor', card: 'ixians' }]);
});
