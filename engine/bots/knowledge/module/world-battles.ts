import type { FactionId } from '../../../../shared/factions.ts';
import { foeOf } from '../../easy/battle.ts';
import type { Know, Tactic } from '../../know.ts';
import { whenFighting } from '../card/base.ts';
import { worldReads } from './world-reads.ts';

/** Betrays a rival in the bot's own battle, and in another's unless that would help a faction that is about to win. */
function betray(rival: FactionId): Tactic {
  return (mind) => {
    const { aggressor, defender } = mind.table.battle ?? {};
    const rivals = [rival, mind.faction(rival)?.ally];
    const helped = [aggressor?.faction, defender?.faction].find((id) => !rivals.includes(id));
    return whenFighting(rival)(mind) ?? (helped && mind.lacking(helped) > 1 ? {} : undefined);
  };
}

export const worldBattles: Know = {
  reads: worldReads,

  offers: {
    'nexus.emperor-cunning': (mind) => (foeOf(mind)?.id === 'fremen' ? undefined : {}),
  },
  reactions: {
    'nexus.sardaukar-betrayal': betray('emperor'),
    'nexus.harkonnen-betrayal': betray('harkonnen'),
    'nexus.tleilaxu-betrayal': (mind) => {
      const winner = mind.table.battle?.outcome?.winner;
      return winner && (winner === mind.me || mind.lacking(winner) > 1) ? {} : undefined;
    },
  },
};
