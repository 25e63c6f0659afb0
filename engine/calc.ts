import { z } from 'zod';
import { ARRAKIS, SECTORS } from '../shared/board/index.ts';
import { CARD_IDS } from '../shared/cards.ts';
import { FACTION_IDS } from '../shared/factions.ts';
import { isLeaderId, LEADER_IDS, LEADERS } from '../shared/leaders.ts';
import { MODULE_IDS } from '../shared/modules.ts';
import { toothUsed } from './cards/ix/poison-tooth.ts';
import { burnerKills } from './cards/richese/battle/stone-burner.ts';
import { reach } from './core/reach.ts';
import { KWISATZ_HADERACH } from './factions/atreides/kwisatz-haderach.ts';
import { RICHESE } from './factions/richese/sheet.ts';
import { blankGame } from './games.ts';
import { seedFrom } from './kernel/chance.ts';
import type { Game } from './kernel/game.ts';
import { armOf, isWielded } from './phases/battle/arms.ts';
import { judge } from './phases/battle/judge.ts';
import { battles, newBattle, planOf, type Side, sideFor } from './phases/battle/state.ts';

function known<Id extends string>(what: string, ids: readonly Id[]): z.ZodType<Id> {
  return z.enum(ids, { error: ({ input }) => `${JSON.stringify(input) ?? 'Nothing'} is not ${what}` });
}

const id = z.union([z.string(), z.number()]);
const card = known('a treachery card', CARD_IDS).nullable().default(null);

export const moveQuestion = z.object({
  id,
  from: known('a space', ARRAKIS.spaceIds),
  range: z.int().min(0).max(SECTORS),
  storm: z.int().min(1).max(SECTORS),
  blocked: z
    .array(
      known(
        'a stronghold',
        ARRAKIS.strongholds.map((stronghold) => stronghold.id),
      ),
    )
    .default([]),
});

const MOST_FORCES = 20;

const sideSchema = z
  .object({
    faction: known('a faction', FACTION_IDS),
    leader: known('a leader', [...LEADER_IDS, 'cheap-hero']).nullable(),
    leaderStrength: z.number().nullish(),
    kwisatzHaderach: z.boolean().default(false),
    dial: z.number().min(0).multipleOf(0.5),
    weapon: card,
    defense: card,
    callsTraitor: z.boolean().default(false),
    undialed: z.int().min(0).max(MOST_FORCES).optional(),
    stoneBurnerKills: z.boolean().default(true),
  })
  .refine(
    ({ leader, leaderStrength }) =>
      !isLeaderId(leader) || (leaderStrength ?? LEADERS[leader].strength) === LEADERS[leader].strength,
    {
      path: ['leaderStrength'],
      error: "That is not the leader's printed strength",
    },
  );

export const battleQuestion = z
  .object({ id, aggressor: sideSchema, defender: sideSchema })
  .refine(({ aggressor, defender }) => aggressor.faction !== defender.faction, 'The two sides are the same faction')
  .refine(({ aggressor, defender }) => {
    const sides = [aggressor, defender];
    return (
      sides.every(({ weapon }) => weapon !== 'stone-burner') || sides.every(({ undialed }) => undialed !== undefined)
    );
  }, 'With a Stone Burner, both sides must give their undialed forces');

export interface BattleAnswer {
  winner: 'aggressor' | 'defender' | null;
  explosion: boolean;
  aggressorLeaderKilled: boolean;
  defenderLeaderKilled: boolean;
  aggressorTotal: number | null;
  defenderTotal: number | null;
  bounty: number;
}

/** Every space where a move may end, by the engine's own reach. */
export function calcMove({ from, range, storm, blocked }: z.output<typeof moveQuestion>): { reachable: string[] } {
  const full = blocked.map((territory) => ARRAKIS.territory(territory));
  const reached = [...reach(ARRAKIS, from, range, storm, full).keys()];
  return { reachable: reached.filter((to) => to !== from && !full.includes(ARRAKIS.space(to).territory)).sort() };
}

function fill(
  side: Side,
  { leader, weapon, defense, dial, kwisatzHaderach, callsTraitor }: z.output<typeof sideSchema>,
): void {
  side.plan = { leader, weapon, defense, dial, support: 0, extras: kwisatzHaderach ? { [KWISATZ_HADERACH]: 1 } : {} };
  side.callsTraitor = callsTraitor;
}

/** Only undialed forces count under a Stone Burner, so they are all that is put on the board, and none is dialed. */
function setStoneBurner(game: Game, { faction, undialed: count, stoneBurnerKills }: z.output<typeof sideSchema>): void {
  const side = sideFor(game, faction);
  planOf(side).dial = 0;
  if (count) game.state.forces.push({ faction, place: 'arrakeen:10', kind: 'ordinary', count });
  if (stoneBurnerKills && armOf(game, side, 'weapon') === 'stone-burner') burnerKills.add(game);
}

/** The result of two revealed plans, by the engine's own judge. */
export function calcBattle(question: z.output<typeof battleQuestion>): BattleAnswer {
  const sides = [question.aggressor, question.defender];
  // Richese sits in, since its cards are in play only then.
  const factions = new Set([...sides.map(({ faction }) => faction), RICHESE] as const);
  const seats = [...factions].map((faction, circle) => ({ faction, circle }));
  // The dials are final, so the Advanced rules serve for a Basic battle too.
  const game = blankGame({ rules: 'advanced', modules: [...MODULE_IDS], seats }, seedFrom('calc'));
  const battle = newBattle('arrakeen', question.aggressor.faction, question.defender.faction);
  const { aggressor, defender } = battle;
  fill(aggressor, question.aggressor);
  fill(defender, question.defender);
  battles(game).current = battle;
  if (isWielded(game, 'poison-tooth')) toothUsed.add(game);
  if (isWielded(game, 'stone-burner')) for (const side of sides) setStoneBurner(game, side);
  judge(game);
  const { winner = null, explosion = false, bounty = 0 } = battle.outcome ?? {};
  return {
    winner: winner && (winner === aggressor.faction ? 'aggressor' : 'defender'),
    explosion,
    aggressorLeaderKilled: aggressor.leaderKilled,
    defenderLeaderKilled: defender.leaderKilled,
    aggressorTotal: aggressor.total,
    defenderTotal: defender.total,
    bounty,
  };
}
