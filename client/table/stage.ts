import { placeName } from '../../shared/names.ts';
import type { Phase } from '../../shared/phases.ts';
import type { BattleView, View } from '../../shared/view.ts';
import { h, type Piece } from '../dom.ts';
import { auctionOnStage } from '../market/bidding.ts';
import { noteList } from '../parts.ts';
import { battleTable } from './battle.ts';
import { notesOn } from './notes.ts';
import type { Visit } from './visit.ts';

/** The phases in which a finished battle is still news. */
const AFTER_BATTLE: readonly Phase[] = ['battle', 'collection', 'mentat', 'storm'];

function lastBattlePanel(battle: BattleView, view: View): Piece {
  const open = view.lastBattle !== null && !view.battle && !view.result && AFTER_BATTLE.includes(view.phase);
  const which = view.lastBattle ? 'Last' : 'Earlier';
  const summary = h('summary', {}, h('h2', {}, `${which} battle: ${placeName(battle.territory)}`));
  return h('details.panel.last-battle', { open }, summary, battleTable(battle, null));
}

/** What is happening now beyond the map: an auction or a battle. */
export function stage(view: View, visit: Visit): Piece {
  const { lastBattle } = visit;
  const { auction, battle } = view;
  const strays = [...(auction ? [] : notesOn(view, 'auction')), ...(battle ? [] : notesOn(view, 'battle'))];
  return h(
    'div.stage',
    {},
    lastBattle && !battle?.outcome && lastBattlePanel(lastBattle, view),
    auctionOnStage(view, visit),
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
