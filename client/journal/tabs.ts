import { formatCode } from '../../shared/codes.ts';
import type { TableSnapshot } from '../../shared/sync.ts';
import type { View } from '../../shared/view.ts';
import { turnAlerts } from '../alerts/index.ts';
import { type Child, h } from '../dom.ts';
import { guideSwitch } from '../guide/index.ts';
import { RECORD_TABS } from '../market/tabs.ts';
import { theirText } from '../parts.ts';
import { replayCorner } from '../replay/doors.ts';
import { links } from '../table/links.ts';
import { tableOptions } from '../table/options.ts';
import { ordersPanel } from '../table/orders.ts';
import type { Visit } from '../table/visit.ts';
import { chatPanel, unreadChat } from './chat.ts';
import { soundSwitch } from './chime.ts';
import { logPanel, missedCount } from './log.ts';
import { notesPanel } from './notes.ts';

export interface Scene {
  visit: Visit;
  snapshot: TableSnapshot;
  view: View;
}

export interface Tab {
  /** Also the class of its pane. */
  id: string;
  /** One short word: seven tabs share 350 px. */
  label: string;
  /** Left out, everyone has the tab. */
  offered?: (scene: Scene) => boolean;
  /** How many things in it want attention. `noun` follows the number for a screen reader. */
  badge?: { count: (scene: Scene) => number; noun: string };
  /** Stays in the page while another tab is open, and so keeps its scroll position. */
  kept?: boolean;
  draw: (scene: Scene, open: boolean) => Child;
}

function seated({ view }: Scene): boolean {
  return Boolean(view.seat);
}

function about({ visit, snapshot }: Scene, open: boolean): Child {
  const { table } = snapshot;
  const heading = h('h2', {}, theirText(table.title), h('span.hint', {}, ` ${formatCode(table.code)}`));
  return [
    heading,
    soundSwitch(visit.changed),
    guideSwitch(visit),
    turnAlerts(visit, snapshot, open),
    replayCorner(table),
    links(visit),
    tableOptions(table, visit),
  ];
}

export const TABS: readonly Tab[] = [
  {
    id: 'log',
    label: 'Log',
    kept: true,
    badge: { count: ({ visit }) => missedCount(visit), noun: 'missed' },
    draw: ({ visit }) => logPanel(visit),
  },
  {
    id: 'chat',
    label: 'Chat',
    kept: true,
    badge: { count: ({ visit }) => unreadChat(visit), noun: 'unread' },
    draw: ({ visit }, open) => chatPanel(visit, open),
  },
  { id: 'notebook', label: 'Notes', offered: seated, draw: ({ visit }) => notesPanel(visit) },
  ...RECORD_TABS,
  { id: 'orders', label: 'Orders', offered: seated, draw: ({ view, visit }) => ordersPanel(view, visit) },
  { id: 'about', label: 'Table', kept: true, draw: about },
];
