import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Answer } from '../../shared/forms.ts';
import type { LeaderId } from '../../shared/leaders.ts';
import type { Chance } from './chance.ts';
import type { Form } from './form.ts';
import type { Game } from './game.ts';
import { Survey, USUAL } from './hooks.ts';

/** What the viewer has worked out, for a deal that is to be played on. */
export interface Guide {
  spice(faction: FactionId): number;
  holds(faction: FactionId): readonly CardId[];
  mayHoldTraitor(faction: FactionId, leader: string): boolean;
  /** Whether rivals who have sealed a choice are asked again, which the viewer would see. */
  reopens: boolean;
}

/** A copy of a game in which all that one viewer does not know is being dealt again. */
export interface Redeal {
  game: Game;

  viewer: FactionId | null;
  chance: Chance;
  /** With a guide, the result must owe nothing to what the secrets were, not even to their order. */
  guide: Guide | null;
  /** A random legal answer to a form. If there is none, this deal is given up and another is tried. */
  choose<Choice>(form: (form: Form) => Choice | undefined): { answer: Answer; choice: Choice };
}

/** A kind of hidden information, and how to deal it again while keeping what is disclosed or committed. */
export class Secret {
  readonly kind: string;
  readonly redeal: (deal: Redeal) => void;
  /** Pieces go `EARLY`, and choices that were made with them `LATE`. */
  readonly order: number;

  /** Whether there is anything to hide, where a filled field does not show that. */
  readonly isHeld: ((game: Game) => boolean) | undefined;

  constructor(kind: string, redeal: (deal: Redeal) => void, order: number = USUAL, isHeld?: (game: Game) => boolean) {
    this.isHeld = isHeld;
    this.kind = kind;
    this.redeal = redeal;
    this.order = order;
  }

  /** Another kind that is dealt together with this one. */
  alias(kind: string): Secret {
    return new Secret(kind, this.redeal, this.order);
  }
}

type Inside<Value> = Value extends readonly (infer Item)[]
  ? Inside<Item>
  : Value extends object
    ? Secrecy<Value>
    : never;

/** Says of every field whether it is public or which secret it is, or goes field by field into it (or its items). */
export type Secrecy<Value> = {
  readonly [Key in keyof Value]-?: 'public' | Secret | Inside<NonNullable<Value[Key]>>;
};

/** Any `Secrecy`, for code that walks one. */
export interface Declaration {
  readonly [field: string]: 'public' | Secret | Declaration;
}

/** Cards and leaders that a viewer knows a faction to hold. A redeal leaves them where they are. */
export const knownPieces = new Survey<{ faction: FactionId; piece: CardId | LeaderId }, FactionId | null>();

/** A shuffle that owes nothing to the order in which the pieces lay. */
export function jumbled<Item extends string>(chance: Chance, items: readonly Item[]): Item[] {
  return chance.shuffled(items.toSorted());
}

/** Deals the items of some lists again among them, keeping each list's length. */
export function mix<Item extends string>(chance: Chance, lists: readonly Item[][]): void {
  const pool = jumbled(chance, lists.flat());
  for (const list of lists) list.splice(0, list.length, ...pool.splice(0, list.length));
}
