import { CARDS, type CardId, type CardKind, isCardId } from '../../../shared/cards.ts';
import { type Answer, NONE } from '../../../shared/forms.ts';
import type { FactionView } from '../../../shared/view.ts';
import type { Know } from '../know.ts';
import {
  explodes,
  keepsWorthless,
  type Odds,
  SAVES_UNDIALED,
  SLOT_CARD_WORTH,
  specialInSlot,
} from '../knowledge/card/slot-cards.ts';
import { goesUnarmed, jointArmy } from '../knowledge/faction/ecaz-battle.ts';
import { earnsBonus, skilledFighter } from '../knowledge/module/leader-skills.ts';
import { best, type Mind, strengthOf } from '../mind.ts';

type Slot = 'weapon' | 'defense';

/** The side that this seat, or else its ally, is fighting. */
export function foeOf(mind: Mind): FactionView | undefined {
  const { battle } = mind.table;
  if (!battle) return undefined;
  const sides = [battle.aggressor.faction, battle.defender.faction];
  const foe = sides.some((id) => mind.isFriend(id)) ? sides.find((id) => !mind.isFriend(id)) : undefined;
  return foe && mind.faction(foe);
}

/** What the foe has disclosed for a slot: a card, null for none, or undefined if it has not. */
function foreseen(mind: Mind, slot: Slot): CardId | null | undefined {
  const facts = mind.note(`prescience-${slot}`)?.facts;
  if (!facts || facts.faction === mind.me) return undefined;
  return isCardId(facts.leader) ? facts.leader : null;
}

function stops(defense: CardId, weapon: CardId): boolean {
  const has = (card: CardId, kind: CardKind): boolean => CARDS[card].kinds.includes(kind);
  return (['projectile', 'poison'] as const).some(
    (type) => has(weapon, `${type}-weapon`) && has(defense, `${type}-defense`),
  );
}

/** What a Homeworld adds for the foe, or below zero for the bot. */
function homeEdge(mind: Mind): number {
  const { faction, amount = 0 } = mind.note('battle-value')?.facts ?? {};
  return faction === mind.me ? -amount : amount;
}

/** The foe's likely dial, with any edge from a Homeworld, its best leader, and the bot's own forces. */
function appraisal(mind: Mind): { theirDial: number; theirLeader: number; own: number } {
  const foe = foeOf(mind);
  const territory = mind.board.findTerritory(mind.table.battle?.territory ?? '');
  const { own: alone = 0, enemy: largest = 0 } = territory ? mind.presence(territory) : {};
  const own = jointArmy(mind, mind.me) ?? alone;
  const enemy = (foe && jointArmy(mind, foe.id)) ?? largest;
  const theirLeader = Math.max(0, ...(foe?.leaders ?? []).filter(({ alive }) => alive).map(({ id }) => strengthOf(id)));
  const told = mind.note('prescience-dial')?.facts;
  const guess = Math.max(0, enemy - 1) * (mind.table.rules === 'basic' ? 0.8 : 0.65);
  const dial = foe && told?.faction === foe.id ? (told.amount ?? 0) : guess;
  return { theirDial: dial + homeEdge(mind), theirLeader, own };
}

function oddsOf(mind: Mind): Odds {
  const { theirDial, theirLeader, own } = appraisal(mind);
  const leader = Math.max(
    0,
    ...mind.own.leaders.filter(({ alive, holder }) => alive && holder === mind.me).map(({ id }) => strengthOf(id)),
  );
  return { margin: own + leader - theirDial - theirLeader, forces: own };
}

function slotScore(mind: Mind, slot: Slot, id: string, other: string | undefined): number {
  if (!isCardId(id)) return 1;
  if (goesUnarmed(mind)) return 0;
  const { role } = CARDS[id];
  const special = SLOT_CARD_WORTH[id];
  if (special) return special(mind, oddsOf(mind));
  if (role === 'special') return specialInSlot(id);
  if (role !== slot) return role === 'worthless' && (!keepsWorthless(mind) || earnsBonus(mind, id)) ? 2 : 0;
  const theirs = foreseen(mind, slot === 'weapon' ? 'defense' : 'weapon');
  const weapons = slot === 'weapon' ? [id] : [other, theirs];
  const defenses = slot === 'defense' ? [id] : [theirs];
  if (weapons.some(explodes) && defenses.some((card) => card && CARDS[card].shield)) return -1;
  if (!theirs) return explodes(id) && theirs === undefined ? 3 : 4 + (earnsBonus(mind, id) ? 2 : mind.chance.below(2));
  return (slot === 'weapon' ? !stops(theirs, id) : stops(id, theirs)) ? 6 : 1.5;
}

