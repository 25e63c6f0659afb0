import { expect, test } from 'vitest';
import { beforeDealing } from '../../../../engine/phases/setup.ts';
import { LEADERS, leadersOf } from '../../../../shared/leaders.ts';
import { seal } from '../../phases/duel.ts';
import { from, newGame, plan, type Seating, scenario, type Table } from '../../scenario.ts';
import { E, pile } from './ambassadors/embassy.ts';

function started(more: Partial<Seating> = {}) {
  const game = newGame({ factions: [E, 'guild', 'tleilaxu'], ...more });
  for (const seat of game.waitingOn) game.answer(seat, { traitor: String(game.options(seat, 'traitor')[0]) });
  return game;
}

const loyal = (game: Table) => game.view().notes.find(({ topic }) => topic === 'loyalty')?.facts.leader;

test('ECA-1 ECA-2 ECA-3 the start, free revival and leaders are as printed', () => {
  const game = started();
  expect([game.spice(E), game.forces(E, 'imperial-basin:10'), game.forces(E, 'reserves')]).toEqual([12, 6, 14]);
  expect(game.view().factions[0].handLimit).toBe(4);
  const held = game.view(E).seat?.leaders.filter(({ holder }) => holder === E);
  expect(held?.map(({ id }) => LEADERS[id].strength)).toEqual([4, 4, 3, 3, 2]);
  const revival = scenario({ factions: [E, 'guild'], phase: 'revival', forces: { ecaz: { tanks: 3 } } });
  expect(revival.answer(E, { forces: from('tanks', 3) }).spice(E)).toBe(8);
});

test('ECA-4 one Ecaz traitor card, drawn at random, is shown and never dealt', () => {
  const drawn = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const game = started({ rules: 'advanced', seed });
    const cards = [...game.state.traitorDeck, ...game.state.factions.flatMap(({ traitors }) => traitors)];
    expect(leadersOf(E).filter((id) => !cards.includes(id))).toEqual([loyal(game)]);
    expect(game.story().filter((line) => line.includes('is loyal'))).toHaveLength(1);
    return loyal(game);
  });
  expect(new Set(drawn).size).toBeGreaterThan(1);
  expect(loyal(started())).toBeUndefined();
});

test('ECA-4 nobody is asked to call the loyal leader a traitor', () => {
  const both = { 'red-chasm:7': 2 };
  const game = scenario({
    rules: 'advanced',
    factions: [E, 'guild'],
    phase: 'battle',
    forces: { ecaz: both, guild: both },
    arrange: (table) => beforeDealing.fire(table),
  });
  seal(game, plan(String(loyal(game)), 0, { support: 0 }), plan('staban-tuek', 0, { support: 0 }));
  expect([game.waitingFor, game.waitingOn]).toEqual(['battle.traitor', [E]]);
});

test('ECA-7 the supply is the Ecaz token and five at random, of eleven with none for Moritani', () => {
  const [first, second] = ['a', 'b'].map((seed) => started({ seed }));
  const all = new Set([...pile(first, 'supply'), ...pile(first, 'pool')]);
  expect([pile(first, 'supply').length, pile(first, 'supply')[0], all.size]).toEqual([6, E, 11]);
  expect(all.has('moritani')).toBe(false);
  expect(pile(first, 'supply')).not.toEqual(pile(second, 'supply'));
});
