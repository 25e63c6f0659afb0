import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const EXTRA = 'emperor.ally-revival';
const position: Position = {
  factions: ['atreides', 'emperor', 'guild'],
  phase: 'revival',
  allies: [['atreides', 'emperor']],
  forces: { atreides: { tanks: 8 } },
};

test("EMP-EX1 EMP-4 the Emperor buys up to 3 revivals beyond its ally's limit", () => {
  const game = scenario(position).answer('atreides', { forces: from('tanks', 3) });
  game.refused('emperor', { forces: from('tanks', 4) }, EXTRA);
  game.play('emperor', EXTRA, { forces: from('tanks', 3) }).refused('emperor', { forces: from('tanks', 1) }, EXTRA);
  expect([game.forces('atreides', 'tanks'), game.spice('atreides'), game.spice('emperor')]).toEqual([2, 8, 4]);
});

test('EMP-5 Karama stops them for the turn and nothing is paid', () => {
  const game = scenario({ ...position, hands: { guild: ['karama'] }, windows: true }).play('emperor', EXTRA, {
    forces: from('tanks', 2),
  });
  cancel(game, 'guild', EXTRA).refused('emperor', { forces: from('tanks', 1) }, EXTRA);
  expect([game.forces('atreides', 'tanks'), game.spice('emperor')]).toEqual([8, 10]);
});
