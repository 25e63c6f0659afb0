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
import { auctionLook } from './factions/atreides/auction-look.ts';
import { kwisatzHaderach } from './factions/atreides/kwisatz-haderach.ts';
import { prescience } from './factions/atreides/prescience.ts';
import { atreidesSheet } from './factions/atreides/sheet.ts';
import { atreidesSpecial } from './factions/atreides/special-karama.ts';
import { spiceLook } from './factions/atreides/spice-look.ts';
import { advisors } from './factions/bene-gesserit/advisors.ts';
import { standingCharity } from './factions/bene-gesserit/charity.ts';
import { flips } from './factions/bene-gesserit/flips.ts';
import { prediction } from './factions/bene-gesserit/prediction.ts';
import { beneGesseritSheet } from './factions/bene-gesserit/sheet.ts';
import { spiritualAdvisor } from './factions/bene-gesserit/spiritual-advisor.ts';
import { voice } from './factions/bene-gesserit/voice.ts';
import { worthlessKarama } from './factions/bene-gesserit/worthless-karama.ts';
import { allyRevival } from './factions/emperor/ally-revival.ts';
import { cardIncome } from './factions/emperor/card-income.ts';
import { gift } from './factions/emperor/gift.ts';
import { sardaukar } from './factions/emperor/sardaukar.ts';
import { emperorSheet } from './factions/emperor/sheet.ts';
import { emperorSpecial } from './factions/emperor/special-karama.ts';
import { fedaykin } from './factions/fremen/fedaykin.ts';
import { freeSupport } from './factions/fremen/free-support.ts';
import { fremenMovement } from './factions/fremen/movement.ts';
import { fremenRevival } from './factions/fremen/revival.ts';
import { fremenSheet } from './factions/fremen/sheet.ts';
import { fremenShipment } from './factions/fremen/shipment.ts';
import { fremenSpecial } from './factions/fremen/special-karama.ts';
import { fremenStart } from './factions/fremen/start.ts';
import { stormCards } from './factions/fremen/storm-card.ts';
import { stormLosses } from './factions/fremen/storm-losses.ts';
import { fremenVictory } from './factions/fremen/victory.ts';
import { wormPlacement } from './factions/fremen/worm-placement.ts';
import { wormRide } from './factions/fremen/worm-ride.ts';
import { wormSafety } from './factions/fremen/worm-safety.ts';
import { allyShipping } from './factions/guild/ally-shipping.ts';
import { guildIncome } from './factions/guild/income.ts';
import { guildSheet } from './factions/guild/sheet.ts';
import { guildShipping } from './factions/guild/shipping.ts';
import { guildSpecial } from './factions/guild/special-karama.ts';
import { turnOrder } from './factions/guild/turn-order.ts';
import { guildVictory } from './factions/guild/victory.ts';
import { allyTraitor } from './factions/harkonnen/ally-traitor.ts';
import { bonusCard } from './factions/harkonnen/bonus-card.ts';
import { harkonnenCaptives } from './factions/harkonnen/captives.ts';
import { harkonnenSheet } from './factions/harkonnen/sheet.ts';
import { harkonnenSpecial } from './factions/harkonnen/special-karama.ts';
import { harkonnenTreachery } from './factions/harkonnen/treachery.ts';
import { allyReplacement } from './factions/ixians/ally-replacement.ts';
import { cyborgsAndSuboids, cyborgsCanBeWeakened } from './factions/ixians/cyborgs.ts';
import { draft } from './factions/ixians/draft.ts';
import { mobileStronghold } from './factions/ixians/mobile-stronghold.ts';
import { rowLook } from './factions/ixians/row-look.ts';
import { ixiansSheet } from './factions/ixians/sheet.ts';
import { ixiansSpecial } from './factions/ixians/special-karama.ts';
import { substitution } from './factions/ixians/substitution.ts';
import { technology } from './factions/ixians/technology.ts';
import { faceDance } from './factions/tleilaxu/face-dance.ts';
import { faceDancers } from './factions/tleilaxu/face-dancers.ts';
import { gholas } from './factions/tleilaxu/gholas.ts';
import { negotiation } from './factions/tleilaxu/negotiation.ts';
import { revivalIncome } from './factions/tleilaxu/revival-income.ts';
import { revivalTerms } from './factions/tleilaxu/revival-terms.ts';
import { tleilaxuSheet } from './factions/tleilaxu/sheet.ts';
import { tleilaxuSpecial } from './factions/tleilaxu/special-karama.ts';
import { zoal } from './factions/tleilaxu/zoal.ts';
import type { Ruleset } from './kernel/game.ts';
import { createRuleset, type Plugin } from './kernel/hooks.ts';
import { advancedGame } from './modules/advanced-game.ts';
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

