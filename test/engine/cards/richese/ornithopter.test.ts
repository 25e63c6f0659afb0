import { expect, test } from 'vitest';
import { move } from '../../factions/choam/worthless/tables.ts';
import { TOKEN, withNoField } from '../../factions/richese/no-field/tables.ts';
import { type Position, scenario } from '../../scenario.ts';

const E = 'emperor';
const CARD = 'ornithopter';
const THREE_AWAY = move('red-chasm:7', 'imperial-basin:9', 2);

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: [E, 'richese'],
    phase: 'shipment',
    hands: { emperor: [CARD, 'hajr'] },
    forces: { emperor: { 'red-chasm:7': 4, 'pasty-mesa:7': 1 } },
    ...more,
  }).pass();

test('RCC-13 one group moves up to 3 territories, and the card is discarded', () => {
  const game = table();
  game.refused(E, THREE_AWAY);
  game.play(E, CARD, { use: 'far' }).refused(E, move('red-chasm:7', 'carthag:11', 2));
  expect([game.answer(E, THREE_AWAY).forces(E, 'imperial-basin'), game.waitingOn]).toEqual([2, ['richese']]);
  expect(game.state.treacheryDiscards).toEqual([CARD]);
});

test('RCC-13 the storm still bars the way', () => {
  table({ storm: 8 })
    .play(E, CARD, { use: 'far' })
    .refused(E, move('red-chasm:7', 'shield-wall:9', 2));
});

test('RCC-13 two groups move at their normal range, and no force is in both', () => {
  const game = table().play(E, CARD, { use: 'two' });
  game.refused(E, THREE_AWAY);
  game.answer(E, move('red-chasm:7', 'pasty-mesa:7', 4)).refused(E, move('pasty-mesa:7', 'shield-wall:8', 2));
  game.answer(E, move('pasty-mesa:7', 'shield-wall:8', 1));
  expect([game.forces(E, 'pasty-mesa'), game.forces(E, 'shield-wall'), game.waitingOn]).toEqual([4, 1, ['richese']]);
});

test('RCC-13 it is played before the move', () => {
  const game = table().answer(E, { ...move('red-chasm:7', 'pasty-mesa:7', 1), stay: ['yes'] });
  expect(game.refused(E, { use: 'far' }, CARD).rule).toBe('RCC-13');
});

test('RCC-13 FRE-5 Fremen who fly rely on no power that Karama could stop', () => {
  const game = table({
    factions: ['fremen', 'richese'],
    hands: { fremen: [CARD], richese: ['karama'] },
    forces: { fremen: { 'red-chasm:7': 2 } },
  });
  game.play('fremen', CARD, { use: 'far' }).answer('fremen', THREE_AWAY);
  expect(game.log.findLast(({ facts }) => facts.from === 'red-chasm')?.rule).toBe('MOV-3');
});

test('RCC-14 Hajr adds one move at normal range', () => {
  const game = table().play(E, CARD, { use: 'far' }).play(E, 'hajr').answer(E, THREE_AWAY);
  game.refused(E, THREE_AWAY);
  expect(game.answer(E, move('imperial-basin:9', 'arrakeen:10', 2)).forces(E, 'arrakeen')).toBe(2);
});

test('RCC-14 after two groups, the Hajr move may take forces of both', () => {
  const game = table().play(E, CARD, { use: 'two' }).play(E, 'hajr');
  game.answer(E, move('red-chasm:7', 'pasty-mesa:7', 2)).answer(E, move('red-chasm:7', 'pasty-mesa:7', 2));
  game.answer(E, move('pasty-mesa:7', 'shield-wall:8', 5));
  expect([game.forces(E, 'shield-wall'), game.waitingOn]).toEqual([5, ['richese']]);
});

test('RCC-13 RIC-25 the forces of a token count as moved if the token moved, and only then', () => {
  const R = 'richese';
  const start = () =>
    table({
      factions: [R, E],
      hands: { richese: [CARD] },
      forces: { richese: { 'pasty-mesa:7': 1 } },
      arrange: withNoField(3, 'red-chasm:7'),
    }).play(R, CARD, { use: 'two' });
  const moved = start()
    .answer(R, move('red-chasm:7', 'pasty-mesa:7', TOKEN))
    .play(R, 'no-field.reveal');
  expect(moved.options(R, 'forces', { to: 'shield-wall:8' })).toEqual([1]);
  const joined = start()
    .answer(R, move('pasty-mesa:7', 'red-chasm:7', 1))
    .play(R, 'no-field.reveal');
  expect(joined.options(R, 'forces', { to: 'pasty-mesa:7' })).toEqual([1, 2, 3]);
});
