import { expect, test } from 'vitest';
import { setAsideSpice } from '../../../../engine/core/spice.ts';
import { passUntil } from '../../play-on.ts';
import { scenario } from '../../scenario.ts';

test('IXC-12 Amal spares spice in front of shields, and a bribe that can no longer be paid lapses', () => {
  const game = scenario({
    factions: ['guild', 'emperor', 'fremen'],
    modules: ['ix-cards'],
    phase: 'collection',
    windows: true,
    hands: { guild: ['amal'] },
    arrange: (table) => setAsideSpice(table, 'emperor', 'guild', 4),
  });
  game
    .play('fremen', 'deal.propose', { with: ['guild'], terms: 'Stay out.', bribe: 'to-guild', amount: 8 })
    .react('guild');
  expect([game.spice('guild'), game.view().factions[0]?.bribes, game.spice('fremen')]).toEqual([5, 4, 5]);
  expect(game.offers('guild')).not.toContain('deal.answer');
});

test('IXC-17 IXC-EX3 Sandtrout waits into the next turn', () => {
  const game = scenario({
    factions: ['guild', 'emperor', 'harkonnen'],
    modules: ['ix-cards'],
    phase: 'spice-blow',
    storm: 12,
    allies: [['guild', 'emperor']],
    lastBlows: ['south-mesa:5'],
    spiceDeck: ['sandtrout', 'red-chasm:7', 'shai-hulud', 'sihaya-ridge:9'],
  });
  expect([game.view().spice, game.view().factions[0]?.ally]).toEqual([{ 'red-chasm:7': 8 }, null]);
  game.resume();
  passUntil(game, 'storm.dial');
  game.answer('guild', { dial: 1 }).answer('emperor', { dial: 1 });
  expect([game.view().spice, game.waitingFor]).toEqual([{ 'red-chasm:7': 8, 'sihaya-ridge:9': 12 }, 'charity.claim']);
});

test('IXC-19 Sandtrout does not absorb a worm that the Fremen call', () => {
  const game = scenario({
    rules: 'advanced',
    factions: ['fremen', 'emperor', 'guild'],
    modules: ['ix-cards'],
    phase: 'spice-blow',
    windows: true,
    hands: { fremen: ['karama'] },
    forces: { emperor: { 'meridian:1': 3 } },
    lastBlows: ['south-mesa:5', 'old-gap:10'],
    spiceDeck: ['sandtrout', 'red-chasm:7'],
  });
  game.passWindows('blow').react('fremen', { territory: 'meridian' });
  expect([game.forces('emperor', 'tanks'), game.waitingFor]).toEqual([3, 'nexus.done']);
  expect(game.view().notes.map(({ topic }) => topic)).toContain('sandtrout');
});
