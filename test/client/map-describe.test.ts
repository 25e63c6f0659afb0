import { expect, test } from 'vitest';
import { factsOf } from '../../client/map/describe.ts';
import { expedition } from '../engine/modules/discoveries/expeditions.ts';

test('a revealed location tells what it does and where it is entered', () => {
  const view = expedition({
    factions: ['emperor', 'guild'],
    phase: 'bidding',
    locations: { cistern: 'meridian:1' },
  }).view();
  expect(factsOf(view, 'cistern')).toEqual([
    { text: 'Its occupant gains 2 spice in every Spice Collection.' },
    { text: 'Inside Meridian' },
  ]);
  expect(factsOf(view, 'meridian:1')).toEqual([{ text: 'Cistern is entered from here' }]);
});
