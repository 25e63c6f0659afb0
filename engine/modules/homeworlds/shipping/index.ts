import { ifSeated, joinKits, type Kit } from '../../../kit.ts';
import { worldAccess } from './access.ts';
import { emperorShift } from './emperor.ts';
import { junctionOffer } from './junction.ts';
import { richeseWorld } from './richese.ts';
import { worldRoutes } from './routes.ts';

export const worldShipping: Kit = joinKits(
  { always: [worldAccess, worldRoutes] },
  ifSeated('guild', { always: [junctionOffer] }),
  ifSeated('emperor', { advanced: [emperorShift] }),
  ifSeated('richese', { always: [richeseWorld] }),
);
