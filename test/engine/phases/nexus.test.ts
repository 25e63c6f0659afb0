import { expect, test } from 'vitest';
import { SHAI_HULUD } from '../../../engine/phases/spice-deck.ts';
import { type Position, scenario, type Table } from '../scenario.ts';

function nexus(more: Partial<Position> = {}) {
  return scenario({
    factions: ['emperor', 'guild', 'harkonnen', 'atreides'],
    phase: 'spice-blow',
    lastBlows: ['red-chasm:7'],
    spiceDeck: [SHAI_HULUD, 'south-mesa:5'],
    ...more,
  });
}

function allies(game: Table) {
  return game.view().factions.map(({ ally }) => ally);
}

test('ALL-1 ALL-2 an alliance takes the consent of both, and is public', () => {
  const game = nexus();
  game.refused('guild', { faction: 'emperor' }, 'nexus.accept');
  game.refused('emperor', { faction: 'emperor' }, 'nexus.propose');
  game.play('emperor', 'nexus.propose', { faction: 'guild' });
  expect(allies(game)).toEqual([null, null, null, null]);
  game.refused('harkonnen', { faction: 'emperor' }, 'nexus.accept');
  game.play('guild', 'nexus.accept', { faction: 'emperor' });
  expect(allies(game)).toEqual(['guild', 'emperor', null, null]);
});

test('ALL-1 a withdrawn proposal cannot be accepted, and two that cross make an alliance', () => {
  const game = nexus().play('emperor', 'nexus.propose', { faction: 'guild' });
  game.play('emperor', 'nexus.propose', { pass: true }).refused('guild', { faction: 'emperor' }, 'nexus.accept');
  game.play('guild', 'nexus.propose', { faction: 'atreides' }).play('atreides', 'nexus.propose', { faction: 'guild' });
  expect(allies(game)).toEqual([null, 'atreides', null, 'guild']);
});

test('ALL-1 ALL-2 a faction must leave its ally, which it may do alone, before it takes another', () => {
  const game = nexus({ allies: [['emperor', 'guild']] }).play('harkonnen', 'nexus.propose', { faction: 'guild' });
  game.refused('guild', { faction: 'harkonnen' }, 'nexus.accept');
  game.refused('guild', { faction: 'atreides' }, 'nexus.propose');
  game.play('guild', 'nexus.leave').play('guild', 'nexus.accept', { faction: 'harkonnen' });
  expect(allies(game)).toEqual([null, 'harkonnen', 'guild', null]);
});

test('ALL-2 a proposal lapses when its maker allies with someone else', () => {
  const game = nexus().play('emperor', 'nexus.propose', { faction: 'guild' });
  game.play('atreides', 'nexus.propose', { faction: 'emperor' }).play('emperor', 'nexus.accept');
  game.refused('guild', { faction: 'emperor' }, 'nexus.accept');
});

test('ALL-1 the Nexus ends when all are done, and one who is left or courted is asked again', () => {
  const game = nexus({ allies: [['emperor', 'guild']] });
  game.answer('emperor').answer('harkonnen').answer('atreides');
  game.play('guild', 'nexus.leave').play('guild', 'nexus.propose', { faction: 'atreides' }).answer('guild');
  expect(game.waitingOn.toSorted()).toEqual(['atreides', 'emperor']);
  expect(game.ready().waitingFor).toBe('test.halt');
  game.refused('atreides', { faction: 'guild' }, 'nexus.accept');
});

test('ALL-1 no alliance forms or breaks outside a Nexus', () => {
  const game = nexus({ spiceDeck: ['south-mesa:5'], allies: [['emperor', 'guild']] });
  expect(game.refused('emperor', {}, 'nexus.leave').rule).toBe('ALL-1');
  expect(game.refused('atreides', { faction: 'harkonnen' }, 'nexus.propose').rule).toBe('ALL-1');
});

test('ALL-3 two players cannot ally, and three can', () => {
  const two = nexus({ factions: ['emperor', 'guild'] });
  expect(two.waitingFor).toBe('test.halt');
  two.refused('emperor', { faction: 'guild' }, 'nexus.propose');
  expect(nexus({ factions: ['emperor', 'guild', 'atreides'] }).offers('emperor')).toContain('nexus.propose');
});

test('ALL-1 a faction cannot keep the Nexus open by repeating its proposals', () => {
  const game = nexus().answer('emperor').answer('guild').answer('harkonnen');
  const court = (faction: string) => game.play('emperor', 'nexus.propose', { faction });
  expect(court('guild').waitingOn).toContain('guild');
  court('harkonnen').answer('guild').answer('harkonnen');
  court('guild');
  expect(court('harkonnen').waitingOn).toEqual(['atreides']);
  expect(allies(game.play('harkonnen', 'nexus.accept', { faction: 'emperor' }))).toContain('emperor');
});
