import { expect, test } from 'vitest';
import { PASS } from '../../../shared/forms.ts';
import { scenario } from '../scenario.ts';

const dials = () => scenario({ factions: ['emperor', 'guild'], phase: 'storm', hands: { guild: ['truthtrance'] } });

test('an old id does not answer a later question of the same kind', () => {
  const game = scenario({ factions: ['emperor', 'guild'], phase: 'bidding' });
  const old = game.decisionOf('emperor');
  game.answer('emperor', { amount: 1 }).answer('guild', { amount: 2 });
  expect(game.refused('emperor', PASS, old).reason).toBe(
    'That decision is not open to you. The table waits on: Bid on card 1.',
  );
});

test("another seat's id, a made-up id and an unseated faction are refused", () => {
  const game = dials();
  for (const id of [game.decisionOf('guild'), '', '__proto__', 'constructor']) {
    expect(game.refused('emperor', { dial: 1 }, id).reason).toContain('not open to you');
  }
  expect(game.refused('fremen', { dial: 1 }, game.decisionOf('guild')).reason).toBe(
    'That faction is not in this game.',
  );
});

test('two sealed answers count in either order, and the first is final and unseen', () => {
  const game = dials();
  const [emperor, guild] = [game.decisionOf('emperor'), game.decisionOf('guild')];
  game.play('guild', guild, { dial: 3 }).refused('guild', { dial: 1 }, guild);
  expect(game.view('emperor')).toEqual(dials().answer('guild', { dial: 1 }).view('emperor'));
  game.play('emperor', emperor, { dial: 2 });
  expect(game.state.storm).toBe(5);
  expect(game.state).toEqual(dials().answer('emperor', { dial: 2 }).answer('guild', { dial: 3 }).state);
});

test('an interrupted decision waits, then resumes with its id and the answers already sealed', () => {
  const game = dials().answer('guild', { dial: 3 });
  const id = game.decisionOf('emperor');
  game.play('guild', 'truthtrance');
  expect(game.refused('emperor', { dial: 1 }, id).reason).toContain('That decision is interrupted');
  game.answer('guild', { target: 'emperor', subject1: 'spice', count1: 1 });
  expect(game.play('emperor', id, { dial: 1 }).state.storm).toBe(4);
});
