import { expect, test } from 'vitest';
import { type Position, plan, scenario } from '../../scenario.ts';
import { battleOf } from './battle.ts';

const SPECIAL = 'choam.special';
const position: Position = { factions: ['choam', 'emperor'], rules: 'advanced', phase: 'mentat' };

test('CHO-35 once a game a Karama sells any other cards for 3 each, and earns nothing itself', () => {
  const game = scenario({ ...position, hands: { choam: ['karama', 'karama', 'kulon', 'lasgun', 'hajr'] } });
  expect(game.options('choam', 'cards', {}, SPECIAL)).toEqual(['karama', 'kulon', 'lasgun', 'hajr']);
  game.play('choam', SPECIAL, { cards: ['kulon', 'lasgun'] }).refused('choam', { cards: ['hajr'] }, SPECIAL);
  expect([game.spice('choam'), game.hand('choam')]).toEqual([16, ['hajr', 'karama']]);
});

test('CHO-35 it needs the Advanced game and another card', () => {
  expect(scenario({ ...position, hands: { choam: ['karama'] } }).offers('choam')).not.toContain(SPECIAL);
  const basic = scenario({ ...position, rules: 'basic', hands: { choam: ['karama', 'kulon'] } });
  expect(basic.offers('choam')).not.toContain(SPECIAL);
});

test('CHO-36 no Karama can stop it', () => {
  const game = scenario({ ...position, hands: { choam: ['karama', 'kulon'], emperor: ['karama'] }, windows: true });
  game.play('choam', SPECIAL, { cards: ['kulon'] });
  expect([game.waitingFor, game.spice('choam')]).toEqual(['mentat.ready', 13]);
});

test('CHO-35 a card of a sealed plan stays, though its spare copy can go', () => {
  const game = battleOf('choam', { hands: { choam: ['karama', 'shield', 'shield', 'lasgun'] } });
  game.answer('choam', plan('lady-jalma', 0, { weapon: 'lasgun', defense: 'shield' }));
  expect(game.options('choam', 'cards', {}, SPECIAL)).toEqual(['shield']);
});

test('CHO-35 BEN-7 CHOAM keeps one card of its choice to obey the Voice', () => {
  const game = battleOf('choam', {
    factions: ['choam', 'bene-gesserit'],
    forces: { choam: { 'red-chasm:7': 2 }, 'bene-gesserit': { 'red-chasm:7': 2 } },
    hands: { choam: ['karama', 'chaumas', 'chaumurky'] },
  });
  game.answer('bene-gesserit', { order: 'play', what: 'poison-weapon' });
  expect(game.options('choam', 'keep', {}, SPECIAL).toSorted()).toEqual(['chaumas', 'chaumurky']);
  expect(game.play('choam', SPECIAL, { keep: 'chaumas' }).hand('choam')).toEqual(['chaumas']);
});