function chooseLeader(mind: Mind): string | undefined {
  const known = foeOf(mind)?.shownTraitors ?? [];
  const skilled = skilledFighter(mind);
  return best(mind.options('leader'), (id) => {
    if (known.some((traitor) => traitor === id)) return -9;
    if (goesUnarmed(mind)) return -strengthOf(id);
    if (id === skilled) return 9;
    return strengthOf(id) + (mind.own.traitors.some((traitor) => traitor === id) ? 1 : 0) + mind.chance.below(2);
  });
}

/** The dial that should win, and the most that still leaves a force standing. */
function wantedDial(mind: Mind, plan: Answer, highest: number): number {
  if (SAVES_UNDIALED.some((card) => card === plan.weapon || card === plan.defense)) return 0;
  const { theirDial, theirLeader, own } = appraisal(mind);
  const armed = mind.cards('weapon').some((card) => card === plan.weapon);
  const leader = goesUnarmed(mind) ? theirLeader : strengthOf(String(plan.leader));
  const needed = theirDial + theirLeader * (armed ? 0.6 : 1) - leader + mind.chance.between(1, 2);
  // Where a dial costs spice, a lost cause gets none.
  const lastStand = mind.table.rules === 'basic' ? highest : Math.min(highest, own / 2);
  return Math.max(0, needed > highest + 1 ? lastStand : Math.min(needed, highest - 1));
}

function nearest(values: readonly number[], wanted: number): number {
  return best(values, (value) => -Math.abs(value - wanted - 0.1)) ?? 0;
}

function dialFor(mind: Mind, plan: Answer): number {
  const field = mind.field('dial', plan);
  return field?.type === 'number' ? nearest(field.allowed ?? [field.min], wantedDial(mind, plan, field.max)) : 0;
}

function makePlan(mind: Mind): Answer {
  const plan: Answer = { leader: chooseLeader(mind) ?? NONE };
  const weapon = best(mind.options('weapon', plan), (id) => slotScore(mind, 'weapon', id, undefined)) ?? NONE;
  plan.weapon = weapon;
  plan.defense = best(mind.options('defense', plan), (id) => slotScore(mind, 'defense', id, weapon)) ?? NONE;
  // Any further field adds something to the plan, and the more the better. A slot card is chosen for its own effect.
  const isSlotCard = isCardId(weapon) && weapon in SLOT_CARD_WORTH;
  for (const field of mind.seat.quote(mind.id, plan).fields) {
    if (field.type !== 'one' || field.name in plan || (isSlotCard && field.name === 'card-for-strength')) continue;
    const most = field.options.findLast(({ disabled }) => !disabled);
    if (most) plan[field.name] = most.value;
  }
  plan.dial = dialFor(mind, plan);
  return plan;
}

/** Fixes one element as it would in a plan. */
export function fixElement(mind: Mind): Answer {
  const name = mind.seat.quote(mind.id).fields[0]?.name;
  if (name === 'leader') return { leader: chooseLeader(mind) ?? NONE };
  if (name !== 'weapon' && name !== 'defense') return { dial: dialFor(mind, {}) };
  return { [name]: best(mind.options(name), (id) => slotScore(mind, name, id, undefined)) ?? NONE };
}

export const battle: Know = {
  decisions: {
    'battle.plan': makePlan,
    'battle.traitor': () => ({}),
    'battle.discard': (mind) => ({
      cards: mind.options('cards').filter((card) => isCardId(card) && CARDS[card].role === 'worthless'),
    }),
    // The sets are listed with the fewest ordinary forces first, so the last spares the starred ones.
    'battle.casualties': (mind) => {
      const set = mind.options('set').at(-1);
      return set ? { set } : undefined;
    },
  },
};
