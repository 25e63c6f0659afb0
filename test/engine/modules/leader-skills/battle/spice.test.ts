import { expect, test } from 'vitest';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { E, FIELD, fight, G } from './fight.ts';

const [NORTH, SOUTH] = ['pasty-mesa:7', 'pasty-mesa:5'];
const ON_THE_MESA: Position['forces'] = { emperor: { [NORTH]: 7 }, guild: { [NORTH]: 7 } };

function fought(dial: number, more: Partial<Position>, theirs = {}): Table {
  return fight('behind', more)
    .answer(E, plan('caid', dial))
    .answer(G, plan('staban-tuek', 0, theirs))
    .pass();
}

const smuggler: Partial<Position> = { skills: { caid: 'smuggler' }, boardSpice: { [FIELD]: 8 } };
const sandmaster: Partial<Position> = { skills: { caid: 'sandmaster' }, boardSpice: { [FIELD]: 8 } };

test.each([0, 5])("SKL-44 the Smuggler takes its leader's strength with a dial of %i, win or lose", (dial) => {
  const game = fought(dial, smuggler);
  expect([game.spice(E), game.state.spice]).toEqual([13, { [FIELD]: 5 }]);
});

test('SKL-44 SKL-9 it takes no more than lies there, and nothing if killed', () => {
  expect(fought(0, { ...smuggler, boardSpice: { [FIELD]: 2 } }).spice(E)).toBe(12);
  expect(fought(0, { ...smuggler, hands: { guild: ['chaumas'] } }, { weapon: 'chaumas' }).spice(E)).toBe(10);
});

test('SKL-45 the holder picks among piles', () => {
  const game = fought(0, { ...smuggler, forces: ON_THE_MESA, boardSpice: { [SOUTH]: 4, [NORTH]: 2 } });
  expect(game.options(E, SOUTH)).toEqual([1, 2, 3]);
  expect(game.answer(E, { [SOUTH]: 1 }).state.spice).toEqual({ [SOUTH]: 3 });
});

test('SKL-45 Zoal takes the strength that it copies', () => {
  const game = fight('behind', { factions: ['tleilaxu', G], skills: { zoal: 'smuggler' }, boardSpice: { [FIELD]: 8 } });
  game.answer('tleilaxu', plan('zoal', 0)).answer(G, plan('staban-tuek', 1)).pass();
  expect(game.spice('tleilaxu')).toBe(15);
});

test('SKL-45 CAL-21 the Smuggler is paid before the Sandmaster adds', () => {
  const both = (lying: number) =>
    fought(5, { skills: { caid: 'sandmaster', 'staban-tuek': 'smuggler' }, boardSpice: { [FIELD]: lying } });
  expect([both(6).state.spice, both(4).state.spice, both(4).spice(G)]).toEqual([{ [FIELD]: 4 }, {}, 14]);
});

test('SKL-42 a win adds 3 spice to a pile, but not a defeat or a bare territory', () => {
  expect(fought(5, sandmaster).state.spice).toEqual({ [FIELD]: 11 });
  expect(fought(0, sandmaster).state.spice).toEqual({ [FIELD]: 8 });
  expect(fought(5, { ...sandmaster, boardSpice: {} }).state.spice).toEqual({});
});

test('SKL-42 the holder picks the pile', () => {
  const game = fought(5, { ...sandmaster, forces: ON_THE_MESA, boardSpice: { [SOUTH]: 4, [NORTH]: 2 } });
  expect(game.answer(E, { pile: NORTH }).state.spice).toEqual({ [SOUTH]: 4, [NORTH]: 5 });
});
