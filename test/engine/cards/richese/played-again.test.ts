import { expect, test } from 'vitest';
import { from, scenario } from '../../scenario.ts';

const MESA = 'south-mesa:5';

test('RCC-11 IXC-13 a Harvester that is taken and played again doubles the blow again', () => {
  const game = scenario({
    factions: ['emperor', 'guild', 'richese'],
    modules: ['ix-cards'],
    phase: 'spice-blow',
    spiceDeck: [MESA],
    hands: { emperor: ['harvester'], guild: ['semuta-drug'] },
    windows: true,
  }).passWindows('spice-found');
  game.react('emperor', { play: 'harvester' }).react('guild', { play: 'semuta-drug' });
  game.react('guild', { play: 'harvester' }).passWindows();
  expect(game.view().spice).toEqual({ [MESA]: 40 });
});

test('RCC-10 REC-3 Recruits that is fetched and played again doubles the free rate again', () => {
  const game = scenario({
    factions: ['guild', 'richese'],
    modules: ['ecaz-cards'],
    phase: 'revival',
    forces: { guild: { tanks: 10 } },
    hands: { guild: ['recruits', 'nullentropy-box'] },
  });
  game.play('guild', 'recruits').play('guild', 'nullentropy-box').answer('guild', { card: 'recruits' });
  game.play('guild', 'recruits').answer('guild', { forces: from('tanks', 4) });
  expect([game.forces('guild', 'tanks'), game.spice('guild')]).toEqual([6, 8]);
});
