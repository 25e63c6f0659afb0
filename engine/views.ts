import type { TerritoryId } from '../shared/board/index.ts';
import type { FactionId } from '../shared/factions.ts';
import type {
  DecisionPrompt,
  FactionView,
  LeaderView,
  OfferPrompt,
  PublicView,
  SeatView,
  View,
  Waiting,
} from '../shared/view.ts';
import { ownLeaders, seenHolder } from './core/leaders.ts';
import { type Tenure, tenures } from './core/occupancy.ts';
import { pledgedTo } from './core/payments.ts';
import { handLimitOf } from './core/treachery.ts';
import { worldViews } from './core/worlds.ts';
import { gameOf } from './games.ts';
import { currentPause, decisionNames } from './kernel/decisions.ts';
import type { Game } from './kernel/game.ts';
import { mapTokens, moduleCards, publicNotes, seatNotes } from './kernel/notes.ts';
import { type Offer, offersFor } from './kernel/offers.ts';
import type { FactionState, GameState, LeaderState } from './kernel/state.ts';
import { battles, battleView, copyPlan, findSide } from './phases/battle/state.ts';
import { auctionView } from './phases/bidding/auction.ts';
import { isBiddingOpen } from './phases/bidding/phase.ts';
import { extraStrongholds, victoryCount } from './phases/mentat.ts';
import { spiceDeck } from './phases/spice-deck.ts';

// Every view is built from listed fields and shares no object with the state.

function leaderView({ id, alive, deaths, foughtIn, veil }: LeaderState): LeaderView {
  return veil ? { id, alive: true, deaths: veil.deaths, foughtIn } : { id, alive, deaths, foughtIn };
}

function factionView(game: Game, faction: FactionState, board: readonly Tenure[]): FactionView {
  const { id, sector, ally, hand, bribes, shownTraitors } = faction;
  const strongholds: TerritoryId[] = [];
  for (const { stronghold, controller } of board) if (controller === id) strongholds.push(stronghold.id);
  return {
    id,
    sector,
    ally,
    handSize: hand.length,
    handLimit: handLimitOf(game, id),
    bribes,
    strongholds,
    extraStrongholds: extraStrongholds.ask(game, 0, id),
    victory: victoryCount(game, id, board),
    leaders: ownLeaders(game, id).map(leaderView),
    shownTraitors: [...shownTraitors],
  };
}

function waitingView(game: Game): Waiting | null {
  const pause = currentPause(game);
  if (!pause) return null;
  const { serial, decision, asked, open } = pause;
  const { title, rule, manner } = decisionNames.get(decision.kind);
  const shown = manner === 'open' || manner === 'sealed';
  const factions = asked.filter((faction) => !shown || open[faction]);
  return { serial, kind: decision.kind, title: title(game, decision), rule, manner, factions };
}

/** The `waiting` of the public view, without the cost of the rest. */
export function publicWaiting(state: GameState): Waiting | null {
  return waitingView(gameOf(state));
}

export function publicView(state: GameState): PublicView {
  const game = gameOf(state);
  const { result } = state;
  const { cards, piles } = spiceDeck(game);
  const board = tenures(game);
  return {
    rules: state.options.rules,
    modules: [...(state.options.modules ?? [])],
    turn: state.turn,
    phase: state.phase,
    storm: state.storm,
    stormOrder: [...state.stormOrder],
    factions: state.factions.map((faction) => factionView(game, faction, board)),
    sites: state.sites.map(({ id, at }) => ({ id, at })),
    forces: state.forces.map(({ faction, place, kind, count }) => ({ faction, place, kind, count })),
    spice: { ...state.spice },
    tokens: mapTokens.gather(game, null),
    worlds: worldViews.gather(game),
    moduleCards: moduleCards.gather(game, null),
    decks: {
      treachery: state.treacheryDeck.length,
      treacheryDiscards: state.treacheryDiscards.length,
      spice: cards.length,
      lastBlows: piles.map(({ last }) => last),
    },
    auction: auctionView(game, isBiddingOpen(game)),
    battle: battleView(battles(game).current),
    lastBattle: battleView(battles(game).last),
    notes: publicNotes.gather(game),
    waiting: waitingView(game),
    result: result && { winners: [...result.winners], rule: result.rule, how: result.how },
  };
}

function decisionsFor(game: Game, seat: FactionId): DecisionPrompt[] {
  const pause = currentPause(game);
  const id = pause?.open[seat];
  if (!pause || !id) return [];
  const { decision } = pause;
  const { title, rule, manner, about } = decisionNames.get(decision.kind);
  return [
    { id, kind: decision.kind, title: title(game, decision), rule, manner, about: about?.(game, decision) ?? [] },
  ];
}

function offerPrompt({ kind, title, rule, featured = false }: Offer): OfferPrompt {
  return { id: kind, kind, title, rule, featured };
}

/** The leaders that a seat holds, those of its faction, and those that it has revived. */
function seatLeaders(game: Game, seat: FactionId): SeatView['leaders'] {
  const own = ownLeaders(game, seat);
  const leaders: SeatView['leaders'] = [];
  for (const leader of game.state.leaders) {
    const { id, alive, deaths, foughtIn, owner, holder } = leader;
    if (holder === seat || (owner === seat && alive) || own.includes(leader))
      leaders.push({ id, alive, deaths, foughtIn, owner, holder: seenHolder(leader, seat) });
  }
  return leaders;
}

export function seatView(state: GameState, seat: FactionId): SeatView {
  const game = gameOf(state);
  return seatViewWith(game, seat, offersFor(game, seat));
}

/** For a caller that has already worked out the seat's offers. */
export function seatViewWith(game: Game, seat: FactionId, offers: readonly Offer[]): SeatView {
  const { spice, hand, traitors, pledge } = game.faction(seat);
  const plan = findSide(game, seat)?.plan;
  return {
    faction: seat,
    spice,
    hand: [...hand],
    traitors: [...traitors],
    leaders: seatLeaders(game, seat),
    pledge,
    allyPledge: pledgedTo(game, seat),
    plan: plan ? copyPlan(plan) : null,
    tokens: mapTokens.gather(game, seat),
    moduleCards: moduleCards.gather(game, seat),
    notes: seatNotes.gather(game, seat),
    decisions: decisionsFor(game, seat),
    offers: offers.map(offerPrompt),
  };
}

/** The only way out of a state, for players, bots and, with a null viewer, spectators. */
export function view(state: GameState, viewer: FactionId | null): View {
  return Object.assign(publicView(state), { seat: viewer && seatView(state, viewer) });
}
