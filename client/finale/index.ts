import './verdict.css';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { GameResult, View } from '../../shared/view.ts';
import { h, type Piece } from '../dom.ts';
import { lazy } from '../lazy.ts';
import { saveSeat } from '../memory.ts';
import { button } from '../parts.ts';
import { replayLink } from '../replay/doors.ts';
import type { Visit } from '../table/visit.ts';
import { rematchButton, rematchNews } from './rematch.ts';
import type { FinalScreen } from './screen.ts';
import { greeting, headline, howWon, laurel } from './verdict.ts';

type ScreenPart = { FinalScreen: typeof FinalScreen };

/** The end of a game: the final screen, and the card that stands for it while it is put aside. */
export class Finale {
  private readonly visit: Visit;
  private readonly part: () => ScreenPart | undefined;
  private screen: FinalScreen | undefined;
  /** The length of the log at the ending on show. Only a rewind adds to it. */
  private ending: number | null = null;
  private rematchSaved = false;

  constructor(visit: Visit, load = (): Promise<ScreenPart> => import('./screen.ts')) {
    this.visit = visit;
    this.part = lazy(load, visit.changed);
  }

  /** A rewind takes an ending back, and the next has secrets and a rematch of its own. */
  see({ view, logLength }: TableSnapshot): void {
    if (view?.result && logLength === this.ending) return;
    this.screen?.close();
    this.screen = undefined;
    this.rematchSaved = false;
  }

  draw(result: GameResult, view: View): Piece {
    this.ending = this.visit.snapshot?.logLength ?? null;
    const part = this.part();
    this.screen ??= part && new part.FinalScreen(this.visit);
    const { visit, screen } = this;
    screen?.draw(result, view);
    this.saveRematch();
    const reopen = button('', 'Secrets and charts', () => screen?.open(), { 'aria-disabled': !screen });
    return h(
      'section',
      { key: 'verdict', class: screen?.isOpen ? 'panel verdict' : 'panel verdict result', 'aria-label': 'Result' },
      h('header', {}, laurel(result), h('div', {}, greeting(result, view), h('h2', {}, headline(result)))),
      howWon(result, view),
      h('div.row', {}, rematchButton(visit), reopen, visit.snapshot && replayLink(visit.snapshot.table)),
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
