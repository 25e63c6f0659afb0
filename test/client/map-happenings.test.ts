import { expect, test } from 'vitest';
import { contestedIn } from '../../client/map/describe.ts';
import { happeningsOf } from '../../client/map/happenings.ts';
import { scenario } from '../engine/scenario.ts';

function watch(game) {
  const [before, seen] = [structuredClone(game.view()), game.log.length];
  return () => happeningsOf(before, game.view(), game.log.slice(seen));
}

test('a shipment lands and a move travels, even when both come in one view', () => {
  const game = scenario({ factions: ['emperor', 'atreides'], phase: 'shipment' });
  const seen = watch(game);
  game.answer('emperor', { to: 'carthag:11', forces: { 'reserves/ordinary': 3 } });
  game.answer('emperor', { from: 'carthag', to: 'polar-sink', forces: { 'carthag:11/ordinary': 2 } });
  expect(seen()).toEqual([
    { type: 'landing', faction: 'emperor', place: 'carthag:11', count: 3 },
    { type: 'move', faction: 'emperor', from: 'carthag', place: 'polar-sink', count: 2 },
  ]);
});

test('a worm rises, its victims fade, and spice goes and blows', () => {
  const position = {
    factions: ['emperor', 'atreides'],
    forces: { emperor: { 'red-chasm:7': 4 } },
    boardSpice: { 'red-chasm:7': 8 },
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
  };
  const before = scenario({ ...position, phase: 'shipment' }).view();
  const game = scenario({ ...position, phase: 'spice-blow' });
  expect(happeningsOf(before, game.view(), game.log)).toEqual([
    { type: 'worm', place: 'red-chasm' },
    { type: 'loss', faction: 'emperor', place: 'red-chasm:7', count: -4 },
    { type: 'spice', place: 'red-chasm:7', count: -8 },
    { type: 'spice', place: 'old-gap:10', count: 6 },
  ]);
});

test('rivals contest a territory across sectors, but not allies, advisors or the Polar Sink', () => {
  const view = scenario({
    rules: 'advanced',
    factions: ['emperor', 'atreides', 'harkonnen', 'bene-gesserit'],
    phase: 'shipment',
    allies: [['atreides', 'harkonnen']],
    forces: {
      emperor: { 'pasty-mesa:5': 1, 'polar-sink': 1, 'carthag:11': 1 },
      atreides: { 'pasty-mesa:7': 1, 'polar-sink': 1, 'basin:9': 1 },
      harkonnen: { 'basin:9': 1 },
      'bene-gesserit': { 'carthag:11': { advisor: 1 } },
    },
  }).view();
  expect(contestedIn(view)).toEqual(['pasty-mesa']);
});