const FACTIONS: Readonly<Record<FactionId, readonly Plugin[]>> = {
  atreides: [atreidesSheet, auctionLook, spiceLook, prescience],
  'bene-gesserit': [beneGesseritSheet, prediction, spiritualAdvisor, voice],
  emperor: [emperorSheet, cardIncome, gift, allyRevival],
  fremen: [
    fremenSheet,
    fremenStart,
    fremenShipment,
    fremenMovement,
    wormSafety,
    wormRide,
    fremenRevival,
    fremenVictory,
  ],
  guild: [guildSheet, guildIncome, guildShipping, allyShipping, guildVictory],
  harkonnen: [harkonnenSheet, harkonnenTreachery, bonusCard, allyTraitor],
  ixians: [ixiansSheet, cyborgsAndSuboids, substitution, draft, rowLook, allyReplacement, mobileStronghold],
  tleilaxu: [tleilaxuSheet, zoal, faceDancers, faceDance, revivalIncome, revivalTerms, negotiation],
};

const ADVANCED: readonly Plugin[] = [advancedGame, specialKarama];

const ADVANCED_POWERS: Readonly<Record<FactionId, readonly Plugin[]>> = {
  atreides: [kwisatzHaderach, atreidesSpecial],
  'bene-gesserit': [standingCharity, worthlessKarama, advisors, flips],
  emperor: [sardaukar, emperorSpecial],
  fremen: [stormCards, wormPlacement, stormLosses, fedaykin, freeSupport, fremenSpecial],
  guild: [turnOrder, guildSpecial],
  harkonnen: [harkonnenCaptives, harkonnenSpecial],
  ixians: [technology, ixiansSpecial],
  tleilaxu: [gholas, tleilaxuSpecial],
};

const BASIC_ONLY: Readonly<Partial<Record<FactionId, readonly Plugin[]>>> = { ixians: [cyborgsCanBeWeakened] };

const MODULES: Readonly<Record<ModuleId, readonly Plugin[]>> = {
  'ix-cards': [plainIxCards, weirdingWay, chemistry, poisonTooth, artilleryStrike, amal, harvester, thumper, sandtrout],
  'ecaz-cards': [recruits, reinforcements, harassAndWithdraw],
  'tech-tokens': [techTokens],
};

const RULESETS_KEPT = 200;
const rulesets = new Map<string, Ruleset>();

function factionsOf({ seats }: GameOptions): FactionId[] {
  return seats.map(({ faction }) => faction).sort();
}

export function pluginsFor(options: GameOptions): Plugin[] {
  const factions = factionsOf(options);
  const byRules =
    options.rules === 'basic'
      ? factions.flatMap((faction) => BASIC_ONLY[faction] ?? [])
      : [...ADVANCED, ...factions.flatMap((faction) => ADVANCED_POWERS[faction])];
  const modules = (options.modules ?? []).flatMap((module) => MODULES[module]);
  return [...CORE, ...BASE_CARDS, ...factions.flatMap((faction) => FACTIONS[faction]), ...byRules, ...modules];
}

export function rulesetFor(options: GameOptions): Ruleset {
  const name = [options.rules, ...factionsOf(options), ...(options.modules ?? [])].join(' ');
  const ruleset = rulesets.get(name) ?? createRuleset(name, pluginsFor(options));
  if (rulesets.size >= RULESETS_KEPT) rulesets.clear();
  rulesets.set(name, ruleset);
  return ruleset;
}
