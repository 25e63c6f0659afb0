import { expect, test } from 'vitest';
import { type Position, plan, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const battle = (more: Partial<Position> = {}) =>
  scenario({
    factions: ['atreides', 'emperor', 'guild'],
    phase: 'battle',
    forces: { atreides: { 'red-chasm:7': 4 }, emperor: { 'red-chasm:7': 4 } },
    hands: { emperor: ['stunner', 'kulon', 'cheap-hero'], guild: ['karama'] },
    ...more,
  });
const forAlly: Partial<Position> = {
  allies: [['atreides', 'guild']],
  forces: { guild: { 'red-chasm:7': 4 }, emperor: { 'red-chasm:7': 4 } },
};

test.each([
  ['leader', 'caid', { leader: 'burseg' }],
  ['leader', 'cheap-hero', {}],
  ['weapon', 'stunner', { weapon: 'kulon' }],
  ['defense', 'kulon', {}],
  ['dial', 2, { dial: 3 }],
])('ATR-5 ATR-7 the disclosed %s (%s) is fixed and the rest is free', (element, told, other) => {
  const game = battle()
    .answer('atreides', { element })
    .answer('emperor', { [element]: told });
  expect(game.view('atreides').seat?.notes.flatMap(({ facts }) => Object.values(facts))).toContain(told);
  expect(game.refused('emperor', plan('bashar', 1, other)).rule).toBe('ATR-6');
  game.answer('emperor', plan('bashar', 1, { [element]: told }));
  expect(game.waitingOn).toEqual(['atreides']);
});

test('ATR-5 a bystander does not learn the answer', () => {
  const game = battle().answer('atreides', { element: 'weapon' }).answer('emperor', { weapon: 'stunner' });
  expect(JSON.stringify([game.view('guild'), game.story('guild')])).not.toMatch(/stunner/i);
});

test('ATR-6 an answer of none binds and uses up the question', () => {
  const game = battle().answer('atreides', { element: 'weapon' }).answer('emperor', { weapon: 'none' });
  expect(game.waitingFor).toBe('battle.plan');
  expect(game.refused('emperor', plan('caid', 1, { weapon: 'kulon' })).rule).toBe('ATR-6');
});

test('ATR-6 an answer must leave a legal plan', () => {
  expect(battle().answer('atreides', { element: 'dial' }).options('emperor', 'dial')).toEqual([0, 1, 2, 3, 4]);
  expect(battle().answer('atreides', { element: 'leader' }).options('emperor', 'leader')).not.toContain('none');
});

test('ATR-8 Prescience serves an ally and nobody else', () => {
  expect(battle(forAlly).answer('atreides', { element: 'dial' }).waitingOn).toEqual(['emperor']);
  expect(battle({ ...forAlly, allies: [] }).waitingFor).toBe('battle.plan');
});

test.each([{}, forAlly])('ATR-5 ATR-8 Karama before the answer ends Prescience for the battle (%#)', (more) => {
  const game = battle({ ...more, windows: true }).answer('atreides', { element: 'dial' });
  expect(cancel(game, 'guild', 'atreides.prescience').waitingFor).toBe('battle.plan');
});

const dead: Position['dead'] = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];

test('ATR-6 an answer of no leader still binds after a leader is revived', () => {
  const game = battle({ hands: { emperor: ['tleilaxu-ghola'] }, dead });
  game.answer('atreides', { element: 'leader' }).answer('emperor', { leader: 'none' });
  game.play('emperor', 'tleilaxu-ghola', { revive: 'caid' });
  expect(game.refused('emperor', plan('caid', 1)).rule).toBe('ATR-6');
});

test('ATR-15 an answer that the Voice now forbids is given anew', () => {
  const game = battle({
    factions: ['atreides', 'emperor', 'bene-gesserit'],
    allies: [['atreides', 'bene-gesserit']],
    hands: { emperor: ['tleilaxu-ghola', 'lasgun'] },
    dead,
  });
  game.answer('bene-gesserit', { order: 'play', what: 'lasgun' });
  game.answer('atreides', { element: 'leader' }).answer('emperor', { leader: 'none' });
  game.play('emperor', 'tleilaxu-ghola', { revive: 'caid' });
  expect(game.options('emperor', 'leader')).toEqual(['caid']);
  game.answer('emperor', { leader: 'caid' });
  expect(game.story('atreides').at(-1)).toContain('will play Caid as its leader.');
});

test('ATR-6 a side with no cards is not asked for its weapon: the answer can only be none', () => {
  const game = scenario({
    factions: ['atreides', 'guild'],
    phase: 'battle',
    forces: { atreides: { 'carthag:11': 2 }, guild: { 'carthag:11': 2 } },
  });
  expect(game.answer('atreides', { element: 'weapon' }).waitingFor).toBe('battle.plan');
  expect(game.story('atreides')).toContain('Spacing Guild will play no weapon.');
});
