import { expect, test } from 'vitest';
import { fight, outcome } from '../../../phases/duel.ts';
import { plan } from '../../../scenario.ts';
import { alive, type Cards, CHASM, revealed, table, totals } from './armed.ts';

const weapon = 'mirror-weapon';

test.each<[Cards, boolean[]]>([
  [{ weapon: 'chaumas' }, [false, false]],
  [{ weapon: 'chaumas', defense: 'snooper' }, [false, true]],
  [{ weapon: 'stunner', defense: 'snooper' }, [false, false]],
  [{ weapon: 'stunner', defense: 'weirding-way' }, [false, true]],
  [{ weapon: 'poison-blade', defense: 'shield' }, [false, false]],
  [{ weapon: 'chemistry', defense: 'shield' }, [false, false]],
  [{ weapon: 'chemistry', defense: 'snooper' }, [false, true]],
  [{ weapon: 'lasgun', defense: 'snooper' }, [false, false]],
  [{ weapon: 'artillery-strike', defense: 'shield' }, [false, true]],
  [{ weapon: 'baliset' }, [true, true]],
  [{ defense: 'snooper' }, [true, true]],
])('RCC-8 IXC-3 the Mirror against %j', (theirs, living) => {
  expect(alive(revealed({ weapon }, theirs).pass())).toEqual(living);
});

test('RCC-8 the table is told what is copied, and a slot card is not', () => {
  expect(revealed({ weapon }, { weapon: 'chaumas' }).story()).toContain(
    'The Mirror Weapon of Emperor copies the Chaumas.',
  );
  const game = revealed({ weapon }, { weapon: 'reinforcements' }).pass();
  expect(game.story()).toContain('The Mirror Weapon of Emperor has no weapon to copy.');
  expect(totals(game)).toEqual([7, 8]);
});

test('RCC-9 a mirrored Lasgun explodes with a Shield', () => {
  expect(outcome(revealed({ weapon, defense: 'shield' }, { weapon: 'lasgun' }).pass())?.explosion).toBe(true);
});

test('RCC-9 the Mirror chooses first about a Tooth, and its use does not spend the original', () => {
  const game = revealed({ weapon: 'poison-tooth' }, { weapon });
  expect([game.waitingFor, game.waitingOn]).toEqual(['poison-tooth', ['guild']]);
  game.answer('guild').pass('emperor').pass().answer('emperor', { cards: [] });
  expect([alive(game), game.hand('emperor')]).toEqual([[false, false], ['poison-tooth']]);
});

test.each([
  ['kill', 'spare', false],
  ['spare', 'kill', false],
  ['spare', 'spare', true],
])('RCC-9 RCC-22 a mirrored Stone Burner set to %s, and the original to %s', (first, second, lives) => {
  const game = revealed({ weapon: 'stone-burner' }, { weapon });
  expect(game.waitingOn).toEqual(['guild']);
  game.answer('guild', { effect: first }).answer('emperor', { effect: second }).pass();
  expect([alive(game), totals(game)]).toEqual([
    [lives, lives],
    [3, 5],
  ]);
});

test.each<Cards>([{ weapon }, { weapon: 'stone-burner' }, { defense: 'portable-snooper' }])(
  'RCC-3 a winner discards %j, but a sole caller may keep it',
  (cards) => {
    const [won, called] = [false, true].map((calls) => {
      const forces = { emperor: { [CHASM]: 12 }, guild: { [CHASM]: 6 } };
      const game = revealed(cards, {}, { forces, traitors: { emperor: ['staban-tuek'] } });
      if (game.waitingFor === 'stone-burner') game.answer('emperor', { effect: 'spare' });
      return calls ? game.answer('emperor').pass().answer('emperor', { cards: [] }) : game.pass();
    });
    expect([outcome(won)?.winner, won.hand('emperor')]).toEqual(['emperor', []]);
    expect(called.hand('emperor')).toEqual(Object.values(cards));
  },
);

test.each([weapon, 'stone-burner'] as const)('RCC-25 the Voice reaches %s only by name', (card) => {
  const voiced = (order: string, what: string) =>
    table({
      factions: ['emperor', 'bene-gesserit', 'richese'],
      forces: { emperor: { [CHASM]: 7 }, 'bene-gesserit': { [CHASM]: 6 } },
      hands: { emperor: [card] },
    })
      .answer('bene-gesserit', { order, what })
      .options('emperor', 'weapon');
  expect([voiced('play', card), voiced('not-play', card)]).toEqual([[card], ['none']]);
  for (const kind of ['poison-weapon', 'projectile-weapon']) {
    expect([voiced('play', kind), voiced('not-play', kind)]).toEqual([
      ['none', card],
      ['none', card],
    ]);
  }
});

test('RCC-8 ATR-7 Prescience is told of the Mirror itself, which then copies what Atreides plays', () => {
  const game = table({
    factions: ['atreides', 'guild', 'richese'],
    forces: { atreides: { [CHASM]: 7 }, guild: { [CHASM]: 6 } },
    hands: { atreides: ['chaumas'], guild: [weapon] },
  });
  game.answer('atreides', { element: 'weapon' }).answer('guild', { weapon });
  expect(game.story('atreides').join()).toContain('will play Mirror Weapon');
  expect(game.story('richese').join()).not.toContain('Mirror');
  fight(game, plan('gurney-halleck', 1, { weapon: 'chaumas' }), plan('staban-tuek', 0, { weapon }));
  expect(game.isAlive('gurney-halleck')).toBe(false);
});
