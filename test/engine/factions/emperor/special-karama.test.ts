import { expect, test } from 'vitest';
import { from, type Position, scenario } from '../../scenario.ts';

const SPECIAL = 'emperor.special';
const forces = (count: number) => ({ revive: 'forces', forces: from('tanks', count) });
const revival = (more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['emperor', 'guild'],
    phase: 'revival',
    forces: { emperor: { tanks: 8 }, guild: { tanks: 2 } },
    hands: { emperor: ['karama'], guild: ['karama'] },
    dead: ['caid'],
    ...more,
  });

test('EMP-7 REV-6 KAR-5 up to 3 forces return free, past any Karama, on top of the usual 3', () => {
  const game = revival({ windows: true });
  game.refused('emperor', forces(4), SPECIAL);
  game.play('emperor', SPECIAL, forces(3));
  expect([game.waitingFor, game.spice('emperor'), game.hand('emperor')]).toEqual(['revival.ready', 10, []]);
  game.answer('emperor', { forces: from('tanks', 3) });
  expect([game.forces('emperor', 'tanks'), game.spice('emperor')]).toEqual([2, 6]);
});

test('EMP-7 or any one dead leader returns, though the others live', () => {
  const game = revival();
  game.refused('emperor', { revive: 'bashar' }, SPECIAL);
  game.play('emperor', SPECIAL, { revive: 'caid' });
  expect([game.isAlive('caid'), game.spice('emperor'), game.forces('emperor', 'tanks')]).toEqual([true, 10, 8]);
});

test('EMP-7 the usual leader revival is left', () => {
  const game = revival({ dead: ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'] });
  game.play('emperor', SPECIAL, { revive: 'caid' }).play('emperor', 'revival.leader', { leader: 'bashar' });
  expect([game.isAlive('bashar'), game.spice('emperor')]).toEqual([true, 8]);
});

test.each<Partial<Position>>([
  { rules: 'basic' },
  { phase: 'collection' },
  { hands: { emperor: ['kulon'] } },
  { dead: [], forces: { guild: { tanks: 2 } } },
])('EMP-7 KAR-11 it is closed with %j', (more) => {
  expect(revival(more).offers('emperor')).not.toContain(SPECIAL);
});

test('KAR-11 SEC-1 it is used once a game, in public, and other Karamas work as usual', () => {
  const game = revival({ hands: { emperor: ['karama', 'karama'] }, through: 'shipment', windows: true });
  game.refused('guild', forces(1), SPECIAL);
  game.play('emperor', SPECIAL, forces(1)).refused('emperor', forces(1), SPECIAL);
  expect(game.view().notes).toContainEqual(
    expect.objectContaining({ topic: 'special-karama', facts: { faction: 'emperor' } }),
  );
  game.ready().pass('guild');
  game.answer('emperor', { to: 'carthag:11', forces: from('reserves', 4) }).react('emperor', { play: 'karama-rate' });
  expect([game.spice('emperor'), game.hand('emperor')]).toEqual([8, []]);
});
