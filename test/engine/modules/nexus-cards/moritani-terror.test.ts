import { expect, test } from 'vitest';
import type { Game } from '../../../../engine/kernel/game.ts';
import { swappedBefore } from '../../cards/richese/piles.ts';
import { cancel } from '../../factions/karama.ts';
import { entered, layTerror, terrorOn, trap } from '../../factions/moritani/terror.ts';
import { playTo } from '../../play-on.ts';
import { from, type Position } from '../../scenario.ts';
import { uses } from '../homeworlds/powers/worlds.ts';

const M = 'moritani';
const E = 'emperor';
const H = 'harkonnen';
const BETRAY = 'nexus.remove-terror';
const PLACE = 'moritani.place-terror';
const ANYWHERE = { token: 'extortion', cunning: ['yes'] };
const betrayal: Partial<Position> = { modules: ['nexus-cards'], nexusCards: { harkonnen: M } };
const cunning: Partial<Position> = { modules: ['nexus-cards'], nexusCards: { moritani: M }, phase: 'mentat' };

test('NEX-59 a token goes back to the supply, and only Moritani learns which', () => {
  const game = trap('robbery', betrayal).play(H, BETRAY, { from: 'carthag' });
  expect([terrorOn(game), game.state.slices.terror?.supply.length, game.offers(H).includes(BETRAY)]).toEqual([
    [],
    6,
    false,
  ]);
  const readers = ([M, E, H, null] as const).filter((viewer) => game.story(viewer).join().includes('Robbery'));
  expect(readers).toEqual([M]);
});

test('NEX-59 NEX-11 it cannot be played while an entry is being answered', () => {
  const game = entered('robbery', betrayal);
  expect(game.offers(H)).not.toContain(BETRAY);
  expect(game.answer(M, { play: 'ally' }).offers(H)).not.toContain(BETRAY);
  expect(entered('robbery', betrayal).pass(M).offers(H)).toContain(BETRAY);
});

test('NEX-61 Betrayal takes one of a stack at random', () => {
  const arrange = (game: Game) => layTerror(game, { carthag: 'sabotage' });
  const left = [...'abcdefgh'].map((seed) =>
    terrorOn(trap('robbery', { ...betrayal, seed, arrange }).play(H, BETRAY), M).join(),
  );
  expect(new Set(left)).toEqual(new Set(['carthag,robbery', 'carthag,sabotage']));
});

test('NEX-60 Cunning places a token in any territory, where it triggers as in a stronghold', () => {
  const game = trap('robbery', cunning).answer(M, { ...ANYWHERE, to: 'red-chasm' });
  expect([terrorOn(game, M)[1], uses(game, 'NEX-60')]).toEqual([['red-chasm', 'extortion'], 1]);
  const sand = trap('robbery', { arrange: (state) => layTerror(state, { 'red-chasm': 'atomics' }) });
  sand.answer(E, { to: 'red-chasm:7', forces: from('reserves', 2) }).answer(M, { play: 'reveal' });
  expect(sand.forces(E, 'tanks')).toBe(2);
});

test('NEX-60 NEX-61 it may stack, but covers no move and not the Hidden Mobile Stronghold, and an ordinary placing keeps it', () => {
  const game = trap('robbery', { ...cunning, factions: [M, 'ixians'] });
  expect(game.options(M, 'to', ANYWHERE)).toContain('carthag');
  expect(game.options(M, 'to', ANYWHERE)).toHaveLength(42);
  game.refused(M, { token: 'robbery', cunning: ['yes'], to: 'red-chasm' });
  game.refused(M, { token: 'extortion', to: 'red-chasm' });
  expect(uses(game.answer(M, { token: 'extortion', to: 'arrakeen' }), 'NEX-60')).toBe(0);
});

test('NEX-60 NEX-12 with every stronghold taken, Moritani is asked whichever card it holds', () => {
  const arrange = (game: Game) =>
    layTerror(game, {
      arrakeen: 'atomics',
      'sietch-tabr': 'sabotage',
      'tueks-sietch': 'assassination',
      'habbanya-sietch': 'sneak-attack',
    });
  for (const card of [M, H] as const) {
    const game = trap('robbery', { ...cunning, nexusCards: { moritani: card }, arrange });
    expect([game.waitingFor, game.quote(M).confirm !== null]).toEqual([PLACE, card === M]);
    expect(swappedBefore(game, M, { pass: true })).toContain('terror');
  }
});

test('NEX-10 Karama against the placing leaves the token in the supply and the card spent', () => {
  const game = trap('robbery', { ...cunning, windows: true, hands: { emperor: ['karama'] } }).passWindows();
  cancel(game.answer(M, { ...ANYWHERE, to: 'red-chasm' }), E, PLACE);
  expect([terrorOn(playTo(game)).length, game.state.slices.nexusCards?.held]).toEqual([1, []]);
});

test('NEX-61 HOM-72 Cunning frees the addition of high Grumman', () => {
  const game = trap('robbery', { ...cunning, modules: ['homeworlds', 'nexus-cards'], phase: 'collection' });
  game.answer(M, { ...ANYWHERE, to: 'red-chasm' });
  expect([terrorOn(game, M)[1], game.spice(M), uses(game, 'NEX-60')]).toEqual([['red-chasm', 'extortion'], 14, 1]);
});
