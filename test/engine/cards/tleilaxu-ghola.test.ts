import { expect, test } from 'vitest';
import { without } from '../../../engine/core/treachery.ts';
import { from, newGame, plan, scenario } from '../scenario.ts';
import { duel } from './tables.ts';

const GHOLA = 'tleilaxu-ghola';
const revival = () =>
  scenario({
    factions: ['harkonnen', 'guild'],
    phase: 'revival',
    hands: { harkonnen: [GHOLA] },
    forces: { harkonnen: { tanks: 9 } },
    dead: ['feyd-rautha', 'feyd-rautha', 'guild-rep'],
  });

test('TRE-12 up to 5 forces return free, and normal revivals are not used up', () => {
  const game = revival();
  game.refused('harkonnen', { revive: 'forces', forces: from('tanks', 6) }, GHOLA);
  game.play('harkonnen', GHOLA, { revive: 'forces', forces: from('tanks', 5) });
  expect([game.forces('harkonnen', 'reserves'), game.spice('harkonnen'), game.hand('harkonnen')]).toEqual([16, 10, []]);
  game.answer('harkonnen', { forces: from('tanks', 3) });
  expect([game.forces('harkonnen', 'reserves'), game.spice('harkonnen')]).toEqual([19, 8]);
});

test('TRE-12 any one of its own dead leaders returns free, in place of forces', () => {
  const game = revival();
  game.refused('harkonnen', { revive: 'guild-rep' }, GHOLA);
  game.refused('harkonnen', { revive: 'umman-kudu' }, GHOLA);
  game.refused('harkonnen', { revive: 'feyd-rautha', forces: from('tanks', 1) }, GHOLA);
  game.play('harkonnen', GHOLA, { revive: 'feyd-rautha' });
  expect([game.isAlive('feyd-rautha'), game.spice('harkonnen')]).toEqual([true, 10]);
});

test('TRE-13 a leader killed and revived fights again that phase in another territory', () => {
  const forces = { 'red-chasm:7': 3, 'basin:9': 3 };
  const game = duel({ emperor: [GHOLA], guild: ['stunner'] }, { forces: { emperor: forces, guild: forces } });
  game.answer('emperor', { territory: 'basin' }).answer('emperor', plan('caid', 0));
  game
    .answer('guild', plan('guild-rep', 0, { weapon: 'stunner' }))
    .pass()
    .answer('guild');
  game.refused('emperor', plan('caid', 0));
  game.play('emperor', GHOLA, { revive: 'caid' }).answer('emperor', plan('caid', 0));
  expect(game.answer('guild', plan('soo-soo-sook', 0)).pass().forces('guild', 'red-chasm')).toBe(0);
});

test('TRE-13 a revived leader cannot join a sealed plan', () => {
  const game = duel({ emperor: [GHOLA] }, { dead: ['hasimir-fenring'] });
  const sealed = game.decisionOf('emperor');
  game.answer('emperor', plan('bashar', 0)).play('emperor', GHOLA, { revive: 'hasimir-fenring' });
  game.refused('emperor', plan('hasimir-fenring', 0), sealed);
  expect(game.answer('guild', plan('master-bewt', 0)).pass().view().lastBattle?.outcome?.winner).toBe('guild');
});

test('TRE-14 nothing is played "at any time" between the reveal and the end of the losses', () => {
  const game = duel(
    { emperor: ['kulon'], fremen: [GHOLA, 'truthtrance'] },
    { dead: ['jamis'], forces: { emperor: { 'pasty-mesa:6': 2, 'pasty-mesa:7': 2 }, guild: { 'pasty-mesa:7': 1 } } },
  );
  const barred = () => [GHOLA, 'truthtrance'].map((card) => game.refused('fremen', {}, card).rule);
  game.answer('emperor', plan('caid', 1, { weapon: 'kulon' }));
  expect(game.offers('fremen')).toEqual(expect.arrayContaining([GHOLA, 'truthtrance']));
  game.answer('guild', plan('guild-rep', 0));
  expect(barred()).toEqual(['TRE-14', 'TRE-14']);
  game.pass();
  expect(barred()).toEqual(['TRE-14', 'TRE-14']);
  game.answer('emperor', { ordinary: from('pasty-mesa:6', 1) });
  expect(game.play('fremen', GHOLA).isAlive('jamis')).toBe(true);
});

test('TRE-14 nothing is played during setup', () => {
  const game = newGame({ factions: ['emperor', 'guild'] });
  const { state } = game;
  state.treacheryDeck = without(state.treacheryDeck, 'truthtrance');
  state.factions.find(({ id }) => id === 'guild')?.hand.push('truthtrance');
  expect(state.phase).toBe('setup');
  game.refused('guild', {}, 'truthtrance');
});
