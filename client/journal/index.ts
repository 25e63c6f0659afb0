import './journal.css';
import { h, type Piece } from '../dom.ts';
import { countBadge, tablist } from './tablist.ts';
import { type Scene, TABS } from './tabs.ts';

/** The side tabs of a table in play. */
export class Journal {
  chosen = 'log';
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  open(id: string): void {
    this.chosen = id;
    this.changed();
  }

  /** How many things in a tab want attention. */
  news(id: string, scene: Scene): number {
    return TABS.find((tab) => tab.id === id)?.badge?.count(scene) ?? 0;
  }

  /** On a small screen the journal may be out of sight, and then nothing in it is being read. */
  draw(scene: Scene, inSight: boolean): Piece {
    const tabs = TABS.filter(({ offered }) => offered?.(scene) ?? true);
    const open = tabs.some(({ id }) => id === this.chosen) ? this.chosen : 'log';
    // Panes first: drawing one may mark its news as read.
    const panes = tabs.map(({ id, kept, draw }) =>
      h(
        `div.pane.${id}`,
        { id: `pane-${id}`, role: 'tabpanel', 'aria-labelledby': `tab-${id}`, hidden: id !== open },
        (kept || id === open) && draw(scene, inSight && id === open),
      ),
    );
    const heads = tabs.map(({ id, label, badge }) => ({
      id,
      label,
      badge: badge && countBadge(badge.count(scene), badge.noun),
    }));
    const list = tablist('Journal', heads, open, (id) => this.open(id));
    return h('section.journal', { 'aria-label': 'Log and chat' }, h('h2.unseen', {}, 'Journal'), list, panes);
  }
}
