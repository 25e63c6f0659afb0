import { type CardId, isCardId } from '../../shared/cards.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Statement } from '../../shared/log.ts';
import { Clues } from './clues.ts';
import { readersFrom } from './readers.ts';

/** A log entry's facts as a reader needs them. In an entry that names one faction, both are that one. */
interface Sighting {
  faction: FactionId;
  other: FactionId;
  card: CardId[];
  cards: CardId[];
}

type Reader = (clues: Clues, sighting: Sighting, viewer: FactionId) => void;

function shown(clues: Clues, { faction, card, cards }: Sighting): void {
  clues.show(faction, [...card, ...cards]);
}

/** The viewer reads the cards of its own transfers in an entry of their own. */
function passedUnseen(clues: Clues, { faction, other }: Sighting, viewer: FactionId): void {
  if (faction !== viewer && other !== viewer) clues.blur(faction, other);
}

function passedBothWays(clues: Clues, sighting: Sighting, viewer: FactionId): void {
  passedUnseen(clues, sighting, viewer);
  passedUnseen(clues, { ...sighting, faction: sighting.other, other: sighting.faction }, viewer);
}

function newAuction(clues: Clues): void {
  clues.moveAll('auction', 'away');
}

/**
 * What each entry tells of the cards, by the start of its rule and template. Every reader that fits is used, in order.
 * Whatever takes a card out of a hand must be here; test/engine/records/cards.test.ts fails if one is not.
 */
const readersOf = readersFrom<Reader>([
  [/^(BID-3 Card|RIC-8 \{faction\} sells|RIC-17 \{faction\} offers|BID-7 )/, newAuction],
  [/^RIC-8 \{faction\} sells/, (clues, { card }) => clues.add('auction', card)],
  [/^RIC-17 \{faction\} offers/, (clues, { faction }) => clues.blur(faction, 'auction')],
  [
    /^(\S+ The card on auction is|BID-6 \{faction\} receives \{card\})/,
    (clues, { card }) => clues.showAll('auction', card),
  ],
  [/^IXI-9 \{faction\} swaps/, (clues, { faction }) => clues.exchange('auction', faction)],
  [
    /^(SEC-4 \{faction\} takes the card|RIC-14 \{faction\} takes|RIC-18 \{faction\} keeps)/,
    (clues, { faction }) => clues.moveAll('auction', faction),
  ],
  [/^RIC-14 \{faction\} removes/, newAuction],
  [/^\S+ \{faction\} (plays \{card\}|discards \{cards\})/, left],
  [/^RCC-11 \{faction\} plays \{card\} and takes/, (clues, { faction, cards }) => clues.add(faction, cards)],
  [/^(RCC-4 \{faction\} plays|(MOR-10|RIC-38|HAR-11) \{faction\} gives \{other\})/, passedUnseen],
  [/^(CHO-33 \{faction\} and \{other\} swap|HAR-11 \{faction\} takes)/, passedBothWays],
  [
    /^\S+ \{other\} gets \{cards\} from/,
    (clues, { faction, other, cards }) => {
      clues.remove(faction, cards);
      clues.add(other, cards);
    },
  ],
  [
    /^(BAT-6 \{faction\} reveals|ATR-13 The plan of|ATR-7 |SKL-32 \{faction\} has shown|RCC-15 \{faction\} adds)/,
    shown,
  ],
  [/^(\S+ \{faction\} shows \{cards?\}|TRE-16 \{faction\} keeps)/, shown],
  [/^ECA-14 \{faction\} holds/, (clues, { faction, cards }) => clues.showAll(faction, cards)],
  [/\{other\} holds \{cards\}/, (clues, { other, cards }) => clues.show(other, cards)],
]);

function left(clues: Clues, { faction, card, cards }: Sighting): void {
  clues.remove(faction, card.length > 0 ? card : cards);
}

export function tellsOfCards(entry: Statement): boolean {
  return readersOf(entry).length > 0;
}

/** Reads one entry that the viewer may read. Its own hand is left out. */
export function readCards(clues: Clues, entry: Statement, viewer: FactionId): void {
  const { faction = viewer, other = faction, card, cards, leader } = entry.facts;
  // A Prescience answer names its card as it would a leader.
  const named = card ?? (cards ? undefined : leader);
  const sighting = { faction, other, card: named && isCardId(named) ? [named] : [], cards: [...(cards ?? [])] };
  for (const read of readersOf(entry)) read(clues, sighting, viewer);
  clues.moveAll(viewer, 'away');
}

export function cluesFrom(log: readonly Statement[], viewer: FactionId): Clues {
  const clues = new Clues();
  for (const entry of log) readCards(clues, entry, viewer);
  return clues;
}
