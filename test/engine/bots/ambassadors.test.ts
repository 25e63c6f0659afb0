import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/seat-access.ts';
import { E, embassy, met, onMap } from '../factions/ecaz/ambassadors/embassy.ts';
import type { Table } from '../scenario.ts';

function act(game: Table) {
  const [seat] = game.waitingOn;
  const action = createBot('easy', 'test').act(seatAccess(game.state, seat));
  return game.play(seat, action.decision, action.answer);
}

test('it places an Ambassador, but keeps spice for shipping', () => {
  const game = embassy({}, { phase: 'revival', spice: { ecaz: 5 } });
  expect([Object.keys(onMap(act(act(game)))).length, game.spice(E), game.waitingFor]).toEqual([1, 4, 'test.halt']);
});

test('it sells Worthless cards and no others', () => {
  expect(act(met('choam', { hands: { ecaz: ['kulon', 'shield'] } })).hand(E)).toEqual(['shield']);
});

test('it lands and moves forces into strongholds', () => {
  for (const game of [met('guild'), met('fremen', { forces: { ecaz: { 'red-chasm:7': 4 } } })]) {
    expect(
      act(game)
        .view()
        .factions.find(({ id }) => id === E)?.strongholds,
    ).toHaveLength(1);
  }
});

test('it gives its ally an effect that it has no use for', () => {
  const game = met('tleilaxu', { allies: [[E, 'emperor']], forces: { emperor: { tanks: 4 } } });
  expect(act(act(game)).forces('emperor', 'tanks')).toBe(0);
});
