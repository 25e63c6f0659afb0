import { expect } from 'vitest';
import { forcesAt, forcesIn, transferForces } from '../../engine/core/forces.ts';
import { killLeader } from '../../engine/core/leaders.ts';
import { without } from '../../engine/core/treachery.ts';
import { blankGame, gameOf } from '../../engine/games.ts';
import {
  apply,
  createGame,
  type GameState,
  loadGame,
  quote,
  seedFrom,
  view,
  waitingSeats,
} from '../../engine/index.ts';
import { run } from '../../engine/kernel/actions.ts';
import { defineDecision } from '../../engine/kernel/decisions.ts';
import type { Game } from '../../engine/kernel/game.ts';
import type { TraitorId } from '../../engine/kernel/state.ts';
import { occupation } from '../../engine/modules/homeworlds/occupation.ts';
import { skills } from '../../engine/modules/leader-skills/deck.ts';
import { nexusDeck } from '../../engine/modules/nexus-cards/deck.ts';
import { decksBuilt, openTheBox } from '../../engine/phases/setup.ts';
import { spiceDeck } from '../../engine/phases/spice-deck.ts';
import { storm } from '../../engine/phases/storm.ts';
import { type TurnPhase, turnFrom } from '../../engine/phases/turn.ts';
import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import { countOf, FORCE_KINDS, type ForceKind, RESERVES, type Troops, troopsOf } from '../../shared/forces.ts';
import { type Answer, type Field, PASS, type Quote, type Refusal } from '../../shared/forms.ts';
import type { LeaderId } from '../../shared/leaders.ts';
import { type LogEntry, mayRead, say } from '../../shared/log.ts';
import type { GameOptions } from '../../shared/options.ts';
import { TURN_PHASES } from '../../shared/phases.ts';
import type { SkillId } from '../../shared/skills.ts';
import type { WorldId } from '../../shared/worlds.ts';
import { type DiscoveryPosition, placeDiscoveries } from './discovery-position.ts';

type ByFaction<T> = Partial<Record<FactionId, T>>;

export interface Seating extends Partial<Omit<GameOptions, 'seats'>> {
  /** They take the circles in order, unless `circles` says otherwise. */
  factions: FactionId[];
  circles?: number[];
  seed?: string;
  /** Reaction windows are passed for everyone, unless this is set. */
  windows?: boolean;
}

export interface Position extends Seating, DiscoveryPosition {
  /** Play starts here, and halts after `through` (the same phase unless given) until `resume()`. */
  phase: TurnPhase;
  through?: TurnPhase;
  /** 2 unless given. */
  turn?: number;
  /** 18 unless given. The storm order is that of `factions` until a Storm phase sets it. */
  storm?: number;
  /** By place, the Tanks included. All other forces are in reserves. */
  forces?: ByFaction<Record<string, number | Troops>>;
  /** 10 each unless given. */
  spice?: ByFaction<number>;
  boardSpice?: Record<string, number>;
  /** Empty unless given, as are `traitors`. */
  hands?: ByFaction<CardId[]>;
  traitors?: ByFaction<TraitorId[]>;
  allies?: [FactionId, FactionId][];
  /** Name a leader twice for two deaths. */
  dead?: LeaderId[];
  /** The top of each deck, first card first. */
  treacheryDeck?: CardId[];
  spiceDeck?: string[];
  /** The latest territory card of each spice pile. */
  lastBlows?: string[];
  /** Where the Hidden Mobile Stronghold points: the Polar Sink unless given. */
  mobileStronghold?: string;
  /** The Nexus card that each seat holds. */
  nexusCards?: ByFaction<FactionId>;
  /** The skill of each skilled leader. */
  skills?: Partial<Record<LeaderId, SkillId>>;
  /** Occupiers of Homeworlds, besides those who are alone on one. Visitors go in `forces`, by the world's id. */
  occupiers?: Partial<Record<WorldId, FactionId>>;
  /** For what the fields above cannot say. */
  arrange?: (game: Game) => void;
}

const halt = defineDecision('test.halt', { rule: 'SET-2', title: 'The scenario has halted', form: () => null });

function optionsOf({ factions, circles, rules = 'basic', modules = [] }: Seating): GameOptions {
  return { rules, modules, seats: factions.map((faction, index) => ({ faction, circle: circles?.[index] ?? index })) };
}

function less<T>(deck: T[], cards: readonly T[]): T[] {
  const rest = cards.reduce(without, deck);
  if (rest.length !== deck.length - cards.length) throw new Error(`The deck does not hold ${cards.join(', ')}.`);
  return rest;
}

function stacked<T>(deck: T[], top: readonly T[] = []): T[] {
  return [...less(deck, top), ...top.toReversed()];
}

/** Takes a card from the deck or, if that has none, from the Richese cache. */
export function takeFromBox({ state }: Game, card: CardId): CardId {
  const { cache } = state.slices;
  if (cache && !state.treacheryDeck.includes(card)) cache.cards = less(cache.cards, [card]);
  else state.treacheryDeck = less(state.treacheryDeck, [card]);
  return card;
}

