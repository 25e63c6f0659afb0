import type { Territory } from '../../../../shared/board/index.ts';
import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { FORCE_KINDS } from '../../../../shared/forces.ts';
import { strengthOf } from '../../mind.ts';
import { type Army, armyOf, dialOf } from '../armies.ts';
import { type Guess, playedFrom, type Slot } from '../hands.ts';
import type { Strategist } from '../strategist.ts';

/** One side of the battle in hand. */
export interface Combatant {
  faction: FactionId;
  army: Army;
  /** What is on its dial whatever it commits, and what else adds to its total. */
  share: number;
  bonus: number;
  /** The spice that it can support with. */
  spice: number;
}

/** What a seat knows of the battle in hand, and expects of the foe. Knowledge of powers may change any of it. */
export interface Reading {
  territory: Territory;
  /** The seat itself, or its ally. */
  own: Combatant;
  foe: Combatant;
  winsTies: boolean;
  /** The chances that the foe holds each sort of card. */
  held: Record<Slot, Guess[]>;
  /** What the foe has disclosed, or must play. */
  told: { weapon?: CardId | null; defense?: CardId | null; leader?: string | null; dial?: number };
  /** Whether traitors can be called here, and the plan's extras that are worth adding, by field. */
  allowsTraitors: boolean;
  extras: Extra[];
  /** What a leader of the seat's adds with certain cards, while it lives. */
  knacks: ((plan: { leader: string | null; weapon: CardId | null; defense: CardId | null }) => number)[];
}

/** An addition to a plan that counts while the leader lives. */
export interface Extra {
  name: string;
  value: string;
  bonus: number;
  /** The leader cannot be called a traitor. */
  isLoyal: boolean;
}

/** One plan that the foe may have made. */
export interface FoePlan {
  chance: number;
  leader: string | null;
  weapon: CardId | null;
  defense: CardId | null;
  /** Its dials, each with a chance. */
  dials: readonly { dial: number; chance: number }[];
  /** What else adds to its total while its leader lives. */
  bonus: number;
}

const LEADER_CHANCES = [0.5, 0.25, 0.12, 0.07, 0.06];
/** The parts of what it needs that a foe dials, as counted in games between bots. */
const DIALS = [
  { part: 0.1, chance: 0.08 },
  { part: 0.6, chance: 0.17 },
  { part: 0.9, chance: 0.22 },
  { part: 1.05, chance: 0.25 },
  { part: 1.2, chance: 0.18 },
  { part: 1.35, chance: 0.1 },
];
/** What a foe that is ahead dials beyond the lead that it needs. */
const SAFETY = 3;
/** A card in hand is sometimes kept out of a battle. */
const PLAYS_CARD = 0.85;

export function armyIn(mind: Strategist, territory: Territory, id: FactionId): Army {
  return armyOf(
    mind.table.forces.filter(
      ({ faction, place, kind }) => faction === id && FORCE_KINDS[kind].occupies && territory.spaces.includes(place),
    ),
  );
}

/** Undefined unless the seat or its ally is fighting. */
export function readBattle(mind: Strategist): Reading | undefined {
  const { battle } = mind.table;
  const territory = battle && mind.board.findTerritory(battle.territory);
  if (!battle || !territory) return undefined;
  const sides = [battle.aggressor.faction, battle.defender.faction];
  const [own, foe] = mind.isFriend(sides[0]) ? sides : sides.toReversed();
  if (!own || !foe || !mind.isFriend(own)) return undefined;
  const combatant = (faction: FactionId): Combatant => ({
    faction,
    army: armyIn(mind, territory, faction),
    share: 0,
    bonus: 0,
    spice: Math.round(mind.purse(faction)),
  });
  const reading: Reading = {
    territory,
    own: combatant(own),
    foe: combatant(foe),
    winsTies: own === sides[0],
    held: { weapon: mind.hands.held(foe, 'weapon'), defense: mind.hands.held(foe, 'defense') },
    told: {},
    allowsTraitors: true,
    extras: [],
    knacks: [],
  };
  mind.consult((reads) => reads.battle?.(mind, reading));
  return reading;
}

export function highestDial(mind: Strategist, { faction, army, share, spice }: Combatant): number {
  return share + dialOf(army, mind.traits(faction), spice);
}

export function expectedCards({ held, told }: Reading, slot: Slot): Guess[] {
  const card = told[slot];
  return card === undefined
    ? playedFrom(held[slot].map((guess) => ({ card: guess.card, chance: guess.chance * PLAYS_CARD })))
    : [{ card, chance: 1 }];
}

/** The foe dials about what it thinks it needs, so far as it has that, or gives up a lost cause. */
function expectedDials(mind: Strategist, { own, foe, told }: Reading): FoePlan['dials'] {
  if (told.dial !== undefined) return [{ dial: told.dial, chance: 1 }];
  const { foeDial, foeYields, doubt } = mind.weights;
  const highest = highestDial(mind, foe);
  const feared = highestDial(mind, own) + own.bonus - foe.bonus + mind.odds.duel(own.faction, foe.faction).lead;
  const yields = foeYields / (1 + Math.exp((highest + SAFETY - feared) / doubt));
  const likely = Math.max(0, Math.min(highest, feared + SAFETY)) * foeDial;
  const dials = DIALS.map(({ part, chance }) => ({
    dial: Math.max(foe.share, Math.min(highest, Math.round(2 * likely * part) / 2)),
    chance: chance * (1 - yields),
  }));
  return [...dials, { dial: foe.share, chance: yields }];
}

function expectedLeaders(mind: Strategist, { own, foe, told, territory }: Reading): [string | null, number][] {
  if (told.leader !== undefined) return [[told.leader, 1]];
  const shown: readonly string[] = mind.faction(own.faction)?.shownTraitors ?? [];
  const free = mind.odds.leaders(foe.faction, territory.id);
  const loyal = free.filter((id) => !shown.includes(id));
  const leaders = loyal.length > 0 ? loyal : free;
  // Equals are as likely as each other.
  const weights = leaders.map(
    (id) => LEADER_CHANCES[leaders.findIndex((other) => strengthOf(other) === strengthOf(id))] ?? 0,
  );
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return sum > 0 ? leaders.map((id, index) => [id, (weights[index] ?? 0) / sum]) : [[null, 1]];
}

/** The plans to expect of the foe, on rules of thumb. */
export function expectedPlans(mind: Strategist, reading: Reading): FoePlan[] {
  const dials = expectedDials(mind, reading);
  const unarmed: Guess[] = [{ card: null, chance: 1 }];
  const weapons = expectedCards(reading, 'weapon');
  const defenses = expectedCards(reading, 'defense');
  const plans: FoePlan[] = [];
  for (const [leader, led] of expectedLeaders(mind, reading)) {
    if (led === 0) continue;
    for (const weapon of leader ? weapons : unarmed) {
      for (const defense of leader ? defenses : unarmed) {
        const chance = led * weapon.chance * defense.chance;
        plans.push({ chance, leader, weapon: weapon.card, defense: defense.card, dials, bonus: 0 });
      }
    }
  }
  return plans;
}
