import type { TerritoryId } from '../shared/board/index.ts';
import type { FactionId } from '../shared/factions.ts';
import { LEADERS } from '../shared/leaders.ts';
import type {
  DecisionPrompt,
  FactionView,
  LeaderView,
  OfferPrompt,
  PublicView,
  SeatView,
  VictoryCount,
  View,
  Waiting,
} from '../shared/view.ts';
import { ownLeaders, seenHolder } from './core/leaders.ts';
import { controllerOf } from './core/occupancy.ts';
import { pledgedTo } from './core/payments.ts';
import { handLimitOf } from './core/treachery.ts';
import { worldViews } from './core/worlds.ts';
import { gameOf } from './games.ts';
import { currentPause, decisionNames } from './kernel/decisions.ts';
import type { Game } from './kernel/game.ts';
import { mapTokens, moduleCards, publicNotes, seatNotes } from './kernel/notes.ts';
import { offersFor } from './kernel/offers.ts';
import type { FactionState, GameState, LeaderState } from './kernel/state.ts';
import { battles, battleView, copyPlan, findSide } from './phases/battle/state.ts';
import { auctionView } from './phases/bidding/auction.ts';
import { isBiddingOpen } from './phases/bidding/phase.ts';
import { extraStrongholds, victoryCounts } from './phases/mentat.ts';
import { spiceDeck } from './phases/spice-deck.ts';

// Every view is built from listed fields and shares no object with the state.

function leaderView({ id, alive, deaths, foughtIn, veil }: LeaderState): LeaderView {
  return veil ? { id, alive: true, deaths: veil.deaths, foughtIn } : { id, alive, deaths, foughtIn };
}

function factionViews(game: Game): FactionView[] {
  const victoryOf = victoryCounts(game);
  const held = game.board.strongholds.map((stronghold) => ({ id: stronghold.id, by: controllerOf(game, stronghold) }));
  return game.state.factions.map((faction) =>
    factionView(
      game,
      faction,
      held.filter(({ by }) => by === faction.id).map(({ id }) => id),
      victoryOf(faction.id),
    ),
  );
}

function factionView(
  game: Game,
  faction: FactionState,
  strongholds: TerritoryId[],
  victory: VictoryCount,
): FactionView {
  const { id, sector, ally, hand, bribes, shownTraitors } = faction;
  return {
    id,
    sector,
    ally,
    handSize: hand.length,
    handLimit: handLimitOf(game, id),
    bribes,
    strongholds,
    extraStrongholds: extraStrongholds.ask(game, 0, id),
    victory,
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
  return {
    rules: state.options.rules,
    modules: [...(state.options.modules ?? [])],
    turn: state.turn,
    phase: state.phase,
    storm: state.storm,
    stormOrder: [...state.stormOrder],
    factions: factionViews(game),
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

function offerPrompts(game: Game, seat: FactionId): OfferPrompt[] {
  return offersFor(game, seat).map(({ kind, title, rule, featured = false }) => ({
    id: kind,
    kind,
    title,
    rule,
    featured,
  }));
}

export function seatView(state: GameState, seat: FactionId): SeatView {
  const game = gameOf(state);
  const { spice, hand, traitors, pledge } = game.faction(seat);
  const plan = findSide(game, seat)?.plan;
  return {
    faction: seat,
    spice,
    hand: [...hand],
    traitors: [...traitors],
    leaders: state.leaders
      .filter(
        ({ id, holder, owner, alive }) => holder === seat || LEADERS[id].faction === seat || (owner === seat && alive),
      )
      .map((leader) => {
        const { id, alive, deaths, foughtIn, owner } = leader;
        return { id, alive, deaths, foughtIn, owner, holder: seenHolder(leader, seat) };
      }),
    pledge,
    allyPledge: pledgedTo(game, seat),
    plan: plan ? copyPlan(plan) : null,
    tokens: mapTokens.gather(game, seat),
    moduleCards: moduleCards.gather(game, seat),
    notes: seatNotes.gather(game, seat),
    decisions: decisionsFor(game, seat),
    offers: offerPrompts(game, seat),
  };
}

/** The only way out of a state, for players, bots and, with a null viewer, spectators. */
export function view(state: GameState, viewer: FactionId | null): View {
  return Object.assign(publicView(state), { seat: viewer && seatView(state, viewer) });
}
