import { expect, test } from 'vitest';
import { newGame } from '../../scenario.ts';

test('HAR-2 Harkonnen keeps 4 traitors, starts with 2 cards and may hold 8', () => {
  const game = newGame({ factions: ['harkonnen', 'emperor'] });
  game.answer('emperor', { traitor: String(game.options('emperor', 'traitor')[0]) });
  expect(game.view('harkonnen').seat?.traitors).toHaveLength(4);
  expect(game.view().factions).toMatchObject([
    { handSize: 2, handLimit: 8 },
    { handSize: 1, handLimit: 4 },
  ]);
});
