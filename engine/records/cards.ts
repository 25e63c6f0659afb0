import type { CardId } from '../../shared/cards.ts';
import type { Statement } from '../../shared/log.ts';
import type { CardRecord } from '../../shared/records.ts';
import type { SeatView, View } from '../../shared/view.ts';
import { allCards, cardsInSight, knownDiscards, without } from '../core/treachery.ts';
import type { Game } from '../kernel/game.ts';
import { cluesFrom } from './sightings.ts';

/** The cards that the whole table can place. */
export interface OpenCards {
  all: readonly CardId[];
  discards: CardId[];
  removed: CardId[];
  inSight: CardId[];
}

export function openCards(game: Game): OpenCards {
  const removed = [...game.state.removedCards];
  return { all: allCards(game), discards: knownDiscards(game), removed, inSight: cardsInSight.gather(game) };
}

/** Who holds which card. It is given nothing that the seat may not know, and so can tell it nothing new. */
export function cardRecord(log: readonly Statement[], view: View, seat: SeatView, open: OpenCards): CardRecord {
  const clues = cluesFrom(log, seat.faction);
  const rivals = view.factions.filter(({ id }) => id !== seat.faction);
  clues.narrow(new Map(rivals.map(({ id, handSize }) => [id, handSize])));
  const faceDown = view.auction && !view.auction.lot?.card ? clues.certain('auction') : [];
  const onOffer = [...faceDown, ...open.inSight];
  const held = rivals.flatMap(({ id }) => clues.certain(id));
  const placed = [...seat.hand, ...held, ...open.discards, ...open.removed, ...onOffer];
  const unaccounted = placed.reduce(without, [...open.all]).sort();
  return {
    hands: rivals.map(({ id, handSize }) => {
      const holds = clues.certain(id);
      const mayHold = clues.possible(id).filter((card) => unaccounted.includes(card));
      return { faction: id, holds, unknown: handSize - holds.length, mayHold };
    }),
    discards: open.discards.toReversed(),
    unknownDiscards: view.decks.treacheryDiscards - open.discards.length,
    removed: open.removed,
    onOffer,
    unaccounted,
  };
}
