import { FEDAYKIN } from '../../../factions/fremen/fedaykin.ts';
import { starredCounters } from '../../../factions/starred-forces.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { ifSeated, joinKits, type Kit } from '../../../kit.ts';
import { enemyNamesLead } from './ecaz.ts';
import { homeGround } from './home-ground.ts';
import { worldLosses } from './losses.ts';
import { salusaInBattle } from './salusa.ts';
import { faceDanceLimits } from './tleilax.ts';
import { noWithdrawalAtHome } from './withdrawal.ts';

/** The Basic game tracks them for Southern Hemisphere, though they fight as ordinary forces (HOM-6). */
const starredFremen: Plugin = [starredCounters(FEDAYKIN)];

export const worldBattles: Kit = joinKits(
  { always: [homeGround, worldLosses, noWithdrawalAtHome] },
  ifSeated('emperor', { advanced: [salusaInBattle] }),
  ifSeated('fremen', { basic: [starredFremen] }),
  ifSeated('tleilaxu', { always: [faceDanceLimits] }),
  ifSeated('ecaz', { always: [enemyNamesLead] }),
);
