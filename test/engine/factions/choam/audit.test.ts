import { expect, test } from 'vitest';
import type { CardId } from '../../../../shared/cards.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { fight, seal } from '../../phases/duel.ts';
import { type Position, plan, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';
import { battleOf } from './battle.ts';

/** The Guild beats the Auditor, and discards these of the cards that it played. */
function lost(guild: CardId[], played: Answer = {}, cards: CardId[] = [], more: Partial<Position> = {}): Table {
  const game = fight(
    battleOf('choam', { hands: { guild }, ...more }),
    plan('auditor', 0),
    plan('staban-tuek', 0, played),
  );
  return game.waitingFor === 'battle.discard' ? game.answer('guild', { cards }) : game;
}

function seen(game: Table) {
  return game.log.find(({ rule, audience }) => rule === 'CHO-28' && audience)?.facts.cards?.toSorted();
}

test('CHO-28 a living Auditor sees 2 cards, and nobody else does', () => {
  const game = lost(['lasgun', 'hajr']).pass('guild');
  expect(seen(game)).toEqual(['hajr', 'lasgun']);
  for (const viewer of ['guild', 'emperor', null] as const)
    expect(game.story(viewer).join()).not.toMatch(/Lasgun|Hajr/);
  expect(seen(lost(['lasgun', 'hajr', 'kulon']).pass('guild'))).toHaveLength(2);
});

test('CHO-28 a dead Auditor sees 1, and never a card of the plan', () => {
  const game = lost(['crysknife', 'hajr', 'kulon'], { weapon: 'crysknife' }).pass('guild');
  expect([['hajr'], ['kulon']]).toContainEqual(seen(game));
  expect(lost(['crysknife'], { weapon: 'crysknife' }).waitingFor).toBe('test.halt');
});

test('CHO-28 a second copy of a played card can be seen, whether or not the first was kept', () => {
  for (const discards of [[], ['shield']] as CardId[][]) {
    expect(seen(lost(['shield', 'shield'], { defense: 'shield' }, discards).pass('guild'))).toEqual(['shield']);
  }
});

test('CHO-28 another leader makes no audit', () => {
  const game = fight(battleOf('choam', { hands: { guild: ['hajr'] } }), plan('lady-jalma', 0), plan('guild-rep', 0));
  expect(game.waitingFor).toBe('test.halt');
});

test('CHO-EX4 CHO-29 the winner pays 1 for its one other card, straight behind the shield', () => {
  const game = battleOf('choam', { hands: { choam: ['shield'], guild: ['crysknife', 'hajr'] } });
  fight(game, plan('auditor', 0, { defense: 'shield' }), plan('staban-tuek', 0, { weapon: 'crysknife' }));
  game.answer('guild').answer('guild');
  expect([game.spice('choam'), game.spice('guild'), seen(game)]).toEqual([11, 9, undefined]);
});

test('CHO-29 there is no part payment, but a poor opponent is asked all the same', () => {
  const game = lost(['lasgun', 'hajr'], {}, [], { spice: { guild: 1 } });
  expect(game.refused('guild').rule).toBe('CHO-29');
});

test('CHO-30 a traitor and an explosion also allow an audit', () => {
  const betrayed = battleOf('choam', { hands: { guild: ['hajr', 'kulon'] }, traitors: { guild: ['auditor'] } });
  seal(betrayed, plan('auditor', 0), plan('guild-rep', 0)).answer('guild').pass();
  expect(seen(betrayed.pass('guild'))).toHaveLength(1);
  const blast = battleOf('choam', { hands: { guild: ['lasgun', 'shield', 'hajr'] } });
  fight(blast, plan('auditor', 0), plan('guild-rep', 0, { weapon: 'lasgun', defense: 'shield' }));
  expect(seen(blast.pass('guild'))).toEqual(['hajr']);
});

test('CHO-30 the income comes first, then the capture, then the audit', () => {
  const forces = { choam: { 'red-chasm:7': 1 }, harkonnen: { 'red-chasm:7': 6 } };
  const game = battleOf('choam', { forces, hands: { harkonnen: ['hajr'] } });
  fight(game, plan('auditor', 0), plan('feyd-rautha', 2, { support: 2 }));
  expect([game.waitingFor, game.spice('choam')]).toEqual(['harkonnen.capture', 11]);
  expect(game.pass().waitingFor).toBe('choam.audit');
});

test('CHO-36 Karama stops the audit before any offer to pay, and the Auditor still fights', () => {
  const game = battleOf('choam', { hands: { guild: ['karama', 'hajr'] }, windows: true }).passWindows();
  cancel(fight(game, plan('auditor', 0), plan('guild-rep', 0)), 'guild', 'choam.audit');
  expect([game.waitingFor, seen(game), game.view().lastBattle?.aggressor.total]).toEqual(['test.halt', undefined, 2]);
});