function placeForces(game: Game, forces: Position['forces']): void {
  const stacks = game.order.flatMap((faction) =>
    Object.entries(forces?.[faction] ?? {}).flatMap(([place, troops]) =>
      Object.entries(typeof troops === 'number' ? { ordinary: troops } : troops).map(([kind, count]) => ({
        faction,
        place,
        kind: kind as ForceKind,
        count,
      })),
    ),
  );
  // Forces that do not occupy go last, since they change when they find themselves alone.
  for (const stack of stacks.sort(
    (a, b) => Number(FORCE_KINDS[b.kind].occupies) - Number(FORCE_KINDS[a.kind].occupies),
  )) {
    transferForces(game, [{ ...stack, place: RESERVES, kind: FORCE_KINDS[stack.kind].counter }], () => stack);
  }
}

function arrange(position: Position): Game {
  const game = blankGame(optionsOf(position), seedFrom(position.seed ?? 'scenario'));
  const { state } = game;
  openTheBox(game);
  decksBuilt.fire(game);
  state.turn = position.turn ?? 2;
  state.storm = position.storm ?? 18;
  state.stormOrder = [...position.factions];
  state.spice = { ...position.boardSpice };
  storm(game).dialers = position.factions.slice(0, 2);
  for (const faction of state.factions) {
    faction.spice = position.spice?.[faction.id] ?? 10;
    faction.hand = [...(position.hands?.[faction.id] ?? [])];
    faction.traitors = [...(position.traitors?.[faction.id] ?? [])];
    faction.ally = position.allies?.find((pair) => pair.includes(faction.id))?.find((id) => id !== faction.id) ?? null;
    for (const card of faction.hand) takeFromBox(game, card);
    state.traitorDeck = less(state.traitorDeck, faction.traitors);
  }
  state.treacheryDeck = stacked(state.treacheryDeck, position.treacheryDeck);
  const deck = spiceDeck(game);
  for (const [index, last] of (position.lastBlows ?? []).entries()) deck.piles[index] = { cards: [last], last };
  deck.cards = stacked(less(deck.cards, position.lastBlows ?? []), position.spiceDeck);
  state.sites = state.sites.map(({ id }) => ({ id, at: position.mobileStronghold ?? 'polar-sink' }));
  placeDiscoveries(game, position);
  placeForces(game, position.forces);
  for (const leader of position.dead ?? []) killLeader(game, leader);
  for (const [holder, card] of Object.entries(position.nexusCards ?? {})) {
    nexusDeck(game).deck = less(nexusDeck(game).deck, [card]);
    nexusDeck(game).held.push({ holder, card });
  }
  for (const { id: leader } of state.leaders) {
    const skill = position.skills?.[leader];
    if (!skill) continue;
    skills(game).deck = less(skills(game).deck, [skill]);
    skills(game).assigned.push({ skill, leader });
  }
  if (position.occupiers) Object.assign(occupation(game).occupiers, position.occupiers);
  position.arrange?.(game);
  return game;
}

/** A game under test. Every action is a real one, and is followed by a save, a reload and the invariants. */
export class Table {
  state: GameState;
  log: LogEntry[];
  private readonly windows: boolean;

  constructor(state: GameState, log: LogEntry[], windows = false) {
    this.state = loadGame(JSON.parse(JSON.stringify(state)));
    this.log = log;
    this.windows = windows;
    if (!windows) this.passWindows();
  }

  /** The kind of decision that the table waits on: `test.halt` once the scenario's phases are over. */
  get waitingFor() {
    return this.view().waiting?.kind;
  }

  /** The seats that have yet to answer it. */
  get waitingOn() {
    return waitingSeats(this.state);
  }

  view(viewer: FactionId | null = null) {
    return view(this.state, viewer);
  }

  /** The entries that a viewer may read, in words. */
  story(viewer: FactionId | null = null) {
    return this.log.filter((entry) => mayRead(entry, viewer)).map(say);
  }

  spice(faction: FactionId) {
    return gameOf(this.state).faction(faction).spice;
  }

  hand(faction: FactionId) {
    return gameOf(this.state).faction(faction).hand.toSorted();
  }

  /** The count in a space, a territory, `reserves` or `tanks`. */
  forces(faction: FactionId, place: string) {
    return countOf(this.stacks(faction, place));
  }

  troops(faction: FactionId, place: string) {
    return troopsOf(this.stacks(faction, place));
  }

  isAlive(leader: LeaderId) {
    return this.state.leaders.some(({ id, alive }) => id === leader && alive);
  }

  offers(seat: FactionId) {
    return this.view(seat).seat?.offers.map(({ id }) => id) ?? [];
  }

  /** The form of the seat's decision, or of an offer. */
  quote(seat: FactionId, partial: Answer = {}, offer?: string): Quote {
    const result = quote(this.state, seat, offer ?? this.decisionOf(seat), partial);
    if ('reason' in result) throw new Error(`No quote: ${result.reason}`);
    return result;
  }

