import type { FactionId } from '../../shared/factions.ts';
import type { Facts, Statement } from '../../shared/log.ts';
import { readersFrom } from './readers.ts';

/** Its cards are Face Dancers, drawn from what the others return and never called in a battle. */
const TLEILAXU = 'tleilaxu';

/** Who may hold each traitor card, as far as one seat can tell. */
export class Suspects {
  readonly viewer: FactionId;
  /** The plans of the battle in hand, or null where nobody is free to call. */
  plans: Facts[] | null = [];
  private readonly factions: readonly FactionId[];
  /** Null for a card that is out of the game. */
  private readonly holders = new Map<string, FactionId | null>();
  private readonly cleared = new Map<FactionId, Set<string>>();

  constructor(viewer: FactionId, factions: readonly FactionId[]) {
    this.viewer = viewer;
    this.factions = factions;
    for (const faction of factions) this.cleared.set(faction, new Set());
  }

  mayHold(faction: FactionId, card: string): boolean {
    const holder = this.holders.get(card);
    return holder === undefined ? !this.cleared.get(faction)?.has(card) : holder === faction;
  }

  place(holder: FactionId | null, cards: readonly string[]): void {
    for (const card of cards) this.holders.set(card, holder);
  }

  clear(faction: FactionId, card: string): void {
    if (faction !== TLEILAXU) this.cleared.get(faction)?.add(card);
  }

  /** These cards are seen in the deck, or going back to it. */
  inDeck(cards: readonly string[]): void {
    for (const card of cards) {
      this.holders.delete(card);
      for (const faction of this.factions) this.clear(faction, card);
    }
  }

  /** A rival draws unseen, and may give up any card that it held. */
  exchanges(faction: FactionId): void {
    if (faction === this.viewer) return;
    this.inDeck(this.heldBy(faction));
    this.cleared.get(faction)?.clear();
  }

  heldBy(faction: FactionId): string[] {
    return [...this.holders].flatMap(([card, holder]) => (holder === faction ? [card] : []));
  }
}

interface Seen {
  faction: FactionId;
  other: FactionId;
  leader: string[];
  leaders: readonly string[];
}

type Reader = (suspects: Suspects, seen: Seen, facts: Facts) => void;

/** The seat's other cards have gone back, or it can no longer be sure of them. */
function holdsJust(suspects: Suspects, { faction, leader, leaders }: Seen): void {
  suspects.inDeck(suspects.heldBy(faction));
  suspects.place(faction, leader.length > 0 ? leader : leaders);
}

/** A leader who was not called is taken to be safe from that opponent, unless nobody could have called. */
function battleEnds(suspects: Suspects): void {
  const plans = suspects.plans ?? [];
  for (const plan of plans) {
    const opponent = plans.find((other) => other !== plan)?.faction;
    if (opponent && plan.leader && !plan.text?.includes('Kwisatz Haderach')) suspects.clear(opponent, plan.leader);
  }
  suspects.plans = [];
}

const readersOf = readersFrom<Reader>([
  [/^SET-7 \{faction\} (is dealt|keeps)/, holdsJust],
  [
    /draws (as Face Dancers|from the traitor deck)|Your new traitor is|^SKL-38 \{faction\} keeps/,
    (suspects, { leaders }) => suspects.place(suspects.viewer, leaders),
  ],
  [
    /\{faction\} reveals (\{leader\} as a|the traitor card of)/,
    (suspects, { faction, leader }) => suspects.place(faction, leader),
  ],
  [/\{other\} holds the traitor card/, (suspects, { other, leader }) => suspects.place(other, leader)],
  [/^(ECA-4 \{leader\} is loyal|MOR-24 \{faction\} sets)/, (suspects, { leader }) => suspects.place(null, leader)],
  [
    /^(\S+ \{faction\} gives up (\{leaders\}|the traitor)|NEX-27 The card|NEX-42 \{faction\} replaces|SKL-37 \{faction\} sees)/,
    (suspects, { leader, leaders }) => suspects.inDeck([...leader, ...leaders]),
  ],
  [
    /^(\S+ \{faction\} shuffles \{text\} back|NEX-28 \{faction\} draws|SKL-39 By|MOR-24 \{faction\} sets|TLE-1[34] .*(anew|exchanges))/,
    (suspects, { faction }) => suspects.exchanges(faction),
  ],
  [/^TLE-13 All/, (suspects, { faction }) => suspects.inDeck(suspects.heldBy(faction))],
  [/^BAT-6 \{faction\} reveals/, (suspects, _seen, facts) => suspects.plans?.push(facts)],
  [/^HOM-22 /, (suspects) => Object.assign(suspects, { plans: null })],
  [
    /^\S+ (\{faction\} wins in \{place\}|An explosion \w+( everything in)? \{place\}|Both leaders are traitors)/,
    battleEnds,
  ],
]);

export function tellsOfTraitors(entry: Statement): boolean {
  return readersOf(entry).length > 0;
}

export function readTraitors(suspects: Suspects, entry: Statement): void {
  const { facts } = entry;
  const { faction = suspects.viewer, other = faction, leader, leaders = [] } = facts;
  for (const read of readersOf(entry))
    read(suspects, { faction, other, leader: leader ? [leader] : [], leaders }, facts);
}
