import { expect, test } from 'vitest';
import { type GameState, loadGame } from '../../../engine/index.ts';
import { scenario } from '../scenario.ts';

const saved = () => scenario({ factions: ['emperor', 'guild'], phase: 'bidding', hands: { guild: ['kulon'] } }).state;
const set = (fields: object) => (state: GameState) => Object.assign(state, fields);

function loseStep(kind: string) {
  return (state: GameState) => {
    state.stack = state.stack.filter((step) => step.kind !== kind);
    for (const pause of state.pauses) pause.depth = state.stack.length;
  };
}

test.each<[string, (state: GameState) => unknown, string]>([
  ['a lost card', (state) => state.treacheryDeck.pop(), 'treachery cards are not each in exactly one place (32 of 33)'],
  ['a doubled card', (state) => state.treacheryDiscards.push('kulon'), '(34 of 33)'],
  ['a lost traitor', (state) => state.traitorDeck.pop(), 'traitor cards'],
  ['a lost spice card', (state) => state.slices.spiceDeck?.cards.pop(), 'spice cards'],
  ['a lost force', (state) => Object.assign(state.forces[0] ?? {}, { count: 19 }), 'do not add up'],
  ['a lost leader', (state) => state.leaders.pop(), 'leaders are not each in exactly one place (9 of 10)'],
  ['a lost step', (state) => state.stack.shift(), 'pending steps do not agree'],
  ["the auction's lost step", loseStep('auction.next-bid'), 'auction does not agree'],
  ['a lost decision', set({ pauses: [] }), 'pending steps do not agree'],
  ['an unknown step', (state) => state.stack.splice(0, 1, { kind: 'dance' }), 'The step "dance" is unknown'],
  ['negative spice', (state) => Object.assign(state.factions[0] ?? {}, { spice: -1 }), 'is not a count'],
  ['an unknown format', set({ format: 999 }), 'is not in format'],
  ['a short seed', set({ chance: { seed: 'abc', drawn: 0 } }), 'malformed at "chance.seed"'],
  ['no forces', set({ forces: undefined }), 'malformed at "forces"'],
  ['a turn past the last', set({ turn: 11 }), 'invariants'],
  ['a negative turn', set({ turn: -1 }), 'invariants'],
  ['a list for its slices', set({ slices: [] }), 'invariants'],
  ['a hole among its factions', set({ factions: [null] }), 'The saved game'],
])('a save with %s is refused with the cause', (_name, damage, cause) => {
  const state = saved();
  damage(state);
  expect(() => loadGame(state)).toThrow(cause);
});

test('what is no game at all is refused', () => {
  for (const json of [null, 'game', [], {}]) expect(() => loadGame(json)).toThrow('The saved game');
});
