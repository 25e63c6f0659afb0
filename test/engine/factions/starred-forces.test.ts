import { expect, test } from 'vitest';
import { passUntil } from '../play-on.ts';
import { from, type Position, scenario } from '../scenario.ts';

const GHOLA = 'tleilaxu-ghola';
const revival = (more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['emperor', 'fremen', 'guild'],
    phase: 'revival',
    forces: { emperor: { tanks: { sardaukar: 3, ordinary: 2 } }, fremen: { tanks: { fedaykin: 3, ordinary: 2 } } },
    hands: { emperor: [GHOLA, 'karama'] },
    ...more,
  });
const sardaukar = (count: number, ordinary = 0) => ({ forces: from('tanks', { sardaukar: count, ordinary }) });
const fedaykin = (count: number) => ({ forces: from('tanks', { fedaykin: count }) });

test('REV-2 a starred force is one force and may be the free one, one a turn for each faction', () => {
  const game = revival();
  game.refused('emperor', sardaukar(2));
  game.refused('fremen', fedaykin(2));
  game.answer('emperor', sardaukar(1, 2)).answer('fremen', fedaykin(1));
  expect([game.spice('emperor'), game.spice('fremen')]).toEqual([6, 10]);
  expect([game.troops('emperor', 'tanks'), game.forces('fremen', 'tanks')]).toEqual([{ sardaukar: 2 }, 4]);
});

const MEANS = ['revival.forces', GHOLA, 'emperor.special'];
const asking = (means: string, request: object) =>
  means === 'revival.forces' ? { ...request } : { revive: 'forces', ...request };

test.each(MEANS)('REV-2 REV-6 after a Sardaukar by %s, no other means brings a second', (first) => {
  const game = revival().play('emperor', first, asking(first, sardaukar(1)));
  for (const means of MEANS.filter((other) => other !== first)) {
    game.refused('emperor', asking(means, sardaukar(1)), means);
    game.play('emperor', means, asking(means, { forces: from('tanks', 1) }));
  }
  expect(game.troops('emperor', 'tanks')).toEqual({ sardaukar: 2 });
});

test("REV-2 EMP-4 the Emperor's extra revivals use up its ally's one Fedaykin", () => {
  const game = revival({ allies: [['emperor', 'fremen']] }).pass('fremen');
  game.refused('emperor', fedaykin(2), 'emperor.ally-revival');
  game.play('emperor', 'emperor.ally-revival', fedaykin(1)).refused('fremen', fedaykin(1));
  expect(game.troops('fremen', 'tanks')).toEqual({ fedaykin: 2, ordinary: 2 });
});

test('REV-2 the limit outlasts the phase and ends with the turn', () => {
  const game = revival({
    factions: ['emperor', 'guild'],
    through: 'mentat',
    forces: { emperor: { tanks: { sardaukar: 3 } } },
  });
  const one = { forces: from('tanks', { sardaukar: 1 }) };
  game.answer('emperor', one).ready();
  expect(game.offers('emperor')).not.toContain(GHOLA);
  passUntil(game);
  game.resume().play('emperor', GHOLA, asking(GHOLA, one));
  expect([game.view().turn, game.forces('emperor', 'tanks')]).toEqual([3, 1]);
});

test('TRE-EX3 Tleilaxu Ghola returns one Sardaukar and the two others', () => {
  const game = revival({ phase: 'collection' });
  game.refused('emperor', asking(GHOLA, sardaukar(2, 2)), GHOLA);
  game.play('emperor', GHOLA, asking(GHOLA, sardaukar(1, 2)));
  expect([game.troops('emperor', 'tanks'), game.spice('emperor')]).toEqual([{ sardaukar: 2 }, 10]);
});
