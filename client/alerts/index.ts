import type { TableSnapshot } from '../../shared/sync.ts';
import type { Child } from '../dom.ts';
import { lazy } from '../lazy.ts';
import type { Visit } from '../table/visit.ts';
import type { alertsPanel } from './panel.ts';

const panels = new WeakMap<Visit, () => ReturnType<typeof alertsPanel> | undefined>();

/** A seat's switches for turn alerts. Their code is fetched when they first come into sight. */
export function turnAlerts(visit: Visit, { table, you }: TableSnapshot, inSight: boolean): Child {
  if (you === null || table.status === 'finished' || table.closed) return null;
  if (inSight && !panels.has(visit)) {
    const load = async (): Promise<ReturnType<typeof alertsPanel>> => (await import('./panel.ts')).alertsPanel(visit);
    panels.set(visit, lazy(load, visit.changed));
  }
  return panels.get(visit)?.()?.(inSight, table.host === you);
}
