import { ifSeated, joinKits, type Kit } from '../../../kit.ts';
import { sardaukarBetrayed } from './emperor-betrayal.ts';
import { emperorCunning } from './emperor-cunning.ts';
import { harkonnenBetrayal } from './harkonnen-betrayal.ts';
import { tleilaxuBetrayal } from './tleilaxu-betrayal.ts';

/** The effects on Sardaukar, traitors and Face Dancers. */
export const armyCards: Kit = joinKits(
  ifSeated('emperor', { advanced: [emperorCunning, sardaukarBetrayed] }),
  ifSeated('harkonnen', { always: [harkonnenBetrayal] }),
  ifSeated('tleilaxu', { always: [tleilaxuBetrayal] }),
);
