import { type Board, boardWith, type Territory } from '../../shared/board/index.ts';
import { CARDS, type CardFacts, type CardId } from '../../shared/cards.ts';
import { type FactionId, isFactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, isAt, starredFirst } from '../../shared/forces.ts';
import type { Answer, Field, ForcesField } from '../../shared/forms.ts';
import { LEADER_IDS, LEADERS } from '../../shared/leaders.ts';
import type { FactionView, Note, PublicView, SeatView } from '../../shared/view.ts';
import { isWorldId } from '../../shared/worlds.ts';
import type { Chance } from '../kernel/chance.ts';
import type { SeatAccess } from '../seat-access.ts';

/** Fighting forces in one territory, from one seat's side. */
export interface Presence {
  own: number;
  ally: number;
  /** The largest enemy army. */
  enemy: number;
  enemies: FactionId[];
}

const NOBODY: Presence = { own: 0, ally: 0, enemy: 0, enemies: [] };

/** A seat's reading of the table while it answers one form. */
export class Mind {
  readonly seat: SeatAccess;
  readonly chance: Chance;
  /** The decision or offer being answered. */
  id: string;
  private presences: Map<Territory, Presence> | undefined;
  private drawn: Board | undefined;

  constructor(seat: SeatAccess, chance: Chance, id: string) {
    this.seat = seat;
    this.chance = chance;
    this.id = id;
  }

  get me(): FactionId {
    return this.seat.faction;
  }

  get table(): PublicView {
    return this.seat.table;
  }

  get board(): Board {
    this.drawn ??= boardWith(this.table.sites);
    return this.drawn;
  }

  get own(): SeatView {
    return this.seat.own;
  }

  get ally(): FactionId | null {
    return this.faction(this.me)?.ally ?? null;
  }

  get nexusCard(): FactionId | undefined {
    const face = this.own.moduleCards.find(({ kind, holder }) => kind === 'nexus' && holder === this.me)?.face;
    return face && isFactionId(face) ? face : undefined;
  }

  /** Whether a faction and its ally may stand together and fight as one. */
  shares(id: FactionId): boolean {
    const facts = this.note('occupy')?.facts;
    return facts?.faction === id || facts?.other === id;
  }

  faction(id: FactionId): FactionView | undefined {
    for (const faction of this.table.factions) if (faction.id === id) return faction;
    return undefined;
  }

  isFriend(id: FactionId | null | undefined): boolean {
    return id === this.me || (id !== null && id === this.ally);
  }

  /** How many strongholds a faction and its ally lack for a win. */
  lacking(id: FactionId): number {
    const ally = this.faction(id)?.ally;
    const side = this.table.factions.filter((faction) => faction.id === id || faction.id === ally);
    const held = side.reduce(
      (sum, { strongholds, extraStrongholds }) => sum + strongholds.length + extraStrongholds,
      0,
    );
    return (ally || this.table.factions.length === 2 ? 4 : 3) - held;
  }

  presence(territory: Territory): Presence {
    this.presences ??= this.survey();
    return this.presences.get(territory) ?? NOBODY;
  }

  forcesAt(place: string, faction: FactionId | null = this.me): number {
    let count = 0;
    for (const stack of this.table.forces) if (stack.faction === faction && isAt(stack, place)) count += stack.count;
    return count;
  }

  cards(role: CardFacts['role']): CardId[] {
    return this.own.hand.filter((card) => CARDS[card].role === role);
  }

  note(topic: string): Note | undefined {
    for (const note of this.own.notes) if (note.topic === topic) return note;
    for (const note of this.table.notes) if (note.topic === topic) return note;
    return undefined;
  }

  field(name: string, partial: Answer = {}): Field | undefined {
    return this.seat.quote(this.id, partial, name).fields[0];
  }

  /** The enabled options of a field. */
  options(name: string, partial: Answer = {}): string[] {
    const field = this.field(name, partial);
    return field && 'options' in field
      ? field.options.filter(({ disabled }) => !disabled).map(({ value }) => value)
      : [];
  }

  forcesField(partial: Answer = {}, name = 'forces'): ForcesField | undefined {
    const field = this.field(name, partial);
    return field?.type === 'forces' ? field : undefined;
  }

  private survey(): Map<Territory, Presence> {
    const presences = new Map<Territory, Presence>();
    const { ally } = this;
    for (const { faction, place, kind, count } of this.table.forces) {
      const territory = isWorldId(place) ? this.board.territory(place) : this.board.findSpace(place)?.territory;
      if (!territory || !(FORCE_KINDS[kind].occupies || faction === ally)) continue;
      const presence = presences.get(territory) ?? { ...NOBODY, enemies: [] };
      presences.set(territory, presence);
      if (faction === this.me) presence.own += count;
      else if (faction === ally) presence.ally += count;
      else {
        presence.enemy = presence.enemies.includes(faction) ? presence.enemy + count : Math.max(presence.enemy, count);
        presence.enemies.push(faction);
      }
    }
    return presences;
  }
}

const STRENGTHS = new Map<unknown, number>(LEADER_IDS.map((id) => [id, LEADERS[id].strength]));

export function strengthOf(leader: string | null | undefined): number {
  return STRENGTHS.get(leader) ?? 0;
}

/** An answer with more fields. A spread that adds fields is many times slower. */
export function extended(answer: Answer, more: Answer): Answer {
  return Object.assign({}, answer, more);
}

/** As near to `wanted` forces as a field allows, starred ones first. */
export function takeForces({ rows, min, max }: ForcesField, wanted: number): Record<string, number> {
  let left = Math.max(min, Math.min(max, wanted)) - rows.reduce((sum, row) => sum + row.min, 0);
  const counts: Record<string, number> = {};
  for (const row of starredFirst(rows)) {
    const more = Math.max(0, Math.min(left, row.max - row.min));
    counts[row.key] = row.min + more;
    left -= more;
  }
  return counts;
}

/** The item with the highest score above `floor`. */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  floor = Number.NEGATIVE_INFINITY,
): Item | undefined {
  let top: Item | undefined;
  let topScore = floor;
  for (const item of items) {
    const value = score(item);
    if (value > topScore) {
      top = item;
      topScore = value;
    }
  }
  return top;
}
