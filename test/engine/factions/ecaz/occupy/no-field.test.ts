import { expect, test } from 'vitest';
import { plan } from '../../../scenario.ts';
import { withNoField } from '../../richese/no-field/tables.ts';
import { CARTHAG, fight, joint, standing } from './joint.ts';

const beside = (value: 0 | 3 | 5, lead: 'ecaz' | 'richese', foe: 'emperor' | 'atreides' = 'emperor') =>
  joint({ ally: 'richese', army: 1, foe, arrange: withNoField(value, CARTHAG) }).answer('ecaz', { lead });

test('ECA-29 RIC-28 a leading Ecaz dials the forces that the token will bring', () => {
  const game = beside(3, 'ecaz');
  expect(game.field('ecaz', 'dial')).toMatchObject({ min: 3, max: 7 });
  fight(game, { ecaz: plan('sanya-ecaz', 6), emperor: plan('caid', 0) });
  expect(standing(game, 'ecaz', 'richese')).toEqual([2, 1]);
});

test('ECA-33 RIC-27 the token beside a beaten Ecaz is revealed, and its forces die', () => {
  const game = fight(beside(5, 'ecaz'), { ecaz: plan('sanya-ecaz', 3), emperor: plan('caid', 8) });
  expect([game.forces('richese', 'tanks'), game.forces('ecaz', 'tanks')]).toEqual([6, 5]);
});

test.each([
  ['ecaz', ['emperor', null]],
  ['richese', ['emperor', 'ecaz', null]],
] as const)('ECA-29 RIC-21 with %s leading, the value stays secret from %o', (lead, viewers) => {
  const seen = (value: 0 | 5) => {
    const game = beside(value, lead);
    return viewers.map((viewer) => [game.view(viewer), game.story(viewer)]);
  };
  expect(seen(0)).toEqual(seen(5));
});

test('ECA-31 RIC-29 Prescience cannot ask a leading Ecaz for a dial that a token is part of', () => {
  expect(beside(3, 'ecaz', 'atreides').options('atreides', 'element')).not.toContain('dial');
});
