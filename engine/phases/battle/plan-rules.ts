import { CARDS, type CardId, type CardKind } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { LeaderId } from '../../../shared/leaders.ts';
import { spiceIn } from '../../../shared/plan-extras.ts';
import { heldLeaders } from '../../core/leaders.ts';
import { spendable } from '../../core/spice.ts';
import type { Game } from '../../kernel/game.ts';
import { Query, refuse, Survey } from '../../kernel/hooks.ts';
import { bindingRules, type Draft, type Extra, type PlanRule, type PlanSpace } from './solver.ts';
import { currentBattle } from './state.ts';
import { dialsOf } from './strength.ts';

export type Slot = 'leader' | 'weapon' | 'defense';

/** What a side has to plan with. Rules that ask "what if" pass other means than the real ones. */
export interface Means {
  hand: readonly CardId[];
  leaders: readonly LeaderId[];
  spice: number;
}

/** Whether a card may go in a slot of the plan. */
export const fitsSlot = new Query<boolean, { card: CardId; slot: Slot }>();
/** What a card counts as in a slot. */
export const playedAs = new Query<readonly CardKind[], { card: CardId; slot: Slot }>();
/** What an inspection of one slot is told that a card is. Null is "none". */
export const disclosedAs = new Query<CardId | null, CardId>();
/** What the plan form tells its owner about a draft. */
export const planNotes = new Survey<string, { faction: FactionId; draft: Draft }>();
/** Listed on public facts; a rule in `planLimits` says whether one can really be used. */
export const planExtras = new Survey<Extra, FactionId>();
/** Rules of a faction or card about what may go together. */
export const planLimits = new Survey<PlanRule, FactionId>();
/** Commands and disclosures. They outrank the duty to play a leader (BEN-7, ATR-6). */
export const planOrders = new Survey<PlanRule, FactionId>();
/** What a side has bound itself to. It yields to everything else (TRE-17). */
export const planPromises = new Survey<PlanRule, FactionId>();

/** The spice that a side's ally has put up for its support. It is spent before the side's own. */
export const supportFromAlly = new Query<number, FactionId>();

/** The part of a side's support that the bank pays, before anyone else. */
export const supportFromBank = new Query<number, FactionId>();

/** How much support a side can give before it spends spice of its own. */
export function coveredSupport(game: Game, faction: FactionId): number {
  return supportFromBank.ask(game, 0, faction) + supportFromAlly.ask(game, 0, faction);
}

/** The side's own spice that a plan takes, so far as it is made. */
export function costOf({ support = 0, extras }: Draft, covered: number): number {
  return Math.max(0, support - covered) + spiceIn(extras);
}

export function costsAtMost(spice: number, covered: number): PlanRule {
  return {
    refusal: refuse('BAT-21', 'You have too little spice for that.'),
    allows: (draft) => costOf(draft, covered) <= spice,
  };
}

/** The extra that says that the card in the weapon slot only adds strength, and is not played as itself. */
export const FOR_STRENGTH = 'card-for-strength';

export function isForStrength({ extras }: Draft): boolean {
  return extras[FOR_STRENGTH] === 1;
}

export function kindsIn(game: Game, card: CardId | null, slot: Slot): readonly CardKind[] {
  return card ? playedAs.ask(game, CARDS[card].kinds, { card, slot }) : [];
}

/** BAT-8. */
export function availableLeaders(game: Game, faction: FactionId): LeaderId[] {
  const { territory } = currentBattle(game);
  return heldLeaders(game, faction)
    .filter(({ foughtIn }) => foughtIn === null || foughtIn === territory)
    .map(({ id }) => id);
}

export function meansOf(game: Game, faction: FactionId): Means {
  const { hand } = game.faction(faction);
  const spice = spendable(game, faction, 'support') + coveredSupport(game, faction);
  return { hand, leaders: availableLeaders(game, faction), spice };
}

export function cardsFor(game: Game, hand: readonly CardId[], slot: Slot): CardId[] {
  return hand.filter((card, index) => hand.indexOf(card) === index && fitsSlot.ask(game, false, { card, slot }));
}

export function planSpace(game: Game, faction: FactionId, { hand, leaders, spice }: Means): PlanSpace {
  const extras = planExtras.gather(game, faction);
  const admitted = hand.filter((card) => extras.some(({ admits }) => admits?.(card)));
  return {
    leaders: [...leaders, ...cardsFor(game, hand, 'leader'), null],
    weapons: [null, ...new Set([...cardsFor(game, hand, 'weapon'), ...admitted])],
    defenses: [null, ...cardsFor(game, hand, 'defense')],
    extras,
    dials: dialsOf(game, faction, spice),
  };
}

export const CARDS_NEED_LEADER: PlanRule = {
  refusal: refuse('BAT-8', 'A side with no leader or Cheap Hero plays no cards.'),
  allows: ({ leader, weapon, defense }) => leader !== null || (!weapon && !defense),
};

const MUST_LEAD: PlanRule = {
  refusal: refuse('BAT-8', 'You must play a leader or a Cheap Hero if you can.'),
  allows: ({ leader }) => leader !== null,
  ifAble: true,
};

function oneSlotEach(hand: readonly CardId[]): PlanRule {
  return {
    refusal: refuse('BAT-6', 'One card cannot fill both slots.'),
    allows: ({ weapon, defense }) => !weapon || weapon !== defense || hand.indexOf(weapon) < hand.lastIndexOf(weapon),
  };
}

export interface Planner {
  space: PlanSpace;
  /** The rules that bind, weightiest first. */
  rules: PlanRule[];
}

export function plannerFor(game: Game, faction: FactionId, means: Means = meansOf(game, faction)): Planner {
  const space = planSpace(game, faction, means);
  const covered = coveredSupport(game, faction);
  const rules = [
    CARDS_NEED_LEADER,
    oneSlotEach(means.hand),
    costsAtMost(means.spice - covered, covered),
    ...planLimits.gather(game, faction),
    ...planOrders.gather(game, faction),
    MUST_LEAD,
    ...planPromises.gather(game, faction),
  ];
  return { space, rules: bindingRules(space, rules) };
}
