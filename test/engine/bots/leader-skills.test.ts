import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/index.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import { FIELD, fight } from '../modules/leader-skills/battle/fight.ts';
import { plan, type Table } from '../scenario.ts';

const choice = (game: Table, seed = 'test') => createBot('easy', seed).act(seatAccess(game.state, 'emperor'))?.answer;

function obey(game: Table, decision: string): Table {
  expect(game.waitingFor).toBe(decision);
  return game.answer('emperor', choice(game));
}

test('it plays the skilled leader with the weapon that earns its bonus', () => {
  const game = fight('behind', {
    skills: { bashar: 'master-of-assassins' },
    hands: { emperor: ['stunner', 'chaumas'] },
  });
  for (const seed of ['a', 'b', 'c', 'd'])
    expect(choice(game, seed)).toMatchObject({ leader: 'bashar', weapon: 'chaumas' });
});

test('it draws for the Rihani Decipherer only with a traitor to spare', () => {
  const passes = (traitor: LeaderId) => {
    const game = fight('behind', { skills: { caid: 'rihani-decipherer' }, traitors: { emperor: [traitor] } });
    game.answer('emperor', plan('caid', 1)).answer('guild', plan('guild-rep', 0)).pass();
    expect(game.waitingFor).toBe('skills.rihani-draw');
    return choice(game)?.pass;
  };
  expect([passes('burseg'), passes('staban-tuek')]).toEqual([undefined, true]);
});

test('its Diplomat copies a defense, and retreats from a defeat', () => {
  const game = fight('behind', { skills: { caid: 'diplomat' }, hands: { emperor: ['kulon'], guild: ['snooper'] } });
  game.answer('emperor', plan('caid', 0, { defense: 'kulon' }));
  game.answer('guild', plan('staban-tuek', 1, { defense: 'snooper' }));
  obey(obey(game, 'skills.diplomat-copy').pass(), 'skills.diplomat-retreat');
  expect(game.story().join()).toContain('copies the Snooper');
  expect([game.forces('emperor', FIELD), game.forces('emperor', 'tanks')]).toEqual([0, 4]);
});
