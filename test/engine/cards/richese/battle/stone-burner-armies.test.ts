import { expect, test } from 'vitest';
import { led, seal, standing } from '../../../factions/ecaz/occupy/joint.ts';
import { CHASM, turn, withNoField } from '../../../factions/richese/no-field/tables.ts';
import { plan } from '../../../scenario.ts';
import { totals } from './armed.ts';

const weapon = 'stone-burner';
const SPARE = { effect: 'spare' };

test.each([
  ['ecaz', 'sanya-ecaz', [5, 4]],
  ['guild', 'guild-rep', [4, 5]],
] as const)(
  "RCC-24 ECA-34 the Guild's 3 undialed and 2 of Ecaz's 5 beat 4, with %s leading",
  (lead, leader, counts) => {
    const game = led(lead, { bystanders: ['richese'], hands: { emperor: [weapon] } });
    seal(game, { [lead]: plan(leader, 4), emperor: plan('caid', 4, { weapon }) })
      .answer('emperor', SPARE)
      .pass();
    expect([totals(game), standing(game, 'ecaz', 'guild', 'emperor')]).toEqual([counts, [2, 3, 0]]);
  },
);

test.each([
  ['ecaz', 'sanya-ecaz', [3, 1]],
  ['guild', 'guild-rep', [1, 2]],
] as const)("HAW-13 HAW-11 when a leading %s withdraws, its partner's undialed still count", (lead, leader, counts) => {
  const game = led(lead, {
    bystanders: ['richese'],
    modules: ['ecaz-cards'],
    hands: { [lead]: ['harass-and-withdraw'], emperor: [weapon] },
  });
  seal(game, { [lead]: plan(leader, 4, { weapon: 'harass-and-withdraw' }), emperor: plan('caid', 7, { weapon }) });
  expect(totals(game.answer('emperor', SPARE).pass())).toEqual(counts);
});

test.each([
  [5, 6, 6],
  [0, 1, 0],
])('RCC-20 RIC-27 the %i forces of a No-Field count as undialed', (value, undialed, left) => {
  const game = turn({
    phase: 'battle',
    forces: { richese: { [CHASM]: 2 }, emperor: { [CHASM]: 4 } },
    hands: { emperor: [weapon] },
    arrange: withNoField(value, CHASM),
  });
  seal(game, { richese: plan('talis-balt', 1), emperor: plan('caid', 0, { weapon }) });
  game.answer('emperor', SPARE).pass();
  expect([totals(game), game.forces('richese', CHASM)]).toEqual([[undialed, 4], left]);
});
