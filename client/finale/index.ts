import './verdict.css';
import type { GameResult, View } from '../../shared/view.ts';
import { h, type Piece } from '../dom.ts';
import { lazy } from '../lazy.ts';
import { saveSeat } from '../memory.ts';
import { button } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { rematchButton, rematchNews } from './rematch.ts';
import type { FinalScreen } from './screen.ts';
import { greeting, headline, howWon, laurel } from './verdict.ts';

/** The end of a game: the final screen, and the card that stands for it while it is put aside. */
export class Finale {
  private readonly visit: Visit;
  private readonly screen: () => FinalScreen | undefined;
  private rematchSaved = false;

  constructor(visit: Visit) {
    this.visit = visit;
    this.screen = lazy(async () => new (await import('./screen.ts')).FinalScreen(visit), visit.changed);
  }

  draw(result: GameResult, view: View): Piece {
    const { visit } = this;
    const screen = this.screen();
    screen?.draw(result, view);
    this.saveRematch();
    const reopen = button('', 'Secrets and charts', () => screen?.open(), { 'aria-disabled': !screen });
    return h(
      'section',
      { key: 'verdict', class: screen?.isOpen ? 'panel verdict' : 'panel verdict result', 'aria-label': 'Result' },
      h('header', {}, laurel(result), h('div', {}, greeting(result, view), h('h2', {}, headline(result)))),
      howWon(result, view),
      h('div.row', {}, rematchButton(visit), reopen),
      rematchNews(visit),
    );
  }

  /** So that the new table's plain invitation link also leads to the seat that is kept there. */
  private saveRematch(): void {
    const { snapshot, token } = this.visit;
    if (this.rematchSaved || !snapshot?.you || !snapshot.table.rematch) return;
    this.rematchSaved = true;
    saveSeat(snapshot.table.rematch.code, token);
  }
}
