import type { FactionId } from '../shared/factions.ts';
import type { ModuleId } from '../shared/modules.ts';
import type { GameOptions } from '../shared/options.ts';
import { cheapHero } from './cards/cheap-hero.ts';
import { harassAndWithdraw } from './cards/ecaz/harass-and-withdraw.ts';
import { recruits } from './cards/ecaz/recruits.ts';
import { reinforcements } from './cards/ecaz/reinforcements.ts';
import { familyAtomics } from './cards/family-atomics.ts';
import { hajr } from './cards/hajr.ts';
import { amal } from './cards/ix/amal.ts';
import { artilleryStrike } from './cards/ix/artillery-strike.ts';
import { harvester } from './cards/ix/harvester.ts';
import { plainIxCards } from './cards/ix/plain-cards.ts';
import { poisonTooth } from './cards/ix/poison-tooth.ts';
import { sandtrout } from './cards/ix/sandtrout.ts';
import { thumper } from './cards/ix/thumper.ts';
import { chemistry, weirdingWay } from './cards/ix/two-role-cards.ts';
import { karamaAtAuction } from './cards/karama/auction.ts';
import { karamaCancels } from './cards/karama/cancel.ts';
import { karamaForShipment } from './cards/karama/shipment.ts';
import { specialKarama } from './cards/karama/special.ts';
import { lasgun } from './cards/lasgun.ts';
import { tleilaxuGhola } from './cards/tleilaxu-ghola.ts';
import { factQuestions } from './cards/truthtrance/facts.ts';
import { intentionQuestions } from './cards/truthtrance/intentions.ts';
import { promiseRules } from './cards/truthtrance/promises.ts';
import { truthtrance } from './cards/truthtrance/trance.ts';
import { weaponsAndDefenses } from './cards/weapons-and-defenses.ts';
import { weatherControl } from './cards/weather-control.ts';
import { worthless } from './cards/worthless.ts';
import { pledges } from './core/alliances.ts';
import { conservation } from './core/conservation.ts';
import { dealRules } from './core/deals.ts';
import { atreides } from './factions/atreides/index.ts';
import { beneGesserit } from './factions/bene-gesserit/index.ts';
import { choam } from './factions/choam/index.ts';
import { ecaz } from './factions/ecaz/index.ts';
import { emperor } from './factions/emperor/index.ts';
import { fremen } from './factions/fremen/index.ts';
import { guild } from './factions/guild/index.ts';
import { harkonnen } from './factions/harkonnen/index.ts';
import { ixians } from './factions/ixians/index.ts';
import { moritani } from './factions/moritani/index.ts';
import { richese } from './factions/richese/index.ts';
import { tleilaxu } from './factions/tleilaxu/index.ts';
import type { Ruleset } from './kernel/game.ts';
import { createRuleset, type Plugin } from './kernel/hooks.ts';
import type { Kit } from './kit.ts';
import { joinKits, unpack } from './kit.ts';
import { advancedGame } from './modules/advanced-game.ts';
import { discoveries } from './modules/discoveries/index.ts';
import { homeworlds } from './modules/homeworlds/index.ts';
import { leaderSkills } from './modules/leader-skills/index.ts';
import { nexusCards } from './modules/nexus-cards/index.ts';
import { strongholdCards } from './modules/stronghold-cards/index.ts';
import { techTokens } from './modules/tech-tokens.ts';
import { planCommitments } from './phases/battle/commitments.ts';
import { battleRules } from './phases/battle/phase.ts';
import { biddingRules } from './phases/bidding/phase.ts';
import { nexusRules } from './phases/nexus.ts';
import { revivalRules } from './phases/revival/phase.ts';
import { alliesApart } from './phases/shipment/allies-apart.ts';
import { shipmentPhaseRules } from './phases/shipment/phase.ts';
import { spiceBlowRules } from './phases/spice-blow.ts';
import { spiceDeckRules } from './phases/spice-deck.ts';
import { stormRules } from './phases/storm.ts';
import { turnRules } from './phases/turn.ts';

const CORE: readonly Plugin[] = [
  conservation,
  turnRules,
  stormRules,
  spiceDeckRules,
  spiceBlowRules,
  nexusRules,
  pledges,
  biddingRules,
  revivalRules,
  shipmentPhaseRules,
  alliesApart,
  battleRules,
  planCommitments,
  dealRules,
];

const BASE_CARDS: readonly Plugin[] = [
  weaponsAndDefenses,
  lasgun,
  cheapHero,
  worthless,
  karamaCancels,
  karamaAtAuction,
  karamaForShipment,
  truthtrance,
  factQuestions,
  intentionQuestions,
  promiseRules,
  familyAtomics,
  hajr,
  tleilaxuGhola,
  weatherControl,
];

const FACTIONS: Readonly<Record<FactionId, Kit>> = {
  atreides,
  'bene-gesserit': beneGesserit,
  emperor,
  fremen,
  guild,
  harkonnen,
  ixians,
  tleilaxu,
  choam,
  richese,
  ecaz,
  moritani,
};

const ADVANCED: readonly Plugin[] = [advancedGame, specialKarama];

const MODULES: Readonly<Record<ModuleId, Kit>> = {
  'ix-cards': {
    always: [plainIxCards, weirdingWay, chemistry, poisonTooth, artilleryStrike, amal, harvester, thumper, sandtrout],
  },
  'choam-cards': { always: [poisonTooth, artilleryStrike] },
  'ecaz-cards': { always: [recruits, reinforcements, harassAndWithdraw] },
  'tech-tokens': { always: [techTokens] },
  homeworlds,
  'nexus-cards': nexusCards,
  'leader-skills': leaderSkills,
  'stronghold-cards': strongholdCards,
  discoveries,
};

const RULESETS_KEPT = 200;
const rulesets = new Map<string, Ruleset>();

function factionsOf({ seats }: GameOptions): FactionId[] {
  return seats.map(({ faction }) => faction).sort();
}

/** A plug-in that two factions or modules both bring is in play once. */
export function pluginsFor(options: GameOptions): Plugin[] {
  const { rules, modules = [] } = options;
  const seated = factionsOf(options);
  const factions = joinKits(...seated.map((faction) => FACTIONS[faction]));
  const extras = joinKits(...modules.map((module) => MODULES[module]));
  return [
    ...new Set([
      ...CORE,
      ...BASE_CARDS,
      ...unpack(factions, 'always', seated),
      ...(rules === 'advanced' ? ADVANCED : []),
      ...unpack(factions, rules, seated),
      ...unpack(extras, 'always', seated),
      ...unpack(extras, rules, seated),
    ]),
  ];
}

export function rulesetFor(options: GameOptions): Ruleset {
  const name = [options.rules, ...factionsOf(options), ...(options.modules ?? [])].join(' ');
  const ruleset = rulesets.get(name) ?? createRuleset(name, pluginsFor(options));
  if (rulesets.size >= RULESETS_KEPT) rulesets.clear();
  rulesets.set(name, ruleset);
  return ruleset;
}
