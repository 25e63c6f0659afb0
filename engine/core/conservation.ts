import { FORCE_KIND_IDS, FORCE_KINDS, RESERVES, TANKS, type Troops } from '../../shared/forces.ts';
import { leadersOf } from '../../shared/leaders.ts';
import { decisionNames, isOpen } from '../kernel/decisions.ts';
import { type Game, onceAGame } from '../kernel/game.ts';
import { invariants, type Plugin, Query, Survey } from '../kernel/hooks.ts';
import type { TraitorId } from '../kernel/state.ts';
import { stepNames } from '../kernel/steps.ts';
import { Inventory } from './inventory.ts';
import { startingLeaders } from './leaders.ts';
import { crowdingFaults } from './occupancy.ts';
import { countersOf } from './sheets.ts';
import { committedSpice } from './spice.ts';
import { allCards, cardsElsewhere } from './treachery.ts';
import { worldsOf } from './worlds.ts';

/** The traitor cards in play. */
export const traitorCards = new Query<TraitorId[]>();

/** Traitor cards that a plug-in holds outside the hands and the deck. */
export const traitorsElsewhere = new Survey<TraitorId>();
export const allTraitorCards: (game: Game) => readonly TraitorId[] = onceAGame((game) =>
  traitorCards.ask(
    game,
    game.state.factions.flatMap(({ id }) => leadersOf(id)),
  ),
);

/** The fault, if two lists do not hold the same things. */
export function mismatch(what: string, found: readonly string[], expected: readonly string[]): string[] {
  return new Inventory(what, expected).faults(found);
}

const inventories = onceAGame((game) => ({
  cards: new Inventory('treachery cards', allCards(game)),
  traitors: new Inventory('traitor cards', allTraitorCards(game)),
  leaders: new Inventory(
    'leaders',
    startingLeaders(game).map(({ id }) => id),
  ),
}));

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function forceFaults(game: Game): string[] {
  const faults: string[] = [];
  const { forces } = game.state;
  const pools: readonly string[] = worldsOf(game).length > 0 ? worldsOf(game) : [RESERVES];
  for (const { faction, place, count } of forces) {
    const known = place === TANKS || game.board.findSpace(place) || pools.includes(place);
    if (!known || !game.isSeated(faction) || !isCount(count - 1))
      faults.push(`${faction} has a bad stack in ${place}.`);
  }
  for (const faction of game.order) {
    const owned = countersOf(game, faction);
    const found: Troops = {};
    for (const stack of forces) {
      if (stack.faction !== faction) continue;
      const { counter, token } = FORCE_KINDS[stack.kind];
      if (!token) found[counter] = (found[counter] ?? 0) + stack.count;
    }
    for (const kind of FORCE_KIND_IDS)
      if ((found[kind] ?? 0) !== (owned[kind] ?? 0)) faults.push(`The ${kind} forces of ${faction} do not add up.`);
  }
  return faults;
}

function spiceFaults(game: Game): string[] {
  const faults: string[] = [];
  for (const { id, spice, bribes, pledge, ally } of game.state.factions) {
    if (![spice, bribes, pledge].every(isCount)) faults.push(`The spice of ${id} is not a count.`);
    const bound = pledge + committedSpice.ask(game, 0, { faction: id, purpose: 'other' });
    if (bound > spice) faults.push(`${id} has bound more spice than it holds.`);
    if (ally ? game.allyOf(ally) !== id || ally === id : pledge > 0) faults.push(`The alliance of ${id} is one-sided.`);
  }
  for (const space in game.state.spice) {
    const amount = game.state.spice[space] ?? 0;
    if (!game.board.findSpace(space) || !isCount(amount - 1)) faults.push(`The spice in ${space} is not a count.`);
  }
  return faults;
}

function cardFaults(game: Game): string[] {
  const { factions, leaders, treacheryDeck, treacheryDiscards, removedCards, traitorDeck } = game.state;
  const all = inventories(game);
  const hands = factions.map(({ hand }) => hand);
  return [
    ...all.cards.faults(treacheryDeck, treacheryDiscards, removedCards, cardsElsewhere.gather(game), ...hands),
    ...all.traitors.faults(traitorDeck, traitorsElsewhere.gather(game), ...factions.map(({ traitors }) => traitors)),
    ...all.leaders.faults(leaders.map(({ id }) => id)),
    ...leaders
      .filter(({ alive, deaths, holder }) => !isCount(deaths - Number(!alive)) || (holder && !game.isSeated(holder)))
      .map(() => "A leader's deaths or holder are impossible."),
    ...factions
      .filter(({ traitors, shownTraitors }) => shownTraitors.some((card) => !traitors.includes(card)))
      .map(({ id }) => `${id} has shown a traitor that it does not hold.`),
  ];
}

function pendingFaults(game: Game): string[] {
  const { stack, pauses, result } = game.state;
  if (result) return stack.length + pauses.length > 0 ? ['The game is over, but work is pending.'] : [];
  const faults = stack.filter(({ kind }) => !stepNames.has(kind)).map(({ kind }) => `The step "${kind}" is unknown.`);
  let depth = 0;
  for (const pause of pauses) {
    const { kind } = pause.decision;
    if (!decisionNames.has(kind)) faults.push(`The decision "${kind}" is unknown.`);
    const strays = [...Object.keys(pause.open), ...Object.keys(pause.answers)].filter(
      (id) => !pause.asked.some((s) => s === id),
    );
    if (pause.depth < depth || strays.length > 0) faults.push(`The decision "${kind}" is out of place.`);
    depth = pause.depth;
  }
  if (pauses.length > 1 && new Set(pauses.map(({ serial }) => serial)).size < pauses.length)
    faults.push('A decision is repeated.');
  const current = pauses.at(-1);
  if (!current || !isOpen(current) || depth !== stack.length) {
    faults.push('The pending steps do not agree with the open decisions.');
  }
  return faults;
}

export const conservation: Plugin = [forceFaults, crowdingFaults, spiceFaults, cardFaults, pendingFaults].map((check) =>
  invariants.add(check),
);
