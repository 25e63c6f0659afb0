import type { FactionId } from '../../../shared/factions.ts';
import { countOf, FORCE_KINDS, type Stack, type Troops, troopsOf } from '../../../shared/forces.ts';
import type { Forecast } from '../../../shared/forecast.ts';
import type { BattlePlan } from '../../../shared/view.ts';
import { forcesIn, isToken } from '../../core/forces.ts';
import { Game } from '../../kernel/game.ts';
import { Query } from '../../kernel/hooks.ts';
import { dialedSets } from './casualties.ts';
import { sumOf, tieWinner, totalOf } from './judge.ts';
import type { Draft } from './solver.ts';
import {
  armyOf,
  battlefield,
  battles,
  currentBattle,
  forcesAtStake,
  membersOf,
  opponentOf,
  type Side,
  sideFor,
} from './state.ts';
import { type Dials, dialsOf } from './strength.ts';

/** The sets of forces that a side's plan may lose in a defeat. */
export const lostInDefeat = new Query<Troops[], Side>();

const NO_PLAN: BattlePlan = { leader: null, weapon: null, defense: null, dial: 0, support: 0, extras: {} };

/** A side's forces as the table sees them. */
export function forcesOnShow(game: Game, side: Side): Stack[] {
  const present = membersOf(side).flatMap((member) => forcesIn(game, battlefield(game), member));
  return present.filter(({ kind }) => FORCE_KINDS[kind].occupies);
}

/** What a side could dial if it were rich enough, since its spice is a secret. */
export function dialsWithAnySpice(game: Game, faction: FactionId): Dials {
  return dialsOf(game, faction, countOf(armyOf(game, faction)));
}

/** A game to read, in which this plan is revealed against an empty one. Only its battle is a copy. */
function unopposed(game: Game, faction: FactionId, plan: BattlePlan): Game {
  const { aggressor, defender, ...battle } = currentBattle(game);
  const planned = (side: Side): Side => ({ ...side, plan: side.faction === faction ? plan : NO_PLAN });
  const current = { ...battle, stage: 'revealed' as const, aggressor: planned(aggressor), defender: planned(defender) };
  const slices = { ...game.state.slices, battles: { ...battles(game), current } };
  return new Game({ ...game.state, slices }, game.ruleset);
}

function filled(draft: Draft, lowestDial: number): BattlePlan {
  const { leader = null, weapon = null, defense = null, dial = lowestDial, support = 0 } = draft;
  const extras = Object.fromEntries(Object.entries(draft.extras).map(([name, value = 0]) => [name, value]));
  return { leader, weapon, defense, dial, support, extras };
}

function lostInVictory(game: Game, { faction, share }: Side): Troops[] {
  const sets = dialedSets(game, faction);
  return share ? sets.map((set) => ({ ...set, ordinary: (set.ordinary ?? 0) + share.count })) : sets;
}

function opposition(game: Game, side: Side): Forecast['opponent'] {
  const { faction } = side;
  const forces = forcesOnShow(game, side);
  const highestDial = forces.some(isToken) ? null : Math.max(...dialsWithAnySpice(game, faction).keys());
  return { faction, troops: troopsOf(forces), highestDial };
}

export function forecastOf(real: Game, faction: FactionId, draft: Draft): Forecast {
  const game = unopposed(real, faction, filled(draft, sideFor(real, faction).share?.count ?? 0));
  const side = sideFor(game, faction);
  const sum = sumOf(game, side);
  return {
    sum,
    total: totalOf(sum),
    ifWon: draft.dial === undefined ? [] : lostInVictory(game, side),
    ifLost: lostInDefeat.ask(game, [troopsOf(forcesAtStake(game, faction))], side),
    winsTies: tieWinner.ask(game, currentBattle(game).aggressor) === side,
    opponent: opposition(game, opponentOf(game, side)),
  };
}
