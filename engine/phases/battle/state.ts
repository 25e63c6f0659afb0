import type { Territory, TerritoryId } from '../../../shared/board/index.ts';
import { CARDS, type CardId, isCardId } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KINDS, type Stack } from '../../../shared/forces.ts';
import type { BattlePlan, BattleView, SideView, Term } from '../../../shared/view.ts';
import { forcesIn } from '../../core/forces.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, Query, Trigger } from '../../kernel/hooks.ts';
import { type Redeal, type Secrecy, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';

export interface Side {
  /** The combatant, who makes the plan. */
  faction: FactionId;
  /** An ally whose forces stand beside the combatant's and share a defeat. */
  partner?: FactionId;
  /** Set while the two fight as one army: forces of one that count in every dial. The rest of the dial is the other's. */
  share?: { faction: FactionId; count: number };
  /** Secret until the battle's stage is past `planning`. Its cards stay in the hand until they are discarded. */
  plan: BattlePlan | null;
  callsTraitor: boolean;
  total: number | null;
  sum: Term[];
  leaderKilled: boolean;
  killedBy?: CardId;
}

export interface Battle {
  territory: TerritoryId;
  /** Plans are made, then revealed, then paid for, and then the losses are over. */
  stage: 'planning' | 'revealed' | 'paid' | 'aftermath';
  aggressor: Side;
  defender: Side;
  outcome: BattleView['outcome'];
  /** The rule that settled the totals, where it is not BAT-17. */
  settledBy?: string;
  /** What the winner lost, where it stood. */
  casualties: Stack[];
}

declare module '../../kernel/state.ts' {
  interface Slices {
    battles: { current: Battle | null; last: Battle | null };
  }
}

/** Fires in a redeal for each sealed plan that the viewer has not seen. The phase makes it again through its form. */
export const unseenPlan = new Trigger<{ deal: Redeal; side: Side }>();
/** Whether a viewer has been shown this side's sealed plan. */
export const hasSeenPlan = new Query<boolean, { viewer: FactionId; side: Side }>();

export function knowsPlan(game: Game, viewer: FactionId | null, side: Side): boolean {
  if (currentBattle(game).stage !== 'planning' || side.faction === viewer) return true;
  return viewer !== null && hasSeenPlan.ask(game, false, { viewer, side });
}

const plan = new Secret(
  'battle-plan',
  (deal) => {
    for (const side of sidesOf(deal.game)) {
      if (side.plan && !knowsPlan(deal.game, deal.viewer, side)) unseenPlan.fire(deal.game, { deal, side });
    }
  },
  LATE + 1,
);
const SIDE: Secrecy<Side> = {
  faction: 'public',
  partner: 'public',
  share: 'public',
  plan,
  callsTraitor: 'public',
  total: 'public',
  sum: 'public',
  leaderKilled: 'public',
  killedBy: 'public',
};

export const battles: Slice<Slices['battles']> = defineSlice('battles', () => ({ current: null, last: null }), {
  current: {
    territory: 'public',
    stage: 'public',
    aggressor: SIDE,
    defender: SIDE,
    outcome: 'public',
    settledBy: 'public',
    casualties: 'public',
  },
  last: 'public',
});

export function newBattle(territory: TerritoryId, aggressor: FactionId, defender: FactionId): Battle {
  const side = (faction: FactionId): Side => ({
    faction,
    plan: null,
    callsTraitor: false,
    total: null,
    sum: [],
    leaderKilled: false,
  });
  return {
    territory,
    stage: 'planning',
    aggressor: side(aggressor),
    defender: side(defender),
    outcome: null,
    casualties: [],
  };
}

/** Makes the side that is earlier in storm order the aggressor, whoever chose the battle. */
export function rankSides(game: Game): void {
  const battle = currentBattle(game);
  const { aggressor, defender } = battle;
  if (game.order.indexOf(defender.faction) > game.order.indexOf(aggressor.faction)) return;
  battle.aggressor = defender;
  battle.defender = aggressor;
}

export function currentBattle(game: Game): Battle {
  const battle = battles(game).current;
  if (!battle) throw new Error('No battle is being fought.');
  return battle;
}

export function battlefield(game: Game): Territory {
  return game.board.territory(currentBattle(game).territory);
}

/** The aggressor first. */
export function sidesOf(game: Game): Side[] {
  const battle = battles(game).current;
  return battle ? [battle.aggressor, battle.defender] : [];
}

export function findSide(game: Game, faction: FactionId | null): Side | undefined {
  const battle = battles(game).current;
  if (battle?.aggressor.faction === faction) return battle.aggressor;
  return battle?.defender.faction === faction ? battle.defender : undefined;
}

/** The combatant first, then any partner. */
export function membersOf({ faction, partner }: Side): FactionId[] {
  return partner ? [faction, partner] : [faction];
}

/** The side that a faction's forces are in, as the combatant's or the partner's. */
export function sideWith(game: Game, faction: FactionId): Side | undefined {
  return sidesOf(game).find((side) => membersOf(side).includes(faction));
}

/** Whose forces a side dials. */
export function dialedFaction({ faction, partner, share }: Side): FactionId {
  return partner && share?.faction === faction ? partner : faction;
}

/** The side that dials this faction's forces. */
export function sideDialing(game: Game, faction: FactionId): Side | undefined {
  return sidesOf(game).find((side) => dialedFaction(side) === faction);
}

export function sideFor(game: Game, faction: FactionId): Side {
  const side = findSide(game, faction);
  if (!side) throw new Error(`${faction} is not in the battle.`);
  return side;
}

export function opponentOf(game: Game, { faction }: Pick<Side, 'faction'>): Side {
  const { aggressor, defender } = currentBattle(game);
  return faction === aggressor.faction || faction === aggressor.partner ? defender : aggressor;
}

/** The side that a faction is, or else the one that its ally is. */
export function ownOrAllySide(game: Game, faction: FactionId): Side | undefined {
  return findSide(game, faction) ?? findSide(game, game.allyOf(faction));
}

export function winningSide(game: Game): Side | undefined {
  return findSide(game, currentBattle(game).outcome?.winner ?? null);
}

/** Whether this side alone called a traitor, which leaves its plan unused (BAT-13). */
export function isSoleCaller(game: Game, side: Side): boolean {
  return side.callsTraitor && !opponentOf(game, side).callsTraitor;
}

export function planOf({ plan, faction }: Side): BattlePlan {
  if (!plan) throw new Error(`${faction} has sealed no plan.`);
  return plan;
}

export function cardsIn({ leader, weapon, defense }: Partial<BattlePlan>): CardId[] {
  return [leader, weapon, defense].filter(isCardId);
}

export function worthlessIn(plan: BattlePlan): CardId[] {
  return cardsIn(plan).filter((card) => CARDS[card].role === 'worthless');
}

/** Puts in place of each face-down token the forces that it will bring. The result is its owner's secret. */
export const trueForces = new Query<Stack[], FactionId>();

/** One faction's forces in the battle (BAT-4). */
export function fightersOf(game: Game, faction: FactionId): Stack[] {
  const present = forcesIn(game, battlefield(game), faction).filter(({ kind }) => FORCE_KINDS[kind].occupies);
  return trueForces.ask(game, present, faction);
}

/** The forces that a side can dial. */
export function armyOf(game: Game, faction: FactionId): Stack[] {
  const side = findSide(game, faction);
  return fightersOf(game, side ? dialedFaction(side) : faction);
}

/** The forces that a side loses in a defeat. */
export function forcesAtStake(game: Game, faction: FactionId): Stack[] {
  return membersOf(sideFor(game, faction)).flatMap((member) => fightersOf(game, member));
}

/** How many of the forces that give a side its fixed share are no part of it. */
export function countBeyondShare(game: Game, { share }: Side): number {
  return share ? Math.max(0, countOf(fightersOf(game, share.faction)) - share.count) : 0;
}

export function copyPlan({ leader, weapon, defense, dial, support, extras }: BattlePlan): BattlePlan {
  return { leader, weapon, defense, dial, support, extras: { ...extras } };
}

export function resultRule({ aggressor, defender, outcome }: Battle): string {
  if (aggressor.callsTraitor && defender.callsTraitor) return 'BAT-14';
  if (aggressor.callsTraitor || defender.callsTraitor) return 'BAT-12';
  return outcome?.explosion ? 'BAT-15' : 'BAT-17';
}

export function battleView(battle: Battle | null): BattleView | null {
  if (!battle) return null;
  const sideView = ({ faction, partner, plan, callsTraitor, total, sum, leaderKilled, killedBy }: Side): SideView => ({
    faction,
    ...(partner && { partner }),
    sealed: plan !== null,
    plan: plan && battle.stage !== 'planning' ? copyPlan(plan) : null,
    callsTraitor,
    total,
    sum: sum.map(({ label, amount }) => ({ label, amount })),
    leaderKilled,
    ...(killedBy && { killedBy }),
  });
  const { territory, aggressor, defender, outcome } = battle;
  return {
    territory,
    aggressor: sideView(aggressor),
    defender: sideView(defender),
    outcome: outcome && { ...outcome },
    ...(outcome && { rule: battle.settledBy ?? resultRule(battle) }),
  };
}
