import { expect, test } from 'vitest';
import { type Position, scenario, type Table } from '../../scenario.ts';

const propose = { play: 'choam.swap' };
const position: Position = {
  factions: ['choam', 'emperor', 'guild'],
  phase: 'battle',
  through: 'collection',
  allies: [['choam', 'emperor']],
  hands: { choam: ['kulon', 'lasgun'], emperor: ['snooper'], guild: ['karama'] },
  windows: true,
};

function agreed(): Table {
  return scenario(position).answer('choam', propose).answer('emperor');
}

test('CHO-33 the allies swap one card each, once a turn, and only they see which', () => {
  const game = agreed().passWindows();
  game.refused('emperor', { pass: true });
  game.answer('choam', { card: 'lasgun' });
  expect(game.story('emperor').join()).not.toContain('Lasgun');
  game.answer('emperor', { card: 'snooper' });
  expect([game.hand('choam'), game.hand('emperor')]).toEqual([['kulon', 'snooper'], ['lasgun']]);
  for (const viewer of ['guild', null] as const) {
    expect(JSON.stringify([game.story(viewer), game.view(viewer)])).not.toMatch(/lasgun|snooper/i);
  }
  expect(game.options('choam', 'play')).toEqual(['choam.cash']);
  expect(game.pass().options('choam', 'play')).toEqual(['choam.cash']);
});

test('CHO-33 an ally that declines can be asked again after another phase', () => {
  const game = scenario(position).answer('choam', propose).pass('emperor');
  game.refused('choam', propose);
  expect(game.pass().options('choam', 'play')).toContain('choam.swap');
});

test('CHO-33 both must have a card to give', () => {
  expect(scenario({ ...position, hands: { choam: ['kulon'] } }).options('choam', 'play')).toEqual(['choam.cash']);
});

test("CHO-36 CHO-37 a swap that Karama stops uses up the turn's swap", () => {
  const game = agreed().react('guild', { play: 'cancel:choam.swap' }).passWindows('phase-end');
  expect(game.hand('emperor')).toEqual(['snooper']);
  expect(game.pass().options('choam', 'play')).toEqual(['choam.cash']);
});