  field(seat: FactionId, name: string, partial: Answer = {}, offer?: string): Field {
    const { fields } = this.quote(seat, partial, offer);
    const field = fields.find((candidate) => candidate.name === name);
    if (!field) throw new Error(`No field "${name}" among: ${fields.map((other) => other.name).join(', ')}`);
    return field;
  }

  /** The enabled options, or the allowed numbers, of a field. */
  options(seat: FactionId, name: string, partial: Answer = {}, offer?: string): readonly (string | number)[] {
    const field = this.field(seat, name, partial, offer);
    if ('options' in field) return field.options.filter(({ disabled }) => !disabled).map(({ value }) => value);
    if (field.type === 'text') throw new Error('A text field has no options.');
    const every = Array.from({ length: field.max - field.min + 1 }, (_, index) => field.min + index);
    return field.type === 'number' ? (field.allowed ?? every) : every;
  }

  answer(seat: FactionId, answer: Answer = {}) {
    return this.play(seat, this.decisionOf(seat), answer);
  }

  /** These seats pass in turn or, with none named, all who are asked. */
  pass(...seats: FactionId[]) {
    for (const seat of seats.length > 0 ? seats : this.waitingOn) this.answer(seat, PASS);
    return this;
  }

  /** Everyone who is asked gives the empty answer: "ready" or "done". */
  ready() {
    for (const seat of this.waitingOn) this.answer(seat);
    return this;
  }

  /** Plays an offer. */
  play(seat: FactionId, decision: string, answer: Answer = {}) {
    this.act(seat, decision, answer);
    return this.windows ? this : this.passWindows();
  }

  /** One seat reacts in the open window, and the others pass. */
  react(seat: FactionId, answer: Answer = {}) {
    expect(this.waitingFor).toBe('window');
    for (const other of this.waitingOn.filter((id) => id !== seat)) this.act(other, this.decisionOf(other), PASS);
    return this.answer(seat, answer);
  }

  /** Passes every window, up to the next real decision or to a window about this topic. */
  passWindows(until?: string) {
    for (let [seat] = this.waitingOn; seat && this.waitingFor === 'window'; [seat] = this.waitingOn) {
      if (this.view(seat).seat?.decisions[0]?.about.some(({ topic }) => topic === until)) break;
      this.act(seat, this.decisionOf(seat), PASS);
    }
    return this;
  }

  /** Why an answer is refused. It fails unless the state is left identical. */
  refused(seat: FactionId, answer: Answer = {}, offer?: string): Refusal {
    const before = JSON.stringify(this.state);
    const outcome = apply(this.state, { seat, decision: offer ?? this.decisionOf(seat), answer });
    if (outcome.ok) throw new Error(`${seat} was allowed ${JSON.stringify(answer)}`);
    expect(JSON.stringify(this.state)).toBe(before);
    return outcome.refusal;
  }

  /** Plays on from the halt. */
  resume() {
    expect(this.waitingFor).toBe(halt.kind);
    return this.ready();
  }

  decisionOf(seat: FactionId): string {
    const id = this.state.pauses.at(-1)?.open[seat];
    if (!id) throw new Error(`${seat} has no decision; the table waits on ${this.waitingOn} for ${this.waitingFor}.`);
    return id;
  }

  private stacks(faction: FactionId, place: string) {
    const game = gameOf(this.state);
    const territory = game.board.findTerritory(place);
    return territory ? forcesIn(game, territory, faction) : forcesAt(game, place, faction);
  }

  private act(seat: FactionId, decision: string, answer: Answer): void {
    const outcome = apply(this.state, { seat, decision, answer });
    if (!outcome.ok) throw new Error(`${seat} was refused: ${outcome.refusal.reason} (${outcome.refusal.rule})`);
    this.log.push(...outcome.log);
    this.state = loadGame(JSON.parse(JSON.stringify(this.state)));
  }
}

/** A game from its real setup. */
export function newGame(seating: Seating): Table {
  const { state, log } = createGame(optionsOf(seating), seedFrom(seating.seed ?? 'scenario'));
  return new Table(state, log, seating.windows);
}

/** A game from a position in the middle of play. */
export function scenario(position: Position): Table {
  const game = arrange(position);
  const steps = turnFrom(position.phase);
  const played = TURN_PHASES.indexOf(position.through ?? position.phase) - TURN_PHASES.indexOf(position.phase) + 1;
  game.next(...steps.toSpliced(played, 0, halt.ask(game.order.slice(0, 1))));
  run(game);
  return new Table(game.state, game.entries, position.windows);
}

/** The value of a forces field: `from('reserves', 3)` or `from('tanks', { ordinary: 2, sardaukar: 1 })`. */
export function from(place: string, troops: number | Troops): Record<string, number> {
  const counts = Object.entries(typeof troops === 'number' ? { ordinary: troops } : troops);
  return Object.fromEntries(counts.map(([kind, count]) => [`${place}/${kind}`, count]));
}

/** A battle plan with no cards unless they are given. */
export function plan(leader: string, dial: number, more: Answer = {}): Answer {
  return { leader, dial, weapon: 'none', defense: 'none', ...more };
}
