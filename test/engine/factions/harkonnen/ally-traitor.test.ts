import { expect, test } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { plan, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

function called(side: FactionId, leader: string) {
  const game = scenario({
    factions: ['emperor', 'guild', 'harkonnen'],
    phase: 'battle',
    windows: true,
    allies: [['guild', 'harkonnen']],
    forces: { emperor: { 'red-chasm:7': 4 }, [side]: { 'red-chasm:7': 2 } },
    traitors: { harkonnen: ['hasimir-fenring'] },
    hands: { emperor: ['karama'] },
  });
  game.passWindows().answer('emperor', plan('hasimir-fenring', 1)).answer(side, plan(leader, 1)).passWindows();
  return game.pass(...game.waitingOn.filter((seat) => seat !== 'harkonnen')).answer('harkonnen');
}

test('HAR-4 the ally wins by the traitor and takes the bounty', () => {
  const game = called('guild', 'guild-rep').passWindows();
  expect([
    game.spice('guild'),
    game.spice('harkonnen'),
    game.forces('guild', 'tanks'),
    game.forces('emperor', 'tanks'),
  ]).toEqual([16, 10, 0, 4]);
});

test('HAR-4 after Karama the battle resolves without the call', () => {
  const game = cancel(called('guild', 'guild-rep'), 'emperor', 'harkonnen.ally-traitor');
  expect([game.view().lastBattle?.outcome?.winner, game.isAlive('hasimir-fenring')]).toEqual(['emperor', true]);
});

test('HAR-2 a call in its own battle is beyond Karama', () => {
  expect(called('harkonnen', 'umman-kudu').view().lastBattle?.outcome?.winner).toBe('harkonnen');
});
