import type { FactionId } from '../../../shared/factions.ts';
import { isReserve, TANKS } from '../../../shared/forces.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import { best, strengthOf } from '../mind.ts';
import { armyOf, weightOf } from './armies.ts';
import type { Slot } from './hands.ts';
import type { Strategist } from './strategist.ts';

/** Points for what a faction has, fitted to who went on to win in games between bots. */
const MIGHT = {
  stronghold: 6,
  onBoard: 2.3,
  inReserve: 1.1,
  spice: 1,
  weapon: 15,
  defense: 9,
  leader: 3,
  /** A claim to the last turn's victory, on that turn. */
  inheritance: 140,
};
/** The points that make a faction e times as likely to win. */
const E_FOLD = 45;
/** The part of each ally's points that counts for both, and what the alliance itself adds. */
const TOGETHER = 0.8;
const ALLIED = 17;
/** More spice than this adds nothing. */
const AMPLE_SPICE = 15;
/** A faction that is this much stronger wants a partner that is one point stronger. */
const PRIDE = 4;

function heirOf(mind: Strategist): FactionId | undefined {
  const heirs = mind.talents.schemes ? mind.consult((reads) => reads.heir?.(mind)) : [];
  return best(heirs, ({ usual, rank }) => usual - rank / 10)?.faction;
}

/** What a faction has for taking strongholds. */
export function powerOf(mind: Strategist, id: FactionId): number {
  const { strongholds = [], extraStrongholds = 0 } = mind.faction(id) ?? {};
  const traits = mind.traits(id);
  const living = mind.table.forces.filter(({ faction, place }) => faction === id && place !== TANKS);
  const inReserve = weightOf(armyOf(living.filter(isReserve)), traits);
  const [first, second] = mind.odds.leaders(id);
  const sorts = (slot: Slot): number =>
    Math.min(
      2,
      mind.hands.held(id, slot).reduce((sum, { chance }) => sum + chance, 0),
    );
  return (
    MIGHT.stronghold * (strongholds.length + extraStrongholds) +
    MIGHT.onBoard * (weightOf(armyOf(living), traits) - inReserve) +
    MIGHT.inReserve * inReserve +
    MIGHT.spice * Math.min(AMPLE_SPICE, mind.purse(id)) +
    MIGHT.weapon * sorts('weapon') +
    MIGHT.defense * sorts('defense') +
    MIGHT.leader * (strengthOf(first) + strengthOf(second)) +
    traits.partner
  );
}

/** What a faction would bring to an alliance. */
export function mightOf(mind: Strategist, id: FactionId): number {
  return powerOf(mind, id) + (heirOf(mind) === id ? MIGHT.inheritance * (mind.table.turn / LAST_TURN) ** 2 : 0);
}

/** Every faction's might, less the table's average. */
export function standings(mind: Strategist): Map<FactionId, number> {
  const mights = mind.table.stormOrder.map((id) => ({ id, might: mightOf(mind, id) }));
  const mean = mights.reduce((sum, { might }) => sum + might, 0) / mights.length;
  return new Map(mights.map(({ id, might }) => [id, might - mean]));
}

/** Whether one faction would give half of a win for another. As time runs out, all but an heir grow less choosy. */
export function wouldHave(
  mind: Strategist,
  mights: ReadonlyMap<FactionId, number>,
  faction: FactionId,
  other: FactionId,
): boolean {
  const hurry = heirOf(mind) === faction ? 0 : (mind.table.turn / LAST_TURN) ** 2;
  const lenience = mind.weights.partner + (hurry * MIGHT.inheritance) / 2;
  return (mights.get(other) ?? 0) + lenience > (mights.get(faction) ?? 0) / PRIDE;
}

/** The seat's prospects, where those of an average seat are 1. An ally's strength counts as much as its own. */
export function prospects(mind: Strategist): number {
  const mights = standings(mind);
  const oddsOf = (id: FactionId): number => {
    const ally = mind.faction(id)?.ally;
    const own = mights.get(id) ?? 0;
    return Math.exp((ally ? TOGETHER * (own + (mights.get(ally) ?? 0)) + ALLIED : own) / E_FOLD);
  };
  const { stormOrder } = mind.table;
  return (stormOrder.length * oddsOf(mind.me)) / stormOrder.reduce((sum, id) => sum + oddsOf(id), 0);
}
