import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { armyCards } from './armies/index.ts';
import { atreidesCard } from './atreides.ts';
import { beneGesseritCard } from './bene-gesserit.ts';
import { freshDancers } from './fresh-dancers.ts';
import { fullSuboids } from './full-suboids.ts';
import { losersCard } from './losers-card.ts';
import { traitorExchange } from './traitor-exchange.ts';
import { victorsLook } from './victors-look.ts';

export const battleCards: Kit = joinKits(
  armyCards,
  atreidesCard,
  beneGesseritCard,
  traitorExchange,
  ifSeated('ixians', { always: [fullSuboids] }),
  ifSeated('tleilaxu', { always: [freshDancers] }),
  ifAbsent('choam', { always: [victorsLook] }),
  ifAbsent('moritani', losersCard),
);
