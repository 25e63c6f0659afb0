import { expect, test } from 'vitest';
import { keepOrnithopter } from '../../../../engine/modules/discoveries/ornithopter.ts';
import type { CardId } from '../../../../shared/cards.ts';
import { scenario, type Table } from '../../scenario.ts';

const C = 'choam';
const TOKEN = 'discoveries.ornithopter';
const THREE_AWAY = { from: 'red-chasm', to: 'imperial-basin:9' };
const FOUR_AWAY = { from: 'red-chasm', to: 'carthag:11' };

function turn(hand: CardId[] = []): Table {
  return scenario({
    factions: [C, 'harkonnen'],
    modules: ['discoveries'],
    phase: 'shipment',
    forces: { choam: { 'red-chasm:7': 4 } },
    hands: { choam: hand },
    arrange: (game) => keepOrnithopter(game, C),
  }).pass(C);
}

test('DIS-19 the token gives a move a range of 3, adds no move and leaves the game', () => {
  const game = turn();
  game.refused(C, THREE_AWAY);
  game.refused('harkonnen', {}, TOKEN);
  game.play(C, TOKEN).refused(C, FOUR_AWAY);
  game.refused(C, {}, TOKEN);
  game.answer(C, THREE_AWAY);
  expect([game.forces(C, 'imperial-basin'), game.waitingOn]).toEqual([4, ['harkonnen']]);
  expect(game.view().notes.map(({ topic }) => topic)).not.toContain('ornithopter-token');
});

test('DIS-19 a Hajr move after it has the usual range', () => {
  const game = turn(['hajr']).play(C, 'hajr').play(C, TOKEN).answer(C, THREE_AWAY);
  expect(game.options(C, 'to', { from: 'imperial-basin' })).not.toContain('pasty-mesa:7');
});

test('DIS-19 CHO-21 with Kulon, 3 becomes 4', () => {
  expect(turn(['kulon']).play(C, TOKEN).play(C, 'choam.kulon').answer(C, FOUR_AWAY).forces(C, 'carthag')).toBe(4);
});

test('DIS-19 a spent token is lost if no move follows', () => {
  const game = turn().play(C, TOKEN).pass(C);
  expect(game.waitingOn).toEqual(['harkonnen']);
  expect(game.view().notes.map(({ topic }) => topic)).not.toContain('ornithopter-token');
});
