import { ornithopter } from '../easy/reach.ts';
import type { Know } from '../know.ts';
import { cards } from './card/base.ts';
import { ecazCards } from './card/ecaz.ts';
import { ixCards } from './card/ix.ts';
import { richeseCards } from './card/richese.ts';
import { richeseWeapons } from './card/richese-weapons.ts';
import { tidying } from './card/tidying.ts';
import { atreides } from './faction/atreides.ts';
import { beneGesserit } from './faction/bene-gesserit.ts';
import { choam } from './faction/choam.ts';
import { choamWorthless } from './faction/choam-worthless.ts';
import { ambassadors } from './faction/ecaz-ambassadors.ts';
import { occupy } from './faction/ecaz-occupy.ts';
import { emperor } from './faction/emperor.ts';
import { fremen } from './faction/fremen.ts';
import { guild } from './faction/guild.ts';
import { harkonnen } from './faction/harkonnen.ts';
import { ixians } from './faction/ixians.ts';
import { moritaniBattle } from './faction/moritani-battle.ts';
import { terror } from './faction/moritani-terror.ts';
import { richeseAuctions } from './faction/richese-auctions.ts';
import { noField } from './faction/richese-no-field.ts';
import { tleilaxu } from './faction/tleilaxu.ts';
import { battleSkills } from './module/battle-skills.ts';
import { caladan } from './module/caladan.ts';
import { discoveries } from './module/discoveries.ts';
import { fieldSkills } from './module/field-skills.ts';
import { leaderSkills } from './module/leader-skills.ts';
import { locations } from './module/locations.ts';
import { nexusBattle } from './module/nexus-battle.ts';
import { nexusEmperor } from './module/nexus-emperor.ts';
import { nexusOthers } from './module/nexus-others.ts';
import { strongholdCards } from './module/stronghold-cards.ts';
import { worldBattles } from './module/world-battles.ts';
import { worldPowers } from './module/world-powers.ts';
import { worldShipping } from './module/world-shipping.ts';
import { worldWealth } from './module/world-wealth.ts';

/** All that bots know of factions, cards and modules. Every level draws on it. */
export const KNOWLEDGE: readonly Know[] = [
  cards,
  tidying,
  atreides,
  beneGesserit,
  emperor,
  fremen,
  guild,
  harkonnen,
  ixians,
  tleilaxu,
  ixCards,
  ecazCards,
  choam,
  choamWorthless,
  richeseAuctions,
  noField,
  richeseCards,
  richeseWeapons,
  ornithopter,
  occupy,
  ambassadors,
  moritaniBattle,
  terror,
  leaderSkills,
  battleSkills,
  fieldSkills,
  strongholdCards,
  discoveries,
  locations,
  worldShipping,
  worldBattles,
  caladan,
  worldWealth,
  worldPowers,
  nexusEmperor,
  nexusBattle,
  nexusOthers,
];
