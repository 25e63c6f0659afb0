import { expect, test } from 'vitest';
import type { Answer } from '../../../shared/forms.ts';
import { type Position, plan, scenario, type Table } from '../scenario.ts';
import { duel, question } from './tables.ts';

const table = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['emperor', 'guild', 'fremen'],
    phase: 'shipment',
    hands: { fremen: ['truthtrance'], guild: ['shield', 'shield', 'stunner'] },
    traitors: { guild: ['caid'] },
    ...more,
  });

/** The Fremen ask, and this is what a spectator hears. */
function reply(game: Table, target: string, conditions: Answer[], join?: string) {
  game.play('fremen', 'truthtrance').answer('fremen', question(target, conditions, join));
  return game
    .story()
    .at(-1)
    ?.match(/answers: (\w+)\.$/)?.[1];
}

const spice = (compare: string, count: number) => ({ subject: 'spice', compare, count });
const holds = (value: string, compare: string, count: number) => ({ subject: 'hand', value, compare, count });
const FREE = { target: 'guild', shape: 'free', text: 'Will you attack me?' };

test('TRE-15 play stops until another faction has answered in public, and the card is discarded', () => {
  const game = table();
  const shipment = game.decisionOf('emperor');
  game.play('fremen', 'truthtrance').refused('fremen', question('fremen', [spice('exactly', 1)]));
  game.refused('fremen', { pass: true });
  game.answer('fremen', FREE).refused('emperor', { pass: true }, shipment);
  expect(game.offers('emperor')).toEqual([]);
  game.answer('guild', { answer: 'no' });
  expect(game.story().slice(-2)).toEqual([
    expect.stringMatching(/asks .*: Will you attack me\?$/),
    expect.stringMatching(/answers: no\.$/),
  ]);
  expect([game.decisionOf('emperor'), game.state.treacheryDiscards]).toEqual([shipment, ['truthtrance']]);
});

test('TRE-15 competing Truthtrances resolve in storm order', () => {
  const game = table({ windows: true, hands: { fremen: ['truthtrance'], emperor: ['truthtrance'] } });
  game.play('fremen', 'truthtrance').react('emperor');
  expect(game.waitingOn).toEqual(['emperor']);
  game
    .answer('emperor', question('guild', [spice('exactly', 1)]))
    .answer('fremen', question('guild', [spice('exactly', 2)]));
  expect([game.waitingFor, game.hand('emperor'), game.hand('fremen')]).toEqual(['shipment.ship', [], []]);
});

test.each([
  ['and', 10, 2, 'yes'],
  ['and', 10, 1, 'no'],
  ['and', 9, 2, 'no'],
  ['and', 9, 1, 'no'],
  ['or', 10, 2, 'yes'],
  ['or', 10, 1, 'yes'],
  ['or', 9, 2, 'yes'],
  ['or', 9, 1, 'no'],
])('TRE-16 %s of %i spice and %i Shields gives one answer: %s', (join, amount, shields, answer) => {
  const game = table();
  expect(reply(game, 'guild', [spice('exactly', amount), holds('shield', 'exactly', shields)], join)).toBe(answer);
  expect(game.story('fremen').filter((line) => line.includes('answers'))).toHaveLength(1);
});

test('TRE-16 TRE-20 after "cannot know" the player asks again or keeps the card', () => {
  const unknown = () =>
    table().play('fremen', 'truthtrance').answer('fremen', FREE).answer('guild', { answer: 'cannot know' });
  expect(unknown().pass('fremen').hand('fremen')).toEqual(['truthtrance']);
  expect(unknown().answer('fremen', FREE).answer('guild', { answer: 'yes' }).hand('fremen')).toEqual([]);
});

test('TRE-20 a free answer is recorded and not enforced', () => {
  const game = table().play('fremen', 'truthtrance');
  game.answer('fremen', { ...FREE, target: 'emperor', text: 'Will you ship?' }).refused('emperor', { answer: 'maybe' });
  game.answer('emperor', { answer: 'yes' });
  expect(game.story().at(-1)).toMatch(/answers: yes\.$/);
  expect(game.pass('emperor').waitingOn).toEqual(['guild']);
});

