import type { FactionId } from '../../shared/factions.ts';
import { LEADERS, type LeaderId, leadersOf } from '../../shared/leaders.ts';
import { type Game, onceAGame } from '../kernel/game.ts';
import { Catalog, Guard, Query, Survey, Trigger } from '../kernel/hooks.ts';
import type { LeaderState } from '../kernel/state.ts';

/** Who else may look at a leader that lies face down. */
export const seesTheDead = new Survey<FactionId>();
export const leaderDied = new Trigger<LeaderId>();
export const leaderRevived = new Trigger<LeaderId>();
export const leaderCaptured = new Trigger<LeaderId>();
/** Fires as a captivity ends. A leader that a handler takes out of every hand does not go back to its owner. */
export const leaderFreed = new Trigger<LeaderId>();
/** Whether another faction's leader serves its owner only for a time, and not because that owner revived it. */
export const isOnLoan = new Query<boolean, LeaderId>();
/** May keep a leader from ever serving another faction, as a captive or revived by it. */
export const seizureGuard = new Guard<LeaderId>();

/** Leaders beyond each faction's five, with who holds them at the start. */
export const extraLeaders = new Catalog<{ id: LeaderId; holder: FactionId | null }>();

/** Every leader disc of this game, as it starts. */
export function startingLeaders(game: Game): LeaderState[] {
  const usual = game.state.factions.flatMap(({ id: holder }) => leadersOf(holder).map((id) => ({ id, holder })));
  return [...usual, ...extraLeaders.all(game)].map(({ id, holder }) => ({
    id,
    owner: LEADERS[id].faction,
    holder,
    alive: true,
    deaths: 0,
    foughtIn: null,
    veil: null,
  }));
}

export function leaderState(game: Game, id: LeaderId): LeaderState {
  for (const leader of game.state.leaders) if (leader.id === id) return leader;
  throw new Error(`The leader "${id}" is not in this game.`);
}

const leadersByFaction = onceAGame(
  (game) =>
    new Map(
      game.state.factions.map(({ id }) => [
        id,
        game.state.leaders.filter((leader) => LEADERS[leader.id].faction === id),
      ]),
    ),
);

/** A faction's own leaders, whoever holds them. */
export function ownLeaders(game: Game, faction: FactionId): readonly LeaderState[] {
  return leadersByFaction(game).get(faction) ?? [];
}

/** Who holds a leader, as far as a seat knows: it may have been captured unseen. */
export function seenHolder({ owner, holder, veil }: LeaderState, seat: FactionId): FactionId | null {
  return veil && !veil.knownTo.includes(seat) ? owner : holder;
}

/** The living leaders in a faction's hands. */
export function heldLeaders(game: Game, faction: FactionId): LeaderState[] {
  return game.state.leaders.filter((leader) => leader.alive && leader.holder === faction);
}

/** Sends a leader to the Tanks, for its own faction to revive. */
export function killLeader(game: Game, id: LeaderId): void {
  const leader = leaderState(game, id);
  leader.alive = false;
  leader.deaths += 1;
  leader.holder = game.isSeated(LEADERS[id].faction) ? LEADERS[id].faction : null;
  leader.foughtIn = null;
  leaderDied.fire(game, id);
}

/** Kills one of these leaders of a faction, picked at random. `announce` names it, so even a captive dies in the open. */
export function killAtRandom(
  game: Game,
  faction: FactionId,
  leaders: readonly LeaderId[],
  rule: string,
  announce: (leader: LeaderId) => void,
): void {
  if (leaders.length === 0) {
    game.reveal(null, rule, '{faction} has no leader to lose.', { faction });
    return;
  }
  const leader = game.chance.pick(leaders);
  leaderState(game, leader).veil = null;
  announce(leader);
  killLeader(game, leader);
}

export function reviveLeader(game: Game, id: LeaderId, owner: FactionId = LEADERS[id].faction): void {
  Object.assign(leaderState(game, id), { owner, holder: owner, alive: true, foughtIn: null, veil: null });
  leaderRevived.fire(game, id);
}

/** An executed leader lies face down (HAR-6). */
export function executedDeaths(deaths: number): number {
  return Math.max(2, deaths + 1);
}
