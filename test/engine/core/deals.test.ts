import { expect, test } from 'vitest';
import { SHAI_HULUD } from '../../../engine/phases/spice-deck.ts';
import { type Position, scenario, type Table } from '../scenario.ts';

const PEACE = { with: ['guild'], terms: 'Peace in Arrakeen' };
const BRIBE = { ...PEACE, bribe: 'to-guild', amount: 4 };
const ACCEPT = { reply: 'accept' };

function table(more: Partial<Position> = {}) {
  return scenario({ factions: ['atreides', 'guild', 'harkonnen'], phase: 'collection', ...more });
}

function dealsOf(game: Table) {
  return game.view().notes.filter(({ topic }) => topic === 'deal');
}

function bribed(game: Table) {
  return game.play('atreides', 'deal.propose', BRIBE).play('guild', 'deal.answer', ACCEPT);
}

test('DEA-1 a deal is private until all its parties agree, and is then announced', () => {
  const game = table().play('atreides', 'deal.propose', { ...PEACE, with: ['guild', 'harkonnen'] });
  game.refused('atreides', ACCEPT, 'deal.answer');
  game.play('guild', 'deal.answer', ACCEPT);
  expect(JSON.stringify([game.story(), game.view()])).not.toContain(PEACE.terms);
  game.play('harkonnen', 'deal.answer', ACCEPT);
  expect(game.story().at(-1)).toContain(PEACE.terms);
  expect(dealsOf(game)).toHaveLength(1);
});

test('DEA-1 a proposal that is declined, withdrawn or replaced cannot be accepted', () => {
  const game = table().play('atreides', 'deal.propose', BRIBE);
  game.refused('harkonnen', ACCEPT, 'deal.answer');
  game.play('guild', 'deal.answer', { reply: 'decline' }).refused('guild', ACCEPT, 'deal.answer');
  const deal = String(game.play('atreides', 'deal.propose', BRIBE).options('guild', 'deal', {}, 'deal.answer')[0]);
  game.play('atreides', 'deal.withdraw').refused('guild', ACCEPT, 'deal.answer');
  game.play('atreides', 'deal.propose', { ...BRIBE, amount: 1 }).refused('guild', { deal, ...ACCEPT }, 'deal.answer');
  expect(game.spice('atreides')).toBe(10);
});

test('DEA-1 only the parties together cancel a deal, and its bribe stays paid', () => {
  const game = bribed(table());
  game.refused('harkonnen', {}, 'deal.cancel');
  game.play('atreides', 'deal.cancel').refused('atreides', {}, 'deal.cancel');
  expect(dealsOf(game)).toHaveLength(1);
  expect(dealsOf(game.play('guild', 'deal.cancel'))).toEqual([]);
  expect(game.spice('atreides')).toBe(6);
});

test('DEA-1 the latest 12 deals stay on the table', () => {
  const game = table();
  for (let count = 1; count <= 13; count++) {
    game.play('atreides', 'deal.propose', { ...PEACE, terms: `Pact ${count}` }).play('guild', 'deal.answer', ACCEPT);
  }
  expect([dealsOf(game).length, dealsOf(game)[0]?.facts.text]).toEqual([12, 'Pact 2']);
});

test('DEA-2 DEA-5 a deal moves spice alone, whatever its terms say', () => {
  const game = table({ hands: { atreides: ['lasgun'] } });
  game.refused('atreides', { ...PEACE, card: 'lasgun' }, 'deal.propose');
  game.play('atreides', 'deal.propose', { ...BRIBE, terms: 'The Guild takes my Lasgun and {amount} forces' });
  game.play('guild', 'deal.answer', ACCEPT);
  expect([game.hand('atreides'), game.hand('guild'), game.spice('atreides')]).toEqual([['lasgun'], [], 6]);
  expect(game.story().at(-1)).toContain('The Guild takes my Lasgun and {amount} forces');
});

test('DEA-3 a bribe leaves at once, waits in view and unusable, and is collected in the Mentat Pause', () => {
  const game = bribed(table({ spice: { guild: 0 } }));
  expect([game.spice('atreides'), game.spice('guild'), game.view().factions[1]?.bribes]).toEqual([6, 0, 4]);
  game.refused('guild', { with: ['harkonnen'], terms: 'Peace', bribe: 'to-harkonnen', amount: 1 }, 'deal.propose');
  game.resume();
  expect([game.spice('guild'), game.view().factions[1]?.bribes]).toEqual([4, 0]);
});

test('DEA-3 nobody pays a bribe beyond its spice, whoever proposed it', () => {
  const game = table();
  for (const amount of [0, 11]) game.refused('atreides', { ...BRIBE, amount }, 'deal.propose');
  game.play('atreides', 'deal.propose', { ...PEACE, bribe: 'from-guild', amount: 11 });
  expect(game.refused('guild', ACCEPT, 'deal.answer').rule).toBe('DEA-3');
});

test('DEA-3 a proposed bribe holds the spice until it is answered', () => {
  const game = table({ phase: 'bidding' }).play('atreides', 'deal.propose', BRIBE);
  game.refused('atreides', { amount: 7 });
  game.play('guild', 'deal.answer', { reply: 'decline' });
  expect(game.answer('atreides', { amount: 10 }).view().auction?.bid?.amount).toBe(10);
});

test('DEA-3 ALL-5 allies cannot bribe each other, even on terms proposed before they allied', () => {
  const game = table({ phase: 'spice-blow', lastBlows: ['red-chasm:7'], spiceDeck: [SHAI_HULUD, 'south-mesa:5'] });
  game.play('atreides', 'deal.propose', BRIBE);
  game.play('atreides', 'nexus.propose', { faction: 'guild' }).play('guild', 'nexus.accept');
  expect(game.refused('guild', ACCEPT, 'deal.answer').rule).toBe('DEA-3');
  expect(game.play('atreides', 'deal.withdraw').refused('atreides', BRIBE, 'deal.propose').rule).toBe('DEA-3');
});

test.each(['storm', 'spice-blow', 'charity', 'bidding', 'revival', 'shipment', 'battle', 'collection'] as const)(
  'DEA-4 a bribe may be paid in the %s phase',
  (phase) => {
    expect(bribed(table({ phase })).spice('atreides')).toBe(6);
  },
);

test('DEA-4 the Mentat Pause allows a deal but no bribe', () => {
  const game = table({ phase: 'mentat' });
  expect(game.refused('atreides', BRIBE, 'deal.propose').rule).toBe('DEA-4');
  expect(dealsOf(game.play('atreides', 'deal.propose', PEACE).play('guild', 'deal.answer', ACCEPT))).toHaveLength(1);
});
