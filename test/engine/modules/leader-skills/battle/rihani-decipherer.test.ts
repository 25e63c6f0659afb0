import { expect, test } from 'vitest';
import { gameOf } from '../../../../../engine/games.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import { swappedBefore } from '../../../cards/richese/piles.ts';
import { type Position, plan, type Table } from '../../../scenario.ts';
import { E, fight, G } from './fight.ts';

function won(position: 'front' | 'behind', more: Partial<Position> = {}, dial = 3): Table {
  return fight(position, { skills: { caid: 'rihani-decipherer' }, traitors: { emperor: ['esmar-tuek'] }, ...more })
    .answer(E, plan(position === 'front' ? 'burseg' : 'caid', dial))
    .answer(G, plan('staban-tuek', 0));
}

function told(game: Table, rule: string) {
  return game.log.filter((entry) => entry.rule === rule && entry.facts.leaders);
}

function traitorsOf(game: Table, faction: FactionId = E): string[] {
  return gameOf(game.state).faction(faction).traitors;
}

test('SKL-37 the winner alone sees two cards, which stay in the deck', () => {
  const game = won('front');
  const deck = game.state.traitorDeck.toSorted();
  const [look] = told(game.pass(), 'SKL-37');
  expect([look?.audience, look?.facts.leaders?.length, game.waitingFor]).toEqual([[E], 2, 'test.halt']);
  expect(game.state.traitorDeck.toSorted()).toEqual(deck);
  expect(told(won('front', {}, 0).pass(), 'SKL-37')).toEqual([]);
});

test('SKL-38 the old card is shown to all, and the new ones stay secret', () => {
  const game = won('behind').pass();
  expect(swappedBefore(game, E, {})).toContain('traitors');
  const [keep = '', other] = game.answer(E).options(E, 'keep').map(String);
  expect(swappedBefore(game, E, { keep })).toContain('traitors');
  game.answer(E, { keep });
  expect(traitorsOf(game)).toEqual([keep]);
  expect(game.state.traitorDeck).toEqual(expect.arrayContaining(['esmar-tuek', other]));
  expect(game.story()).toContainEqual(expect.stringMatching(/gives up the traitor card of Esmar Tuek/));
  expect([...told(game, 'SKL-39'), ...told(game, 'SKL-38')].map(({ audience }) => audience)).toEqual([[E], [E]]);
});

test('SKL-39 the look comes first, the draw may be declined, and the exchange may not', () => {
  const game = won('behind').pass();
  expect(told(game, 'SKL-37')).toHaveLength(1);
  expect(game.answer(E).refused(E, { pass: true }).reason).toBe('You cannot pass here.');
  expect(traitorsOf(won('behind').pass().pass(E))).toEqual(['esmar-tuek']);
});

test('SKL-38 SKL-39 a called card cannot be exchanged', () => {
  const called = (emperor: ('staban-tuek' | 'esmar-tuek')[]) =>
    won('behind', { traitors: { emperor } }).pass(G).answer(E);
  expect(called(['staban-tuek']).waitingFor).toBe('test.halt');
  expect(called(['staban-tuek', 'esmar-tuek']).answer(E).options(E, 'give')).toEqual(['esmar-tuek']);
});

test('SKL-39 the draw needs two cards in the deck', () => {
  const guild = [
    'hasimir-fenring',
    'captain-aramsham',
    'caid',
    'burseg',
    'bashar',
    'master-bewt',
    'guild-rep',
    'soo-soo-sook',
  ] as const;
  expect(won('behind', { traitors: { emperor: ['esmar-tuek'], guild: [...guild] } }).pass().waitingFor).toBe(
    'test.halt',
  );
});

test('SKL-38 the Tleilaxu exchange an unrevealed Face Dancer', () => {
  const game = fight('behind', {
    factions: ['tleilaxu', G],
    skills: { wykk: 'rihani-decipherer' },
    traitors: { tleilaxu: ['esmar-tuek', 'master-bewt', 'blin'] },
    arrange: (position) => position.faction('tleilaxu').shownTraitors.push('esmar-tuek'),
  });
  game.answer('tleilaxu', plan('wykk', 1)).answer(G, plan('guild-rep', 0)).pass().answer('tleilaxu');
  expect(game.options('tleilaxu', 'give')).toEqual(['master-bewt', 'blin']);
  const keep = String(game.options('tleilaxu', 'keep')[0]);
  expect(traitorsOf(game.answer('tleilaxu', { keep, give: 'blin' }), 'tleilaxu')).toEqual([
    'esmar-tuek',
    'master-bewt',
    keep,
  ]);
});

test('SKL-7 the draw comes before a Face Dancer can kill the leader', () => {
  const game = won('behind', {
    factions: [E, G, 'tleilaxu'],
    traitors: { emperor: ['esmar-tuek'], tleilaxu: ['caid'] },
  }).pass();
  expect(game.waitingFor).toBe('skills.rihani-draw');
  expect(game.pass(E).waitingOn).toEqual(['tleilaxu']);
});
