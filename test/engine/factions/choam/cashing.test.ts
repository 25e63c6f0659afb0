import { expect, test } from 'vitest';
import { tech } from '../../../../engine/modules/tech-tokens.ts';
import type { CardId } from '../../../../shared/cards.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';

const play = 'choam.cash';

function atPhaseEnd(choam: CardId[], more: Partial<Position> = {}): Table {
  const hands = { ...more.hands, choam };
  return scenario({ factions: ['choam', 'emperor'], phase: 'collection', windows: true, ...more, hands });
}

function topicsOf(game: Table) {
  return game.view('choam').seat?.decisions[0]?.about.map(({ topic }) => topic);
}

test('CHO-EX2 CHO-10 CHO-11 two of three Shields and Kulon earn 8', () => {
  const game = atPhaseEnd(['shield', 'shield', 'shield', 'snooper', 'kulon']);
  expect(game.options('choam', 'cards')).toEqual(['shield', 'shield#2', 'kulon']);
  game.answer('choam', { cards: ['shield', 'shield#2', 'kulon'] });
  expect([game.spice('choam'), game.hand('choam')]).toEqual([18, ['shield', 'snooper']]);
  expect(game.story()).toContain('CHOAM shows Kulon, Shield, Shield and Shield, to cash 3.');
  expect(game.story().join()).not.toContain('Snooper');
});

test('CHO-10 names must match exactly', () => {
  const game = atPhaseEnd(['snooper', 'shield-snooper', 'chaumas', 'chaumurky'], { modules: ['ix-cards'] });
  expect(game.passWindows('phase-end').quote('choam').confirm).toBeNull();
});

test('CHO-12 any two Cheap Heroes match', () => {
  const game = atPhaseEnd(['cheap-hero', 'cheap-hero', 'cheap-hero']);
  expect(game.answer('choam', { cards: ['cheap-hero', 'cheap-hero#2'] }).spice('choam')).toBe(16);
});

test('CHO-36 CHO-37 Karama stops one card for the phase, and leaves the others alone', () => {
  const game = atPhaseEnd(['kulon', 'shield', 'shield'], { hands: { emperor: ['karama'] } });
  game.answer('choam', { cards: ['kulon', 'shield'] }).react('emperor', { play: 'cancel:choam.cash:kulon' });
  game.passWindows('phase-end');
  expect([game.spice('choam'), game.hand('choam')]).toEqual([13, ['kulon', 'shield']]);
  game.refused('choam', { play, cards: ['kulon'] });
});

test('CHO-37 a stopped card can be cashed at the end of the next phase', () => {
  const game = atPhaseEnd(['kulon'], { phase: 'battle', through: 'collection', hands: { emperor: ['karama'] } });
  game.answer('choam', { cards: ['kulon'] }).react('emperor', { play: 'cancel:choam.cash:kulon' });
  game.passWindows('phase-end');
  game.pass();
  expect(game.answer('choam', { cards: ['kulon'] }).spice('choam')).toBe(12);
});

test("CHO-38 the window follows a Tech Token's pay and comes before Amal", () => {
  const game = atPhaseEnd(['kulon'], {
    phase: 'charity',
    through: 'bidding',
    modules: ['ix-cards', 'tech-tokens'],
    hands: { emperor: ['amal'] },
    spice: { emperor: 0 },
    arrange: (arranged) => {
      tech(arranged).owners = { 'spice-production': 'emperor' };
    },
  });
  game.passWindows().answer('emperor').pass();
  expect([topicsOf(game), game.spice('emperor')]).toEqual([['phase-end'], 3]);
  game
    .answer('choam', { cards: ['kulon'] })
    .passWindows('phase')
    .react('emperor', { play: 'amal' });
  expect(game.spice('choam')).toBe(7);
});

test('SEC-5 CHO-38 the window asks CHOAM alone, whatever it holds, and not with an empty hand', () => {
  expect(atPhaseEnd(['kulon']).view()).toEqual(atPhaseEnd(['lasgun']).view());
  expect(atPhaseEnd(['lasgun']).waitingOn).toEqual(['choam']);
  expect(atPhaseEnd([]).waitingFor).toBe('test.halt');
});

test('CHO-38 a phase in which nothing happens does not ask CHOAM again, and one with a harvest does', () => {
  const twoPhases: Partial<Position> = { phase: 'battle', through: 'collection' };
  expect(atPhaseEnd(['kulon'], twoPhases).pass().waitingFor).toBe('test.halt');
  const harvest = { forces: { emperor: { 'red-chasm:7': 1 } }, boardSpice: { 'red-chasm:7': 2 } };
  expect(topicsOf(atPhaseEnd(['kulon'], { ...twoPhases, ...harvest }).pass())).toEqual(['phase-end']);
});
