import { CARDS } from '../../shared/cards.ts';
import { nameOf } from '../../shared/names.ts';
import type { BattleView, SideView } from '../../shared/view.ts';

/** What killed a side's leader, in words, with the rule for it. */
export function causeOfDeath(battle: BattleView, side: SideView): { text: string; rule: string | undefined } | null {
  if (!side.leaderKilled) return null;
  const { killedBy } = side;
  if (killedBy) return { text: `killed by ${nameOf(killedBy)}`, rule: CARDS[killedBy].rule };
  if (battle.outcome?.explosion) return { text: 'killed in the explosion', rule: undefined };
  const isBetrayal = battle.aggressor.callsTraitor || battle.defender.callsTraitor;
  return { text: isBetrayal ? 'killed as a traitor' : 'killed', rule: undefined };
}

/** Why a battle ended as it did. */
export function reasonFor({ aggressor, defender, outcome, rule }: BattleView): string {
  if (outcome?.explosion) return 'A Lasgun meets a Shield, and they explode.';
  if (!outcome?.winner) return 'Both leaders are traitors.';
  const [winner, loser] = outcome.winner === aggressor.faction ? [aggressor, defender] : [defender, aggressor];
  if (winner.callsTraitor) return `${nameOf(loser.plan?.leader ?? loser.faction)} is a traitor, so no totals count.`;
  if (winner.total !== loser.total) return `${winner.total} beats ${loser.total}.`;
  return `Tied at ${winner.total}, and ${rule === 'BAT-17' ? 'the aggressor wins ties' : 'a card settles the tie'}.`;
}
