import { expect, test } from 'vitest';
import type { Answer } from '../../../../../shared/forms.ts';
import { type Position, plan, scenario, type Table } from '../../../scenario.ts';
import { CARTHAG, seal } from './joint.ts';

const FENRING = 'hasimir-fenring';
const NARVI = plan('bindikk-narvi', 3, { support: 3 });

function revealed(own: Answer, theirs: Answer, more: Partial<Position> = {}) {
  const game = scenario({
    rules: 'advanced',
    factions: ['emperor', 'ecaz', 'guild'],
    phase: 'battle',
    windows: true,
    forces: { ecaz: { [CARTHAG]: 5 }, emperor: { [CARTHAG]: 5 } },
    hands: { ecaz: ['karama', 'baliset'], emperor: ['chaumas', 'cheap-hero'] },
    ...more,
  });
  return seal(game.passWindows(), { ecaz: own, emperor: theirs }).passWindows('ecaz.unarmed');
}
const special = (game: Table) => game.react('ecaz', { play: 'ecaz.special' }).passWindows();
const totals = (game: Table) =>
  game
    .pass()
    .story()
    .find((line) => line.includes(' wins in '));

test('ECA-EX4 ECA-42 the gap of 4 makes 9 against 8, and Ecaz loses 3 forces', () => {
  const game = special(revealed(NARVI, plan(FENRING, 2, { support: 2 })));
  expect(game.waitingFor).toBe('battle.traitor');
  expect(totals(game)).toBe('Ecaz wins in Carthag, 9 to 8.');
  expect([game.forces('ecaz', 'tanks'), game.spice('ecaz'), game.hand('ecaz')]).toEqual([3, 7, ['baliset']]);
  expect(game.view().notes.map(({ topic }) => topic)).toContain('special-karama');
});

test('ECA-43 the gap counts though the leader dies, and a Cheap Hero is 0', () => {
  expect(totals(special(revealed(NARVI, plan(FENRING, 0, { weapon: 'chaumas' }))))).toBe(
    'Ecaz wins in Carthag, 7 to 6.',
  );
  expect(totals(special(revealed(NARVI, plan('cheap-hero', 0))))).toBe('Ecaz wins in Carthag, 7 to 0.');
});

test('ECA-43 it needs both slots empty, a leader on each side and the Advanced game', () => {
  const games = [
    revealed({ ...NARVI, defense: 'baliset' }, plan(FENRING, 0)),
    revealed(NARVI, plan('none', 0), {
      hands: { ecaz: ['karama'] },
      dead: [FENRING, 'captain-aramsham', 'caid', 'burseg', 'bashar'],
    }),
    revealed(plan('bindikk-narvi', 3), plan(FENRING, 0), { rules: 'basic' }),
  ];
  expect(games.map((game) => game.waitingFor)).toEqual(['battle.traitor', 'battle.traitor', 'battle.traitor']);
});

test('ECA-42 SEC-5 Ecaz is asked whether or not it holds a Karama', () => {
  const game = revealed(NARVI, plan(FENRING, 0), { hands: { ecaz: ['baliset'] } });
  expect([game.waitingFor, game.waitingOn]).toEqual(['window', ['ecaz']]);
  game.refused('ecaz', { play: 'ecaz.special' });
});
