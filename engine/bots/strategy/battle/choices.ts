import { isFactionId } from '../../../../shared/factions.ts';
import { FORCE_KIND_IDS } from '../../../../shared/forces.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { best } from '../../mind.ts';
import { armyOf, sizeOf, weightOf } from '../armies.ts';
import type { Strategist } from '../strategist.ts';
import { armyIn } from './reading.ts';

/** The surest battle comes first: a win keeps its cards for the next, and may bring a bounty. */
export function chooseBattle(mind: Strategist): Answer | undefined {
  const battles = mind.options('territory').flatMap((territory) =>
    mind
      .options('opponent', { territory })
      .filter(isFactionId)
      .map((opponent) => ({ territory, opponent })),
  );
  return best(battles, ({ territory, opponent }) => {
    const place = mind.board.territory(territory);
    const [own, foe] = [mind.me, opponent].map((faction) => ({
      faction,
      army: armyIn(mind, place, faction),
      spice: mind.purse(faction),
    }));
    return own && foe ? mind.odds.beats(own, foe) : 0;
  });
}

/** A set's id lists its forces, as in "2 ordinary, 1 sardaukar". */
export function chooseLosses(mind: Strategist): Answer | undefined {
  const set = best(mind.options('set'), (id) => {
    const army = armyOf(
      FORCE_KIND_IDS.map((kind) => ({ kind, count: Number(new RegExp(`(\\d+) ${kind}`).exec(id)?.[1] ?? 0) })),
    );
    return -weightOf(army, mind.traits()) + sizeOf(army) / 100;
  });
  return set ? { set } : undefined;
}
