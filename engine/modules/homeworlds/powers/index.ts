import { ifSeated, joinKits, type Kit } from '../../../kit.ts';
import { ecazVictory, occupiedDuke } from './ecaz.ts';
import { grummanTerror } from './grumman.ts';
import { ixPowers } from './ix.ts';
import { lowRevival } from './low-revival.ts';
import { salusaRevival } from './salusa-secundus.ts';
import { southernMuster } from './southern-hemisphere.ts';
import { tleilaxRevival } from './tleilax.ts';
import { wallachAdvisors } from './wallach-ix.ts';
import { wallachSilencesVoice } from './wallach-voice.ts';

export const worldPowers: Kit = joinKits(
  { always: [lowRevival] },
  ifSeated('fremen', { always: [southernMuster] }),
  ifSeated('emperor', { advanced: [salusaRevival] }),
  ifSeated('bene-gesserit', { always: [wallachAdvisors, wallachSilencesVoice] }),
  ifSeated('ixians', { always: [ixPowers] }),
  ifSeated('tleilaxu', { always: [tleilaxRevival] }),
  ifSeated('ecaz', { always: [occupiedDuke, ecazVictory] }),
  ifSeated('moritani', { always: [grummanTerror] }),
);
