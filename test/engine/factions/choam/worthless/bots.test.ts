import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import type { CardId } from '../../../../../shared/cards.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';
import { C, move } from './tables.ts';

const E = 'emperor';

const table = (card: CardId, position: Omit<Position, 'factions'>) =>
  scenario({
    factions: [E, C],
    modules: ['ix-cards'],
    hands: { choam: [card], emperor: ['karama'] },
    windows: true,
    ...position,
  }).passWindows();

function reactionIn(game: Table) {
  return createBot('easy', 'worthless').act(seatAccess(game.state, C))?.answer;
}

test('CHO-14 the easy bot stops a rival that moves in', () => {
  const game = table('baliset', {
    phase: 'shipment',
    forces: { emperor: { 'old-gap:10': 3 }, choam: { 'arrakeen:10': 2 } },
  });
  game.pass(E).answer(E, move('old-gap:10', 'arrakeen:10', 3));
  expect(reactionIn(game)).toEqual({ play: 'choam.baliset', territory: 'arrakeen' });
});

test('CHO-16 the easy bot shelters its largest group', () => {
  const game = table('jubba-cloak', { phase: 'storm', storm: 8, forces: { choam: { 'basin:9': 1, 'old-gap:10': 3 } } });
  game.answer(E, { dial: 1 }).answer(C, { dial: 1 }).passWindows('storm-strikes');
  expect(reactionIn(game)).toEqual({ play: 'choam.jubba-cloak', territory: 'old-gap' });
});

test("CHO-17 the easy bot stops a rival's Karama, and not its ally's", () => {
  const tried = (allies: Position['allies']) =>
    reactionIn(table('kull-wahad', { phase: 'bidding', allies }).play(E, 'karama.take'));
  expect([tried([]), tried([[E, C]])]).toEqual([{ play: 'choam.kull-wahad' }, { pass: true }]);
});
