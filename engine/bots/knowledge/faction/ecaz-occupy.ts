import { CARDS, isCardId } from '../../../../shared/cards.ts';
import { isFactionId } from '../../../../shared/factions.ts';
import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { SideView } from '../../../../shared/view.ts';
import type { Know } from '../../know.ts';
import { best, type Mind, strengthOf } from '../../mind.ts';
import { armyIn, type Reading } from '../../strategy/battle/reading.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { whenFighting } from '../card/base.ts';

/** The ally with the better free leader and more cards leads, unless it is their enemy who names the lead. */
function nameLead(mind: Mind): Answer | undefined {
  const territory = mind.table.battle?.territory;
  const lead = best(mind.options('lead').filter(isFactionId), (id) => {
    const { leaders = [], handSize = 0 } = mind.faction(id) ?? {};
    const free = leaders.filter(({ alive, foughtIn }) => alive && (foughtIn ?? territory) === territory);
    const might =
      free.length === 0 ? -1 : Math.max(...free.map((leader) => strengthOf(leader.id))) + Math.min(handSize, 3);
    return mind.isFriend(id) ? might : -might;
  });
  return lead && { lead };
}

/** A rich Ecaz leaves the spice to its ally. */
function divide(mind: Mind): Answer {
  return mind.own.spice >= 20 ? { amount: 0 } : PASS;
}

function agree(mind: Mind): Answer {
  const { count = 0, amount = 0 } = mind.note('division')?.facts ?? {};
  return 2 * count <= amount || mind.own.spice >= 20 ? {} : PASS;
}

/** Spends the Karama when the gap would turn a defeat into a win. */
function closeTheGap(mind: Mind): Answer | undefined {
  const { battle } = mind.table;
  if (!battle) return undefined;
  const isAggressor = battle.aggressor.faction === mind.me;
  const [own, foe] = isAggressor ? [battle.aggressor, battle.defender] : [battle.defender, battle.aggressor];
  const leader = ({ plan }: SideView): number => strengthOf(plan?.leader ?? undefined);
  const isKilled = isCardId(foe.plan?.weapon) && CARDS[foe.plan.weapon].role === 'weapon';
  const ownTotal = (own.plan?.dial ?? 0) + (isKilled ? 0 : leader(own)) + (isAggressor ? 0.25 : -0.25);
  const behind = (foe.plan?.dial ?? 0) + leader(foe) - ownTotal;
  return behind > 0 && Math.abs(leader(own) - leader(foe)) > behind ? {} : undefined;
}

/** The dial is Ecaz's fixed share and forces of its ally, whichever of them leads (ECA-29). */
function readJointBattle(mind: Strategist, { own, foe, territory }: Reading): void {
  const { faction, other, count } = mind.note('joint-battle')?.facts ?? {};
  const side = [own, foe].find((combatant) => combatant.faction === faction);
  if (!side || !other || count === undefined) return;
  side.share = count;
  if (faction === 'ecaz') side.army = armyIn(mind, territory, other);
}

export const occupy: Know = {
  factions: { ecaz: { partner: 4 } },
  reads: { battle: readJointBattle, union: () => ({ faction: 'ecaz', needed: 3 }) },

  decisions: { 'ecaz.lead': nameLead, 'ecaz.divide': divide, 'ecaz.agree-division': agree },
  reactions: { 'ecaz.special': closeTheGap, 'cancel:ecaz.occupy': whenFighting('ecaz') },
};
