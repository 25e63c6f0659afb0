import type { CardId } from '../../shared/cards.ts';
import { FACTION_IDS, type FactionId } from '../../shared/factions.ts';
import { type LogEntry, mayRead } from '../../shared/log.ts';
import type { GameOptions } from '../../shared/options.ts';
import { Clues } from './clues.ts';
import { Ledger, readSpice, tellsOfSpice } from './ledger.ts';
import type { Recall } from './recall.ts';
import { readCards, tellsOfCards } from './sightings.ts';
import { readTraitors, Suspects, tellsOfTraitors } from './suspects.ts';

/** The entries that tell of one subject, picked out once for all seats. */
class Digest {
  private readonly log: readonly LogEntry[];
  private readonly tells: (entry: LogEntry) => boolean;
  private readonly telling: LogEntry[] = [];
  private sifted = 0;

  constructor(log: readonly LogEntry[], tells: (entry: LogEntry) => boolean) {
    this.log = log;
    this.tells = tells;
  }

  /** Gives what a seat knows of the subject, having first read to it the entries that are new to it. */
  reader<Knowledge>(
    seat: FactionId,
    knowledge: Knowledge,
    read: (knowledge: Knowledge, entry: LogEntry) => void,
  ): () => Knowledge {
    let done = 0;
    return () => {
      for (let entry = this.log[this.sifted]; entry; entry = this.log[++this.sifted])
        if (this.tells(entry)) this.telling.push(entry);
      for (let entry = this.telling[done]; entry; entry = this.telling[++done])
        if (mayRead(entry, seat)) read(knowledge, entry);
      return knowledge;
    };
  }
}

function extendPhase(entries: LogEntry[], entry: LogEntry): void {
  const [first] = entries;
  if (first?.phase !== entry.phase || first.turn !== entry.turn) entries.length = 0;
  entries.push(entry);
}

/** A game's log, and what each seat makes of its share. Nothing is worked out until it is asked for. */
export class Memories {
  private readonly factions: readonly FactionId[];
  private readonly log: LogEntry[] = [];
  private readonly spice = new Digest(this.log, tellsOfSpice);
  private readonly cards = new Digest(this.log, tellsOfCards);
  private readonly traitors = new Digest(this.log, tellsOfTraitors);
  private readonly all = new Digest(this.log, () => true);
  private readonly recalls = new Map<FactionId, Recall>();

  constructor({ seats }: Pick<GameOptions, 'seats'>) {
    this.factions = seats.map(({ faction }) => faction);
  }

  /** Takes every entry, from the game's first, whoever may read it. */
  add(entries: readonly LogEntry[]): void {
    for (const entry of entries) this.log.push(entry);
  }

  /** It keeps up with entries that are added later. */
  of(seat: FactionId): Recall {
    const recall = this.recalls.get(seat) ?? this.recallFor(seat);
    this.recalls.set(seat, recall);
    return recall;
  }

  private recallFor(seat: FactionId): Recall {
    const ledger = this.spice.reader(seat, new Ledger(seat), readSpice);
    const clues = this.cards.reader(seat, new Clues(), (known, entry) => readCards(known, entry, seat));
    // A faction that is not in the game reads only what everyone does.
    const onlooker = FACTION_IDS.find((id) => !this.factions.includes(id)) ?? seat;
    const open = this.cards.reader(onlooker, new Clues(), (known, entry) => readCards(known, entry, onlooker));
    const suspects = this.traitors.reader(seat, new Suspects(seat, this.factions), readTraitors);
    const phase = this.all.reader<LogEntry[]>(seat, [], extendPhase);
    return {
      spice: (faction) => ledger().of(faction),
      holds: (faction): CardId[] => (faction === seat ? open() : clues()).certain(faction),
      mayHoldTraitor: (faction, leader) => suspects().mayHold(faction, leader),
      get thisPhase(): readonly LogEntry[] {
        return phase();
      },
    };
  }
}
