import type { CardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';

/** A rival's hand, the auction, or anywhere else. */
export type Place = FactionId | 'auction' | 'away';

/** One copy of a card lies in one of these places. No two clues speak of the same copy. */
interface Clue {
  card: CardId;
  places: Set<Place>;
}

/** Where the cards that a seat has seen can be by now. It may forget, but what it says is true. */
export class Clues {
  private clues: Clue[] = [];

  certain(place: Place): CardId[] {
    return this.at(place).flatMap(({ card, places }) => (places.size === 1 ? [card] : []));
  }

  possible(place: Place): CardId[] {
    return [...new Set(this.at(place).flatMap(({ card, places }) => (places.size > 1 ? [card] : [])))];
  }

  /** These cards come to a place from one about which no clue speaks. */
  add(place: Place, cards: readonly CardId[]): void {
    for (const card of cards) this.clues.push({ card, places: new Set([place]) });
  }

  /** These cards are seen to leave a place. */
  remove(place: Place, cards: readonly CardId[]): void {
    for (const card of cards) {
      const copies = this.at(place).filter((clue) => clue.card === card);
      const [gone, ...others] = copies.toSorted((a, b) => a.places.size - b.places.size);
      if (!gone) continue;
      this.clues = this.clues.filter((clue) => clue !== gone);
      // It may have been another clue's copy that left, and then that clue stands for this one's.
      for (const { places } of others) for (const each of gone.places) places.add(each);
    }
  }

  /** These cards are seen together in a place. */
  show(place: Place, cards: readonly CardId[]): void {
    this.remove(place, cards);
    this.add(place, cards);
  }

  /** These are all the cards of a place. */
  showAll(place: Place, cards: readonly CardId[]): void {
    this.remove(place, cards);
    this.ruleOut(place, this.at(place));
    this.add(place, cards);
  }

  /** Some unseen card passes, so any may have. */
  blur(from: Place, to: Place): void {
    for (const { places } of this.at(from)) places.add(to);
  }

  /** Whatever is in one place passes to another. */
  moveAll(from: Place, to: Place): void {
    this.blur(from, to);
    this.ruleOut(from, this.at(from));
  }

  /** Two places exchange a card unseen, where the first holds only one. */
  exchange(single: Place, other: Place): void {
    const theirs = this.at(other);
    this.moveAll(single, other);
    for (const { places } of theirs) places.add(single);
  }

  /** A place whose every card is known holds no other, which may settle where that other is. */
  narrow(sizes: ReadonlyMap<Place, number>): void {
    for (const [place, size] of sizes) {
      const doubtful = this.at(place).filter(({ places }) => places.size > 1);
      if (doubtful.length === 0 || this.certain(place).length < size) continue;
      this.ruleOut(place, doubtful);
      this.narrow(sizes);
      return;
    }
  }

  private at(place: Place): Clue[] {
    return this.clues.filter(({ places }) => places.has(place));
  }

  private ruleOut(place: Place, clues: readonly Clue[]): void {
    for (const { places } of clues) places.delete(place);
  }
}
