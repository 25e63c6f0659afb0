import { type Action, type Answer, answerOf, PASS } from '../../../shared/forms.ts';
import type { Chance } from '../../kernel/chance.ts';
import type { SeatAccess } from '../../seat-access.ts';
import type { Bot } from '../bot.ts';
import { completeAtRandom } from '../random.ts';
import { advanced } from './advanced.ts';
import { ambassadors } from './ambassadors.ts';
import { battle } from './battle.ts';
import { battleSkills } from './battle-skills.ts';
import { caladan } from './caladan.ts';
import { cards } from './cards.ts';
import { choam } from './choam.ts';
import { choamWorthless } from './choam-worthless.ts';
import { classic } from './classic.ts';
import { diplomacy } from './diplomacy.ts';
import { discoveries } from './discoveries.ts';
import { economy } from './economy.ts';
import { fieldSkills } from './field-skills.ts';
import { ixiansAndTleilaxu } from './ixians-tleilaxu.ts';
import { leaderSkills } from './leader-skills.ts';
import { locations } from './locations.ts';
import { manoeuvres } from './manoeuvres.ts';
import { type Know, Mind, type Tactic } from './mind.ts';
import { moritaniBattle } from './moritani-battle.ts';
import { nexusBattle } from './nexus-battle.ts';
import { nexusEmperor } from './nexus-emperor.ts';
import { nexusOthers } from './nexus-others.ts';
import { noField } from './no-field.ts';
import { occupy } from './occupy.ts';
import { ornithopter } from './reach.ts';
import { richeseAuctions } from './richese-auctions.ts';
import { richeseCards } from './richese-cards.ts';
import { richeseWeapons } from './richese-weapons.ts';
import { strongholdCards } from './stronghold-cards.ts';
import { terror } from './terror.ts';
import { worldBattles } from './world-battles.ts';
import { worldPowers } from './world-powers.ts';
import { worldShipping } from './world-shipping.ts';
import { worldWealth } from './world-wealth.ts';

const KNOWLEDGE: readonly Know[] = [
  economy,
  manoeuvres,
  battle,
  diplomacy,
  cards,
  classic,
  advanced,
  ixiansAndTleilaxu,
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

function tacticsFor(part: keyof Know): ReadonlyMap<string, Tactic> {
  return new Map(KNOWLEDGE.flatMap((know) => Object.entries(know[part] ?? {})));
}

const DECISIONS = tacticsFor('decisions');
const OFFERS = tacticsFor('offers');
const REACTIONS = tacticsFor('reactions');

function isLegal({ seat, id }: Mind, answer: Answer): boolean {
  const { complete, refusal, pass } = seat.quote(id, answer, false);
  return complete && !refusal && (answer !== PASS || pass !== null);
}

/** Makes a wish legal: it keeps the values that the form accepts, then the presets, and leaves the rest to chance. */
function legalised(mind: Mind, wish: Answer): Answer {
  if (isLegal(mind, wish)) return wish;
  const { seat, id, chance } = mind;
  return completeAtRandom(
    (answer) => seat.quote(id, answer),
    chance,
    answerOf(seat.quote(id, wish === PASS ? {} : wish)),
  );
}

function react(mind: Mind): Answer {
  for (const play of mind.options('play')) {
    const [id = '', topic] = play.split(':');
    const wish = (REACTIONS.get(`${id}:${topic}`) ?? REACTIONS.get(id))?.(mind, topic);
    if (wish) return legalised(mind, { play, ...wish });
  }
  return PASS;
}

/** Plays by rules of thumb. On a form that it has no opinion about, it passes, or else answers at random. */
export function easyBot(chance: Chance): Bot {
  return {
    act(seat: SeatAccess): Action | null {
      const { decision, faction } = seat;
      if (!decision) return null;
      const mind = new Mind(seat, chance, decision.id);
      if (decision.manner === 'window') return { seat: faction, decision: decision.id, answer: react(mind) };
      for (const id of seat.offers) {
        mind.id = id;
        const wish = OFFERS.get(id)?.(mind);
        if (wish && isLegal(mind, wish)) return { seat: faction, decision: id, answer: wish };
      }
      mind.id = decision.id;
      return {
        seat: faction,
        decision: decision.id,
        answer: legalised(mind, DECISIONS.get(decision.kind)?.(mind) ?? PASS),
      };
    },
  };
}
