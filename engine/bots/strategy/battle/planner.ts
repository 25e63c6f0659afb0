import { CARDS, type CardId, isCardId } from '../../../../shared/cards.ts';
import { strengthOf } from '../../mind.ts';
import { sizeOf } from '../armies.ts';
import { kept } from '../kept.ts';
import type { Strategist } from '../strategist.ts';
import { heldWorth, spendingCost } from '../worth.ts';
import { type Arms, armsOf, clashOf } from './clash.ts';
import { type FoePlan, highestDial, type Reading } from './reading.ts';
import type { Commitment, Stakes } from './stakes.ts';

/** What the seat may put in each slot. Null is none. */
export interface Means {
  leaders: readonly (string | null)[];
  weapons: readonly (CardId | null)[];
  defenses: readonly (CardId | null)[];
}

export interface Plan {
  leader: string | null;
  weapon: CardId | null;
  defense: CardId | null;
  commitment: Commitment;
  worth: number;
}

/** How the foe's likely plans meet one weapon and defense. */
interface Prospect {
  /** By the half steps of the foe's total: the chance of it or less, where the seat's leader counts and where not. */
  led: number[];
  unled: number[];
  /** The same by the foe's undialed forces, where those decide. */
  undialed: number[];
  /** The chances that the seat's leader dies in a fought battle, and that the seat calls a traitor. */
  isSlain: number;
  calls: number;
  /** The bounty to expect for the foe's leader. */
  bounty: number;
}

/** One of the foe's likely plans, with what holds of it whatever the seat plays. */
interface Opposition {
  plan: FoePlan;
  arms: Arms;
  strength: number;
  /** The chance that the seat calls its leader a traitor. */
  calls: number;
}

const STEPS = 90;
const MOST_FORCES = 24;
/** A bounty is reckoned at the worth of this much more spice. */
const BOUNTY = 4;

function noChances(length: number): number[] {
  return new Array<number>(length).fill(0);
}

function accumulate(chances: number[]): void {
  for (let step = 1; step < chances.length; step++) chances[step] = (chances[step] ?? 0) + (chances[step - 1] ?? 0);
}

function upTo(chances: number[], step: number): number {
  return step < 0 ? 0 : (chances[Math.min(chances.length - 1, step)] ?? 0);
}

function addAt(chances: number[], step: number, chance: number): void {
  const index = Math.max(0, Math.min(chances.length - 1, Math.round(step)));
  chances[index] = (chances[index] ?? 0) + chance;
}

function oppositionOf(mind: Strategist, { own, allowsTraitors }: Reading, foePlans: readonly FoePlan[]): Opposition[] {
  const known = new Map<string, number>();
  const betrayal = (leader: string): number =>
    known.get(leader) ?? kept(known, leader, mind.hands.betrayal(own.faction, leader));
  return foePlans.map((plan) => ({
    plan,
    arms: armsOf(mind.lore, plan.weapon, plan.defense),
    strength: strengthOf(plan.leader),
    calls: plan.leader && allowsTraitors ? betrayal(plan.leader) : 0,
  }));
}

function prospectOf(mind: Strategist, { foe }: Reading, own: Arms, opposition: readonly Opposition[]): Prospect {
  const highest = Math.max(0.5, highestDial(mind, foe));
  const prospect: Prospect = {
    led: noChances(STEPS),
    unled: noChances(STEPS),
    undialed: noChances(MOST_FORCES),
    isSlain: 0,
    calls: 0,
    bounty: 0,
  };
  for (const { plan, arms, strength, calls } of opposition) {
    const fought = plan.chance * (1 - calls);
    const { slays, isSlain, explodes, isSilent, byUndialed } = clashOf(own, arms);
    prospect.calls += plan.chance * calls;
    prospect.bounty += strength * (plan.chance * calls + (slays && !isSilent ? fought : 0));
    if (isSlain || explodes) prospect.isSlain += fought;
    if (explodes) continue;
    const cards = arms.weapon.bonus + arms.defense.bonus;
    const rest = foe.bonus + cards + (slays || isSilent ? 0 : strength + plan.bonus);
    for (const { dial, chance } of plan.dials) {
      if (byUndialed) addAt(prospect.undialed, sizeOf(foe.army) * (1 - dial / highest), fought * chance);
      else addAt(isSlain || isSilent ? prospect.unled : prospect.led, 2 * (dial + rest), fought * chance);
    }
  }
  for (const chances of [prospect.led, prospect.unled, prospect.undialed]) accumulate(chances);
  return prospect;
}

/** Gumbel noise, so that each choice is taken with a chance that rises with its worth. */
function sway({ chance, weights }: Strategist): number {
  return weights.mixing > 0 ? -weights.mixing * Math.log(-Math.log((chance.below(1000) + 0.5) / 1000)) : 0;
}

