import { expect, test } from 'vitest';
import type { Game } from '../../../../engine/kernel/game.ts';
import { type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const PLACE = 'choam.inflation';
const pause: Position = { factions: ['choam', 'emperor', 'guild'], phase: 'mentat' };
const bribe = { with: ['guild'], terms: 'Peace', bribe: 'to-guild', amount: 1 };

function showing(...faces: ('double' | 'cancel')[]) {
  return (game: Game) => {
    game.state.slices.inflation = { placed: true, faces };
  };
}

test('CHO-6 VIC-8 the Mentat Pause waits for CHOAM, which places the token once', () => {
  const game = scenario(pause);
  expect(game.waitingOn).toEqual(['choam']);
  game.refused('guild', { face: 'cancel' }, PLACE);
  game.play('choam', PLACE, { face: 'cancel' }).refused('choam', { face: 'double' }, PLACE);
  expect(game.state.slices.inflation?.faces).toEqual(['cancel', 'double']);
  expect(game.view().notes.find(({ topic }) => topic === 'inflation')?.facts.text).toContain('shows Cancel');
  expect(scenario({ ...pause, phase: 'charity' }).offers('choam')).not.toContain(PLACE);
});

test('CHO-6 CHO-36 it flips and then leaves for good, with no choice and no chance for Karama', () => {
  const after = (arrange: Position['arrange']) =>
    scenario({ ...pause, hands: { guild: ['karama'] }, windows: true, arrange });
  const [flipped, removed] = [after(showing('cancel', 'double')), after(showing('double'))];
  expect([flipped.waitingFor, flipped.state.slices.inflation?.faces]).toEqual(['test.halt', ['double']]);
  expect([removed.waitingFor, removed.state.slices.inflation]).toEqual(['test.halt', { placed: true, faces: [] }]);
});

test('CHO-36 Karama keeps the token off the table for this Mentat Pause only', () => {
  const game = scenario({ ...pause, hands: { guild: ['karama'] }, windows: true });
  cancel(game.play('choam', PLACE, { face: 'double' }), 'guild', PLACE).refused('choam', { face: 'cancel' }, PLACE);
  expect(game.state.slices.inflation).toEqual({ placed: false, faces: [] });
});

test('CHO-EX1 CHO-7 Double doubles the income and each claim, and leaves who may claim alone', () => {
  const game = scenario({
    factions: ['choam', 'fremen', 'guild', 'emperor', 'atreides', 'harkonnen'],
    phase: 'charity',
    spice: { choam: 1, fremen: 0, guild: 1, emperor: 2 },
    arrange: showing('double', 'cancel'),
  });
  expect([game.spice('choam'), game.quote('fremen').confirm]).toEqual([25, 'Claim 4 spice']);
  game.refused('emperor');
  game.answer('fremen').answer('guild').pass();
  expect([game.spice('choam'), game.spice('fremen'), game.spice('guild')]).toEqual([19, 4, 3]);
});

test('CHO-7 no bribe is made under Double, though a deal without spice is', () => {
  const game = scenario({ ...pause, phase: 'charity', arrange: showing('double') });
  expect(game.refused('emperor', bribe, 'deal.propose').rule).toBe('CHO-7');
  game.play('emperor', 'deal.propose', { with: ['guild'], terms: 'Peace' });
  const later = scenario({ ...pause, phase: 'charity', arrange: showing('cancel') });
  expect(later.play('emperor', 'deal.propose', bribe).offers('guild')).toContain('deal.answer');
});

test('CHO-7 a bribe that was proposed before Double turned up cannot be accepted', () => {
  const game = scenario({ ...pause, phase: 'collection', arrange: showing('cancel', 'double') });
  game.play('emperor', 'deal.propose', bribe).resume();
  expect(game.view().phase).toBe('storm');
  expect(game.refused('guild', { reply: 'accept' }, 'deal.answer').rule).toBe('CHO-7');
});

function withBeneGesserit(face: 'double' | 'cancel') {
  return scenario({
    factions: ['choam', 'bene-gesserit'],
    rules: 'advanced',
    phase: 'charity',
    spice: { choam: 0, 'bene-gesserit': 0 },
    arrange: showing(face),
  });
}

test('CHO-8 CHO-EX1 Cancel pays nobody, not even the Bene Gesserit, and asks nobody', () => {
  const game = withBeneGesserit('cancel');
  expect([game.spice('choam'), game.spice('bene-gesserit'), game.waitingFor]).toEqual([0, 0, 'test.halt']);
});

test('CHO-7 under Double CHOAM pays the Bene Gesserit 4', () => {
  const game = withBeneGesserit('double');
  expect([game.spice('choam'), game.spice('bene-gesserit')]).toEqual([4, 4]);
});
