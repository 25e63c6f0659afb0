import type { Panel } from './panel.ts';

/** Purpose-made panels by the kind of decision or offer. Any other kind gets the generic controls. */
export const PANELS: Readonly<Record<string, Panel>> = {};
