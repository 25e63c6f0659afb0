import { CARDS, type CardId } from '../../shared/cards.ts';
import type { CardRecord, HandRecord } from '../../shared/records.ts';
import { cardBack } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag, ruleTag } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { cardChips } from './cards.ts';
import { withRecords } from './records.ts';

function handRow({ faction, holds, unknown, mayHold }: HandRecord): Piece {
  const backs = Array.from({ length: unknown }, () => cardBack('mini'));
  const rest = unknown > 0 ? `${unknown} unknown` : holds.length > 0 ? 'all known' : 'no cards';
  return h(
    'li.hand-record',
    { key: faction, 'data-holder': faction },
    h('h3', {}, factionTag(faction), h('span.hint.unknown', {}, backs, ` ${rest}`)),
    holds.length > 0 && cardChips(holds),
    mayHold.length > 0 && h('div.may-hold', {}, h('span.hint', {}, 'May hold'), cardChips(mayHold)),
  );
}

function pile(title: string, cards: readonly CardId[], remark?: Child): Child {
  if (cards.length === 0 && !remark) return null;
  const summary = h('summary', {}, `${title} (${cards.length})`);
  return h('details', { key: title }, summary, remark && h('p.hint', {}, remark), cardChips(cards));
}

function byRole(cards: readonly CardId[]): CardId[] {
  return cards.toSorted((a, b) => CARDS[a].role.localeCompare(CARDS[b].role));
}

function cardRecord({ hands, discards, unknownDiscards, removed, onOffer, unaccounted }: CardRecord): Child {
  const veiled = `${unknownDiscards} more lie under these, shuffled since a card was taken from them unseen.`;
  return [
    h('ul.hand-records', {}, hands.map(handRow)),
    pile('Discard pile', discards, unknownDiscards > 0 && veiled),
    pile('For sale', onOffer),
    pile('Out of the game', removed),
    pile('Unaccounted for', byRole(unaccounted), 'In the deck, in the row, or among the unknown cards above.'),
    h('p.hint', {}, 'Kept for you alone, from what you have seen. ', ruleTag('ATR-2')),
  ];
}

export function cardsPane(visit: Visit): Child {
  return withRecords(visit, ({ cards }) => cards && cardRecord(cards));
}
