import { expect, test } from 'vitest';
import { type Position, plan, scenario } from '../../scenario.ts';

const CHASM = 'red-chasm:7';
const LOOK = { play: 'atreides.special', side: 'emperor' };
const PLAN = plan('caid', 3, { weapon: 'stunner', support: 2 });
const battle = (more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: ['emperor', 'guild', 'atreides'],
    phase: 'battle',
    forces: { emperor: { [CHASM]: { ordinary: 4, sardaukar: 1 } }, guild: { [CHASM]: 4 } },
    hands: { atreides: ['karama'], emperor: ['stunner'], guild: ['karama'] },
    windows: true,
    ...more,
  });

test('ATR-13 ATR-14 KAR-5 the chosen side seals first, and Atreides sees all of its plan', () => {
  const game = battle().react('atreides', LOOK);
  expect([game.waitingFor, game.waitingOn, game.hand('atreides')]).toEqual(['battle.plan', ['emperor'], []]);
  game.answer('emperor', PLAN);
  expect([game.waitingFor, game.waitingOn]).toEqual(['battle.plan', ['guild']]);
  expect(game.story('atreides').at(-1)).toContain('Caid, dial 3 with 2 spice, Stunner, no defense');
  expect(game.view('atreides').seat?.notes.map(({ topic }) => topic)).toContain('plan-seen');
});

test('ATR-13 SEC-1 not even its ally shares the look', () => {
  const game = battle({ allies: [['atreides', 'guild']] }).pass('atreides');
  game.react('atreides', LOOK).answer('emperor', PLAN);
  for (const viewer of ['guild', null] as const)
    expect(JSON.stringify([game.view(viewer), game.story(viewer)])).not.toMatch(/stunner/i);
});

test('ATR-14 BAT-5 Karama against Sardaukar is taken first, and the look is offered again', () => {
  const game = battle().answer('atreides', LOOK).react('guild', { play: 'cancel:emperor.sardaukar' });
  expect([game.hand('guild'), game.hand('atreides')]).toEqual([[], ['karama']]);
  expect(game.react('atreides', LOOK).options('emperor', 'dial').at(-1)).toBe(5);
});

test('ATR-14 once passed, the chance is gone for that battle', () => {
  const game = battle().passWindows().answer('emperor', PLAN);
  game.refused('atreides', LOOK, 'atreides.special');
  expect(game.waitingOn).toEqual(['guild']);
});

test('BAT-24 ATR-13 in its own battle it follows Voice and Prescience, and both still bind', () => {
  const game = battle({
    factions: ['emperor', 'bene-gesserit', 'atreides'],
    allies: [['atreides', 'bene-gesserit']],
    forces: { emperor: { [CHASM]: 4 }, atreides: { [CHASM]: 4 } },
  });
  game.answer('bene-gesserit', { order: 'play', what: 'projectile-weapon' }).passWindows();
  game.answer('atreides', { element: 'dial' }).passWindows().answer('emperor', { dial: 3 });
  game.react('atreides', LOOK);
  expect(game.refused('emperor', { ...PLAN, weapon: 'none' }).rule).toBe('BEN-6');
  expect(game.refused('emperor', { ...PLAN, dial: 2 }).rule).toBe('ATR-6');
  expect(game.answer('emperor', PLAN).waitingOn).toEqual(['atreides']);
});

test('KAR-11 SEC-5 it needs a Karama, though any card brings the question', () => {
  battle({ hands: { atreides: ['kulon'] } }).refused('atreides', LOOK);
  expect(battle({ hands: {} }).waitingFor).toBe('battle.plan');
});

test('KAR-11 ATR-13 the next battle has no look, and nothing of the first shows in it', () => {
  const both = { [CHASM]: 4, 'carthag:11': 4 };
  const game = battle({ forces: { emperor: both, guild: both }, hands: { atreides: ['karama', 'karama'] } });
  game.answer('emperor', { territory: 'red-chasm', opponent: 'guild' }).react('atreides', LOOK);
  game.answer('emperor', plan('caid', 0)).answer('guild', plan('guild-rep', 0)).pass();
  expect(game.waitingOn).toEqual(['emperor', 'guild']);
  game.answer('emperor', plan('bashar', 0));
  expect(game.view('atreides').seat?.notes.map(({ topic }) => topic)).not.toContain('plan-seen');
});
