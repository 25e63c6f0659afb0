import { placeName } from '../../shared/names.ts';
import type { Phase } from '../../shared/phases.ts';
import type { AuctionView, BattleView, Note, View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionList, factionTag, noteList } from '../parts.ts';
import { battleTable } from './battle.ts';

/** The phases in which a finished battle is still news. */
const AFTER_BATTLE: readonly Phase[] = ['battle', 'collection', 'mentat', 'storm'];

function notesOn(view: View, area: Note['area']): Note[] {
  return [...view.notes, ...(view.seat?.notes ?? [])].filter((note) => note.area === area);
}

function auctionPanel({ number, remaining, bid, passed, lot }: AuctionView, notes: Note[], shortcuts: Child): Piece {
  const row = Array.from({ length: number + remaining }, (_, index) =>
    h('i', { 'data-sold': index + 1 < number, 'data-up': index + 1 === number }),
  );
  return h(
    'section.panel.auction',
    { 'aria-label': 'Auction' },
    h(
      'header',
      {},
      h('h2', {}, `Auction: ${lot?.name ?? `card ${number} of ${row.length}`}`),
      !lot && h('span.card-row', { 'aria-hidden': true }, row),
    ),
    h(
      'p.bid',
      {},
      bid ? [h('b.total', {}, bid.amount), ' spice bid by ', factionTag(bid.faction)] : !lot?.oneBid && 'No bid yet.',
    ),
    passed.length > 0 && h('p.hint', {}, 'Passed: ', factionList(passed)),
    noteList(notes),
    shortcuts,
  );
}

function lastBattlePanel(battle: BattleView, view: View): Piece {
  const open = !view.battle && !view.result && AFTER_BATTLE.includes(view.phase);
  const which = view.lastBattle ? 'Last' : 'Earlier';
  const summary = h('summary', {}, h('h2', {}, `${which} battle: ${placeName(battle.territory)}`));
  return h('details.panel.last-battle', { open }, summary, battleTable(battle, null));
}

/** What is happening now beyond the map: an auction or a battle. */
export function stage(view: View, lastBattle: BattleView | null, bidOrders: Child): Piece {
  const { auction, battle } = view;
  const strays = [...(auction ? [] : notesOn(view, 'auction')), ...(battle ? [] : notesOn(view, 'battle'))];
  return h(
    'div.stage',
    {},
    lastBattle && !battle?.outcome && lastBattlePanel(lastBattle, view),
    auction && auctionPanel(auction, notesOn(view, 'auction'), bidOrders),
    battle &&
      h(
        'section.panel.battle',
        { 'aria-label': 'Battle' },
        h('h2', {}, `Battle in ${placeName(battle.territory)}`),
        battleTable(battle, view.seat),
        noteList(notesOn(view, 'battle')),
      ),
    strays.length > 0 && h('div.panel', {}, noteList(strays)),
  );
}
