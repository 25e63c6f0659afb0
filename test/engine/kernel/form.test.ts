import { expect, test } from 'vitest';
import type { Answer } from '../../../shared/forms.ts';
import { from, plan, scenario } from '../scenario.ts';

const table = (phase: 'storm' | 'shipment' | 'battle') =>
  scenario({
    factions: ['emperor', 'guild'],
    phase,
    forces: { emperor: { 'red-chasm:7': 2 }, guild: { 'red-chasm:7': 2 } },
  });
const ship = (more: Answer) =>
  table('shipment').refused('emperor', { to: 'arrakeen:10', forces: from('reserves', 1), ...more }).reason;
const propose = (more: Answer) =>
  table('storm').refused('emperor', { with: ['guild'], terms: 'Peace', ...more }, 'deal.propose').reason;
const INHERITED = ['__proto__', 'constructor', 'toString'];

test('a number field takes only whole numbers in its range', () => {
  for (const dial of [0, 4, 1.5, Number.NaN, Number.POSITIVE_INFINITY, '2', true, ['2'], {}]) {
    expect(table('storm').refused('emperor', { dial }).reason).toBe('Sectors must be a whole number from 1 to 3.');
  }
  expect(table('battle').refused('emperor', plan('caid', 0.5)).reason).toBe('Dial must be one of 0, 1, 2.');
});

test('a choice or a place takes only its options', () => {
  for (const value of ['', 'nowhere', 0, false, ['caid'], {}, ...INHERITED]) {
    const cause = `${JSON.stringify(value)} is not an option for`;
    expect(table('battle').refused('emperor', { ...plan('caid', 0), leader: value }).reason).toBe(`${cause} "Leader".`);
    expect(ship({ to: value })).toBe(`${cause} "Ship to".`);
  }
});

test('a field of several choices takes a list of different options', () => {
  for (const value of ['guild', [], ['guild', 'guild'], 1, {}]) {
    expect(propose({ with: value })).toBe('"With" takes 1 different options.');
  }
  expect(propose({ with: ['constructor'] })).toBe('"constructor" is not an option for "With".');
});

test('a forces field takes whole counts of its own rows, within its bounds', () => {
  for (const forces of [3, 'all', ['reserves/ordinary'], true])
    expect(ship({ forces })).toContain('a count for each row');
  for (const count of [-1, 0.5, 19]) expect(ship({ forces: from('reserves', count) })).toContain('takes 0 to 18 from');
  for (const count of [0, 11]) expect(ship({ forces: from('reserves', count) })).toContain('takes 1 to 10 in all');
  for (const key of ['tanks/ordinary', ...INHERITED]) {
    expect(ship({ forces: { ...from('reserves', 1), [key]: 1 } })).toContain(`has no row "${key}"`);
  }
});

test('a text field takes text that is neither blank nor too long', () => {
  for (const terms of ['x'.repeat(301), 5, ['x']])
    expect(propose({ terms })).toBe('Terms must be text of at most 300 characters.');
  expect(propose({ terms: '  ' })).toBe('The answer is incomplete: "Terms" is missing.');
});

test.each(['stray', ...INHERITED])('the stray field %s is refused, beside an answer or a pass', (key) => {
  const cause = `This form has no field "${key}".`;
  expect(ship({ [key]: { dial: 1 } })).toBe(cause);
  expect(table('shipment').refused('emperor', { pass: true, [key]: 1 }).reason).toBe(cause);
});

test('a missing field and a pass that is not offered are refused', () => {
  expect(table('storm').refused('emperor').reason).toBe('The answer is incomplete: "Sectors" is missing.');
  expect(table('storm').refused('emperor', { pass: true }).reason).toBe('You cannot pass here.');
});
