import { expect, test } from 'vitest';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const position: Position = {
  factions: ['choam', 'emperor', 'tleilaxu'],
  phase: 'revival',
  forces: { choam: { tanks: 12 } },
  spice: { choam: 20 },
};

function stopped(more: Partial<Position> = {}): Table {
  const game = scenario({ ...position, hands: { emperor: ['karama'] }, windows: true, ...more }).passWindows();
  return cancel(game.answer('choam', { forces: from('tanks', 2) }), 'emperor', 'choam.revival');
}

test('CHO-9 REV-6 CHOAM revives any number at 1 spice each, none free, paid to the Tleilaxu', () => {
  const game = scenario(position).answer('choam', { forces: from('tanks', 12) });
  expect([game.forces('choam', 'tanks'), game.spice('choam'), game.spice('tleilaxu')]).toEqual([0, 8, 22]);
  expect(game.log.filter(({ rule }) => rule === 'CHO-9')).toHaveLength(1);
});

test('CHO-9 its leaders cost the usual price', () => {
  const dead = ['frankos-aru', 'lady-jalma', 'duke-verdun', 'rajiv-londine', 'viscount-tull'] as const;
  const game = scenario({ ...position, dead: [...dead] }).play('choam', 'revival.leader', { leader: 'lady-jalma' });
  expect(game.spice('choam')).toBe(16);
});

test('REV-6 a Tleilaxu ally halves the total, and a raised limit does not lower it', () => {
  const game = scenario({ ...position, allies: [['choam', 'tleilaxu']] });
  game.play('tleilaxu', 'tleilaxu.favour-ally').play('tleilaxu', 'tleilaxu.raise-limits', { factions: ['choam'] });
  expect(game.answer('choam', { forces: from('tanks', 9) }).spice('choam')).toBe(15);
});

test('CHO-36 after Karama CHOAM chooses afresh: 3 at most, at 2 each', () => {
  const game = stopped();
  expect([game.forces('choam', 'tanks'), game.options('choam', 'forces').at(-1)]).toEqual([12, 3]);
  expect(game.answer('choam', { forces: from('tanks', 3) }).spice('choam')).toBe(14);
});

test('CHO-36 after Karama the Tleilaxu may allow 5', () => {
  const game = stopped().play('tleilaxu', 'tleilaxu.raise-limits', { factions: ['choam'] });
  expect(game.options('choam', 'forces').at(-1)).toBe(5);
});

test('REC-7 Recruits leaves CHOAM unlimited, or at 7 after Karama', () => {
  const more: Partial<Position> = { modules: ['ecaz-cards'], hands: { emperor: ['karama', 'recruits'] } };
  const most = (game: Table) => game.play('emperor', 'recruits').passWindows().options('choam', 'forces').at(-1);
  expect([most(scenario({ ...position, ...more })), most(stopped(more))]).toEqual([12, 7]);
});
