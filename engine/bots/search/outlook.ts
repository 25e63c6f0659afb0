import type { FactionId } from '../../../shared/factions.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import type { FactionView } from '../../../shared/view.ts';
import { powerOf } from '../strategy/might.ts';
import type { Strategist } from '../strategy/strategist.ts';

// These are fitted to who went on to win in games between bots.
/** The points of power that make a side e times as likely to win by strongholds. */
const E_FOLD = 33;
/** The part of each ally's power that counts for both, and what the alliance itself adds. */
const TOGETHER = 0.66;
const ALLIED = 29;
/** The chances that the last turn ends with no winner, and that each before it does. */
const QUIET_END = 0.86;
const QUIET_TURN = 0.84;

/** The share of a win that the seat can expect, for any way that the table could be allied. */
export function outlookOf(mind: Strategist): (factions: readonly FactionView[]) => number {
  const { me, table } = mind;
  const powers = new Map(table.stormOrder.map((id) => [id, powerOf(mind, id)]));
  const mean = [...powers.values()].reduce((sum, power) => sum + power, 0) / powers.size;
  const lead = (id: FactionId): number => (powers.get(id) ?? 0) - mean;
  const oddsOf = ({ id, ally }: FactionView): number =>
    Math.exp((ally ? TOGETHER * (lead(id) + lead(ally)) + ALLIED : lead(id)) / E_FOLD) / (ally ? 2 : 1);
  const heirs = mind.consult((reads) => reads.heir?.(mind)).sort((a, b) => a.rank - b.rank);
  const quiet = QUIET_END * QUIET_TURN ** (LAST_TURN - table.turn);
  return (factions) => {
    const own = factions.find(({ id }) => id === me);
    if (!own) return 0;
    let [inherited, unclaimed] = [0, 1];
    for (const { faction, usual } of heirs) {
      if (faction === me || faction === own.ally) inherited += (quiet * unclaimed * usual) / (own.ally ? 2 : 1);
      unclaimed *= 1 - usual;
    }
    const taken = oddsOf(own) / factions.reduce((sum, faction) => sum + oddsOf(faction), 0);
    return inherited + (1 - quiet * (1 - unclaimed)) * taken;
  };
}
