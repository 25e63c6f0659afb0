import { CARD_RECORDER } from '../../shared/records.ts';
import type { Tab } from '../journal/tabs.ts';
import { dealsAwaiting, dealsPane } from './deals.ts';
import { cardsPane } from './tracker.ts';

export const RECORD_TABS: readonly Tab[] = [
  {
    id: 'deals',
    label: 'Deals',
    badge: { count: ({ view }) => dealsAwaiting(view), noun: 'to answer' },
    draw: ({ view, visit }) => dealsPane(view, visit),
  },
  {
    id: 'cards',
    label: 'Cards',
    offered: ({ view }) => view.seat?.faction === CARD_RECORDER,
    draw: ({ visit }) => cardsPane(visit),
  },
];