function swaysOf<Key>(mind: Strategist, keys: readonly Key[], part: number): Map<Key, number> {
  return new Map([...new Set(keys)].map((key) => [key, part * sway(mind)]));
}

/** Each leader and pair of cards with its best dial, the best plan first. */
export function plansFor(
  mind: Strategist,
  reading: Reading,
  { commitments, unharmed, emptied, elsewhere }: Stakes,
  means: Means,
  foePlans: readonly FoePlan[],
): Plan[] {
  const { lore, weights, own: seat } = mind;
  const { own, foe, extras } = reading;
  const coin = -spendingCost(mind, -BOUNTY) / BOUNTY;
  const tie = reading.winsTies ? 0 : 1;
  const extra = extras.reduce((sum, { bonus }) => sum + bonus, 0);
  const canBetray = reading.allowsTraitors && !extras.some(({ isLoyal }) => isLoyal);
  const keepsake = (card: string | null): number => (isCardId(card) ? heldWorth(mind, card) : 0);
  const worths = new Map([...means.leaders, ...means.weapons, ...means.defenses].map((id) => [id, keepsake(id)]));
  const betrayals = means.leaders.map((id) => (id && canBetray ? mind.hands.betrayal(foe.faction, id) : 0));
  const leaderSways = swaysOf(mind, means.leaders, 0.5);
  const dialSways = swaysOf(
    mind,
    commitments.map(({ dial }) => dial),
    0.5,
  );
  const baseline = commitments.reduce((most, { lost }) => Math.max(most, lost), Number.NEGATIVE_INFINITY);
  const swayed = commitments.map(({ dial }) => dialSways.get(dial) ?? 0);
  const [, secondBest = 0] = means.leaders.map(strengthOf).sort((a, b) => b - a);
  const opposition = oppositionOf(mind, reading, foePlans);
  const plans: Plan[] = [];
  for (const weapon of means.weapons) {
    for (const defense of means.defenses) {
      if (weapon && weapon === defense && seat.hand.indexOf(weapon) === seat.hand.lastIndexOf(weapon)) continue;
      const arms = armsOf(lore, weapon, defense);
      const { led, unled, undialed, isSlain, calls, bounty } = prospectOf(mind, reading, arms, opposition);
      let [bonus, always, onDefeat, withdraws] = [own.bonus, sway(mind), 0, false];
      for (const card of [weapon, defense]) {
        const sense = lore.card(card);
        const worth = worths.get(card) ?? 0;
        bonus += sense.bonus ?? 0;
        withdraws ||= sense.withdraws === true;
        const isSpent = sense.spent || worth < 0 || (card && CARDS[card].role === 'special');
        always -= (sense.levy ?? 0) * mind.position.force + (isSpent ? worth : 0);
        if (!isSpent) onDefeat += worth;
      }
      means.leaders.forEach((leader, index) => {
        if (!leader && (weapon || defense)) return;
        const strength = strengthOf(leader);
        const betrayed = betrayals[index] ?? 0;
        const life = strength * weights.leader;
        const fixed = always + (leaderSways.get(leader) ?? 0) - (worths.get(leader) ?? 0) - life * (betrayed + isSlain);
        // A leader who fights here cannot fight elsewhere this turn (BAT-9).
        const missed = weights.sparing * elsewhere * Math.max(0, strength - secondBest) * (1 - isSlain / 2);
        const spoils = coin * (bounty + isSlain * strength) - missed;
        const knack = reading.knacks.reduce((sum, bonusOf) => sum + bonusOf({ leader, weapon, defense }), extra);
        let top: Plan | undefined;
        commitments.forEach((commitment, at) => {
          const step = Math.round(2 * (commitment.dial + bonus)) - tie;
          const wins =
            upTo(led, step + 2 * (leader ? strength + knack : 0)) +
            upTo(unled, step) +
            upTo(undialed, commitment.undialed - tie);
          const price = baseline - commitment.lost;
          const won = withdraws ? emptied - price + commitment.saved : commitment.won;
          const lost = commitment.lost - onDefeat + (withdraws ? commitment.saved : 0);
          const fought = wins * (won + spoils) + calls * (unharmed + spoils) + (1 - wins - calls) * lost;
          const worth = (1 - betrayed) * fought + betrayed * (commitment.lost - onDefeat) + fixed + (swayed[at] ?? 0);
          if (!top || worth > top.worth) top = { leader, weapon, defense, commitment, worth };
        });
        if (top) plans.push(top);
      });
    }
  }
  return plans.sort((a, b) => b.worth - a.worth);
}
