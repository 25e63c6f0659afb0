import { expect, test } from 'vitest';
import { startingDeck } from '../../../engine/core/treachery.ts';
import { gameOf } from '../../../engine/games.ts';
import type { CardId } from '../../../shared/cards.ts';
import { cancel } from '../factions/karama.ts';
import { duel, outcome, seal } from '../phases/duel.ts';
import { from, newGame, type Position, plan, scenario } from '../scenario.ts';

const TOOTH = 'poison-tooth';
const STRIKE = 'artillery-strike';

test.each<[NonNullable<Position['modules']>, number]>([
  [['choam-cards'], 35],
  [['choam-cards', 'ecaz-cards'], 38],
  [['ix-cards', 'choam-cards'], 47],
  [['ix-cards', 'choam-cards', 'ecaz-cards'], 50],
])('RCC-26 SET-11 with %j the deck has %i cards, whether or not Richese plays', (modules, size) => {
  for (const faction of ['guild', 'richese'] as const) {
    const deck = startingDeck(gameOf(newGame({ factions: ['emperor', faction], modules }).state));
    const copies = ['karama', TOOTH, STRIKE, 'distrans'].map((card) => deck.filter((id) => id === card).length);
    expect([deck.length, copies]).toEqual([size, [2, 1, 1, 0]]);
  }
});

const karamas = (more: Partial<Position>) =>
  scenario({
    factions: ['harkonnen', 'emperor', 'richese', 'guild'],
    modules: ['choam-cards'],
    phase: 'shipment',
    hands: { harkonnen: ['karama', 'karama'], emperor: ['richese-karama'] },
    ...more,
  });

test('RCC-27 any of the three Karamas buys a shipment at Guild rates, paid to the bank', () => {
  const shipment = { backing: 'karama', to: 'red-chasm:7', forces: from('reserves', 4) };
  const game = karamas({ windows: true }).passWindows().answer('harkonnen', shipment).passWindows();
  expect([game.spice('harkonnen'), game.spice('guild'), game.hand('harkonnen')]).toEqual([6, 10, ['karama']]);
});

test('RCC-27 the Richese Karama stops a power as the others do', () => {
  const game = karamas({ rules: 'advanced', windows: true }).passWindows().answer('guild');
  cancel(game, 'emperor', 'guild.turn-order');
  expect([game.waitingOn, game.state.treacheryDiscards]).toEqual([['harkonnen'], ['richese-karama']]);
});

type Cards = Record<string, CardId>;

const revealed = (emperor: Cards, guild: Cards, modules: Position['modules'] = ['choam-cards']) =>
  seal(
    duel({ modules, hands: { emperor: Object.values(emperor), guild: Object.values(guild) } }),
    plan('caid', 4, emperor),
    plan('master-bewt', 0, guild),
  );

test('RCC-28 a used Poison Tooth kills both leaders through a Snooper, and the winner loses it', () => {
  const game = revealed({ weapon: TOOTH }, { defense: 'snooper' }).answer('emperor').pass();
  expect([game.isAlive('caid'), game.isAlive('master-bewt'), outcome(game)?.winner]).toEqual([false, false, 'emperor']);
  expect(game.hand('emperor')).toEqual([]);
});

test('RCC-28 Chemistry saves its own leader from the Tooth', () => {
  const game = revealed({ weapon: TOOTH }, { defense: 'chemistry' }, ['ix-cards', 'choam-cards']);
  game.answer('emperor').pass();
  expect([game.isAlive('caid'), game.isAlive('master-bewt')]).toEqual([false, true]);
});

test('RCC-28 an unused Tooth does nothing, and the winner may keep it', () => {
  const game = revealed({ weapon: TOOTH }, {}).pass('emperor').pass().answer('emperor', { cards: [] });
  expect([game.isAlive('caid'), game.isAlive('master-bewt'), game.hand('emperor')]).toEqual([true, true, [TOOTH]]);
});

test('RCC-29 Artillery Strike kills its own unshielded leader, the survivor adds nothing, and nobody is paid', () => {
  const game = revealed({ weapon: STRIKE }, { defense: 'shield' }).pass();
  expect([game.isAlive('caid'), game.isAlive('master-bewt')]).toEqual([false, true]);
  expect([game.view().lastBattle?.defender.total, game.spice('emperor'), game.hand('emperor')]).toEqual([0, 10, []]);
});
