import { expect, test } from 'vitest';
import { createBot } from '../../../../../engine/bots/index.ts';
import { seatAccess } from '../../../../../engine/index.ts';
import type { CardId } from '../../../../../shared/cards.ts';
import { from, type Position, scenario, type Table } from '../../../scenario.ts';
import { C, move } from './tables.ts';

const E = 'emperor';

const table = (card: CardId, position: Partial<Position> & Pick<Position, 'phase'>) =>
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

test('CHO-22 the easy bot denies a rival its free revival', () => {
  const game = table('la-la-la', { phase: 'revival', forces: { emperor: { tanks: 3 } } });
  expect(reactionIn(game.answer(E, { forces: from('tanks', 1) }))).toEqual({ play: 'choam.la-la-la' });
});

test('CHO-14 the easy bot closes its stronghold in advance to an army close by', () => {
  const game = table('baliset', {
    factions: [C, E],
    phase: 'shipment',
    forces: { emperor: { 'old-gap:10': 3 }, choam: { 'arrakeen:10': 2 } },
  });
  expect(reactionIn(game)).toEqual({ faction: E, territory: 'arrakeen' });
});

test('CHO-23 the easy bot thins the guard of a rival that holds a stronghold', () => {
  const game = table('trip-to-gamont', {
    phase: 'mentat',
    forces: { emperor: { 'arrakeen:10': 2, 'carthag:11': 4 } },
  });
  expect(reactionIn(game)).toEqual({ faction: E, from: 'arrakeen:10' });
});

test('CHO-11 the easy bot cashes one Worthless card, and only out of a full hand', () => {
  const cashed = (choam: CardId[]) => {
    const game = scenario({ factions: [E, C], phase: 'charity', hands: { choam }, windows: true });
    return reactionIn(game.passWindows().pass().passWindows('phase-end'));
  };
  const four: CardId[] = ['kulon', 'baliset', 'shield', 'lasgun'];
  expect([cashed(four), cashed([...four, 'hajr'])]).toEqual([{ pass: true }, { play: 'choam.cash', cards: ['kulon'] }]);
});