test.each<[Answer, string]>([
  [holds('shield', 'at least', 2), 'yes'],
  [holds('shield', 'at least', 3), 'no'],
  [holds('shield', 'at most', 2), 'yes'],
  [holds('shield', 'at most', 1), 'no'],
  [holds('lasgun', 'exactly', 0), 'yes'],
  [holds('kind:weapon', 'exactly', 1), 'yes'],
  [holds('kind:defense', 'exactly', 2), 'yes'],
  [holds('kind:projectile-weapon', 'at least', 1), 'yes'],
  [holds('kind:poison-weapon', 'at least', 1), 'no'],
  [spice('at least', 10), 'yes'],
  [spice('at least', 11), 'no'],
  [spice('at most', 10), 'yes'],
  [spice('at most', 9), 'no'],
  [{ subject: 'traitor', value: 'caid' }, 'yes'],
  [{ subject: 'traitor', value: 'bashar' }, 'no'],
  [{ subject: 'traitor', value: 'emperor' }, 'yes'],
  [{ subject: 'traitor', value: 'fremen' }, 'no'],
])('TRE-18 the server answers %j with %s', (condition, answer) => {
  expect(reply(table(), 'guild', [condition])).toBe(answer);
});

test('TRE-18 waiting bribes are not counted', () => {
  const game = table({ arrange: (start) => Object.assign(start.faction('guild'), { bribes: 4 }) });
  expect(reply(game, 'guild', [spice('exactly', 10)])).toBe('yes');
});

test('TRE-18 an answer about the present promises nothing', () => {
  const game = table();
  expect(reply(game, 'emperor', [spice('at least', 10)])).toBe('yes');
  game.answer('emperor', { to: 'arrakeen:10', forces: { 'reserves/ordinary': 10 } });
  expect(game.spice('emperor')).toBe(0);
});

test.each<[Answer, string]>([
  [{ subject: 'predicted-faction', value: 'guild' }, 'yes'],
  [{ subject: 'predicted-faction', value: 'fremen' }, 'no'],
  [{ subject: 'predicted-turn', compare: 'exactly', count: 4 }, 'yes'],
  [{ subject: 'predicted-turn', compare: 'at most', count: 5 }, 'yes'],
  [{ subject: 'predicted-turn', compare: 'at most', count: 3 }, 'no'],
])('TRE-18 of the prediction, %j is answered %s', (condition, answer) => {
  const game = table({
    factions: ['bene-gesserit', 'guild', 'fremen'],
    traitors: {},
    arrange({ state }) {
      state.slices.prediction = { made: { faction: 'guild', turn: 4 } };
    },
  });
  expect(reply(game, 'bene-gesserit', [condition])).toBe(answer);
});

test.each([
  ['bidding', 'auction-card', 'lasgun', 'yes'],
  ['bidding', 'auction-card', 'kulon', 'no'],
  ['shipment', 'spice-card', 'red-chasm:7', 'yes'],
  ['shipment', 'spice-card', 'shai-hulud', 'no'],
] as const)('TRE-18 in %s only the seer is asked whether the %s is %s: %s', (phase, subject, value, answer) => {
  const seen = () =>
    table({
      factions: ['atreides', 'guild', 'fremen'],
      phase,
      traitors: {},
      treacheryDeck: ['lasgun'],
      spiceDeck: ['red-chasm:7'],
    });
  expect(reply(seen(), 'atreides', [{ subject, value }])).toBe(answer);
  seen()
    .play('fremen', 'truthtrance')
    .refused('fremen', question('guild', [{ subject, value }]));
});

test.each<[Answer, string]>([
  [{ subject: 'plan-leader', value: 'guild-rep' }, 'yes'],
  [{ subject: 'plan-leader', value: 'cheap-hero' }, 'no'],
  [{ subject: 'plan-card', slot: 'defense', value: 'shield' }, 'yes'],
  [{ subject: 'plan-card', slot: 'weapon', value: 'any' }, 'no'],
  [{ subject: 'plan-card', slot: 'either', value: 'kind:projectile-defense' }, 'yes'],
  [{ subject: 'plan-dial', compare: 'exactly', count: 2 }, 'yes'],
  [{ subject: 'plan-dial', compare: 'at least', count: 3 }, 'no'],
])('TRE-18 of a sealed plan, %j is answered %s', (condition, answer) => {
  const game = duel({ fremen: ['truthtrance'], guild: ['shield', 'stunner'] });
  game.answer('guild', plan('guild-rep', 2, { defense: 'shield' }));
  expect(reply(game, 'guild', [condition])).toBe(answer);
});
