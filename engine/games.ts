import { CIRCLE_SECTORS } from '../shared/board/index.ts';
import type { GameOptions } from '../shared/options.ts';
import { startingLeaders } from './core/leaders.ts';
import { Game, type Ruleset } from './kernel/game.ts';
import { startSlices } from './kernel/slices.ts';
import { FORMAT, type GameState } from './kernel/state.ts';
import { rulesetFor } from './registry.ts';

const games = new WeakMap<GameState, Game>();

/** Binds a state to its rules: those that its options name, unless others are given the first time. */
export function gameOf(state: GameState, ruleset?: Ruleset): Game {
  let game = games.get(state);
  if (!game) {
    game = new Game(state, ruleset ?? rulesetFor(state.options));
    games.set(state, game);
  }
  return game;
}

/** A table with its factions seated and nothing else done. */
export function blankGame(options: GameOptions, seed: string, ruleset?: Ruleset): Game {
  const seats = options.seats.toSorted((a, b) => a.circle - b.circle);
  const state: GameState = {
    format: FORMAT,
    options,
    chance: { seed, drawn: 0 },
    turn: 0,
    phase: 'setup',
    storm: null,
    stormOrder: seats.map(({ faction }) => faction),
    factions: seats.map(({ faction, circle }) => ({
      id: faction,
      sector: CIRCLE_SECTORS[circle] ?? 0,
      ally: null,
      spice: 0,
      bribes: 0,
      pledge: 0,
      hand: [],
      traitors: [],
      shownTraitors: [],
    })),
    leaders: [],
    sites: [],
    forces: [],
    spice: {},
    treacheryDeck: [],
    treacheryDiscards: [],
    removedCards: [],
    traitorDeck: [],
    marks: { game: {}, turn: {}, phase: {}, battle: {}, action: {} },
    slices: {},
    stack: [],
    pauses: [],
    serial: 0,
    result: null,
  };
  const game = gameOf(state, ruleset);
  state.leaders = startingLeaders(game);
  startSlices(game);
  return game;
}
