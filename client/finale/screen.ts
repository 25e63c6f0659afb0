import './screen.css';
import type { FinaleResponse } from '../../shared/finale.ts';
import { listOf, placeName, plural } from '../../shared/names.ts';
import type { Outcome } from '../../shared/protocol.ts';
import type { GameResult, View } from '../../shared/view.ts';
import { type Dialog, openDialog } from '../dialog.ts';
import { type Child, h } from '../dom.ts';
import { get } from '../net/http.ts';
import { alertOf, button } from '../parts.ts';
import { downloadLink, fairness, replayLink } from '../replay/doors.ts';
import type { Visit } from '../table/visit.ts';
import { Charts } from './charts.ts';
import { rematchButton, rematchNews } from './rematch.ts';
import { secrets } from './secrets.ts';
import { greeting, headline, howWon, laurel } from './verdict.ts';

function holdings({ winners }: GameResult, { factions }: View): Child {
  const victors = factions.filter(({ id }) => winners.includes(id));
  const held = victors.flatMap(({ strongholds }) => strongholds.map(placeName));
  const extra = victors.reduce((sum, { extraStrongholds }) => sum + extraStrongholds, 0);
  const counted = extra > 0 && `, and count ${plural(extra, 'more stronghold')} by a special rule`;
  return held.length > 0 && h('p.hint', {}, `They hold ${listOf(held)}`, counted, '.');
}

/** It opens by itself, once. */
export class FinalScreen {
  isOpen = true;
  private readonly visit: Visit;
  private readonly charts: Charts;
  private dialog: Dialog | undefined;
  private record: Outcome<FinaleResponse> | undefined;

  constructor(visit: Visit) {
    this.visit = visit;
    this.charts = new Charts(visit.changed);
    void this.fetch();
  }

  open(): void {
    this.isOpen = true;
    this.visit.changed();
  }

  close(): void {
    this.dialog?.close();
  }

  draw(result: GameResult, view: View): void {
    if (!this.isOpen) return;
    const content = { title: headline(result), lead: greeting(result, view), body: this.body(result, view) };
    if (this.dialog) {
      this.dialog.show(content);
      return;
    }
    const closed = (): void => {
      this.isOpen = false;
      this.dialog = undefined;
      this.visit.changed();
    };
    this.dialog = openDialog({ name: 'finale', closed }, content);
    this.dialog.element.classList.add('result');
    // It comes unasked, and a key that was meant for the last decision must press nothing here.
    this.dialog.element.querySelector<HTMLElement>('.triumph')?.focus({ preventScroll: true });
  }

  private async fetch(): Promise<void> {
    this.record = await get(`/api/games/${this.visit.code}/finale`);
    this.visit.changed();
  }

  private body(result: GameResult, view: View): Child {
    const { visit } = this;
    const table = visit.snapshot?.table;
    return [
      h(
        'div.triumph',
        { tabindex: -1 },
        laurel(result),
        h('div', {}, howWon(result, view), holdings(result, view)),
        h(
          'div.row',
          {},
          rematchButton(visit),
          table && replayLink(table),
          button('', 'Look at the board', () => this.close()),
          h('a.button', { href: '/' }, 'Back to the lobby'),
          downloadLink(visit.code),
        ),
        rematchNews(visit),
        alertOf(visit.complaint),
      ),
      this.revelations(view),
      table && [h('h3', {}, 'Fair shuffles'), fairness(table)],
    ];
  }

  private revelations(view: View): Child {
    const { record } = this;
    if (!record) return h('p.empty', {}, 'Lifting the shields…');
    if (!record.ok) {
      const reason = `The secrets could not be fetched. ${record.error.message}`;
      return h(
        'div.empty',
        {},
        alertOf({ reason }),
        button('', 'Try again', () => this.fetch()),
      );
    }
    return [
      h('h3', {}, 'How the game went'),
      this.charts.draw(record.result.turns),
      h('h3', {}, 'Behind the shields'),
      secrets(record.result.seats, view, this.visit.snapshot?.table.seats ?? []),
    ];
  }
}
