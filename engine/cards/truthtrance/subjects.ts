import type { Territory } from '../../../shared/board/index.ts';
import { CARD_KINDS, CARDS, type CardId, isCardKind, namedAs } from '../../../shared/cards.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { allCards } from '../../core/treachery.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { Catalog } from '../../kernel/hooks.ts';
import type { Draft } from '../../phases/battle/solver.ts';

const COMPARISONS = ['at least', 'at most', 'exactly'] as const;

export interface Bound {
  compare: (typeof COMPARISONS)[number];
  count: number;
}

/** One condition of a question. */
export interface Clause {
  subject: string;
  /** Reads as a question after "Is it true that". */
  text: string;
  value?: string;
  slot?: string;
  bound?: Bound;
}

/** Where a subject asks for its details. Field names carry the clause's number. */
export interface Asking {
  form: Form;
  game: Game;
  target: FactionId;
  name(field: string): string;
}

/** Something that Truthtrance can ask about. It is a fact, or a promise about a plan or a shipment. */
export interface Subject {
  id: string;
  label: string;
  /** Judged on public facts. */
  available?(game: Game, target: FactionId): boolean;
  fields(asking: Asking): Omit<Clause, 'subject'> | undefined;
  fact?(game: Game, target: FactionId, clause: Clause): boolean;
  /** Undefined while the draft leaves it open. */
  ofPlan?(game: Game, draft: Draft, clause: Clause): boolean | undefined;
  ofShipment?(territory: Territory | null, count: number, clause: Clause): boolean;
}

export const subjects = new Catalog<Subject>();

export function subjectOf(game: Game, clause: Clause): Subject {
  const subject = subjects.all(game).find(({ id }) => id === clause.subject);
  if (!subject) throw new Error(`Truthtrance knows no subject "${clause.subject}".`);
  return subject;
}

export function meets(value: number, bound: Bound | undefined): boolean {
  if (bound?.compare === 'at least') return value >= bound.count;
  return bound?.compare === 'at most' ? value <= bound.count : value === bound?.count;
}

export function boundFields({ form, name }: Asking, max: number, step = 1): Bound | undefined {
  const compare = form.one({
    name: name('compare'),
    label: 'How many',
    items: COMPARISONS,
    text: (item) => item,
    preset: 'at least',
  });
  const allowed = step === 1 ? undefined : Array.from({ length: max / step + 1 }, (_, index) => index * step);
  const count = form.number({ name: name('count'), label: 'Number', min: 0, max, allowed });
  return compare && count !== undefined ? { compare, count } : undefined;
}

export interface Pick {
  id: string;
  text: string;
}

export function pickField(
  { form, name }: Asking,
  label: string,
  items: readonly Pick[],
  field = 'value',
): Pick | undefined {
  return form.one({ name: name(field), label, items, text: ({ text }) => text });
}

export function cardPicks(game: Game): Pick[] {
  return [...new Set(allCards(game).map(namedAs))].map((id) => ({ id, text: CARDS[id].name }));
}

/** The kinds of card, then the cards by name. A kind's id is `kind:` and its name. */
export function kindAndCardPicks(game: Game): Pick[] {
  const kinds = Object.entries({ weapon: 'weapon', defense: 'defense', ...CARD_KINDS }).filter(([id]) => id !== 'hero');
  return [...kinds.map(([id, text]) => ({ id: `kind:${id}`, text })), ...cardPicks(game)];
}

/** Whether a card that counts as these kinds is what a pick from `kindAndCardPicks` names. */
export function matches(card: CardId, kinds: readonly string[], pick: string | undefined): boolean {
  if (!pick?.startsWith('kind:')) return card === pick || namedAs(card) === pick;
  const wanted = pick.slice('kind:'.length);
  return kinds.some((kind) => (isCardKind(wanted) ? kind === wanted : kind.endsWith(`-${wanted}`)));
}

/** A subject for something that the target has seen and others have not (TRE-18). */
export function foresight(
  id: string,
  what: string,
  picks: (game: Game) => readonly Pick[],
  seen: (game: Game, target: FactionId) => string | undefined,
): Subject {
  return {
    id,
    label: `The ${what} it has seen`,
    available: (game, target) => seen(game, target) !== undefined,
    fields(asking) {
      const pick = pickField(asking, 'Card', picks(asking.game));
      return pick && { value: pick.id, text: `the ${what} is ${pick.text}` };
    },
    fact: (game, target, { value }) => seen(game, target) === value,
  };
}
