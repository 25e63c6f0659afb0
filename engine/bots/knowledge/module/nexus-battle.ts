import type { Answer } from '../../../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../../../shared/leaders.ts';
import { fixElement, foeOf } from '../../easy/battle.ts';
import type { Know } from '../../know.ts';
import type { Mind } from '../../mind.ts';
import { strengthOf } from '../../mind.ts';
import { bestCard } from '../card/base.ts';
import { question } from '../faction/atreides.ts';
import { takeUpArms, voice } from '../faction/bene-gesserit.ts';

/** A rival's Voice or Prescience is worth stopping in the bot's own battle, and now and then in another's. */
function betray(mind: Mind): Answer | undefined {
  return foeOf(mind) || mind.chance.happens(0.5) ? {} : undefined;
}

function facedLeader({ table: { battle }, me }: Mind): string | undefined {
  const foe = battle?.aggressor.faction === me ? battle.defender : battle?.aggressor;
  return foe?.plan?.leader ?? undefined;
}

/** It keeps the leader that it faces, then the strongest of other factions. */
function returnTraitors(mind: Mind): Answer | undefined {
  const field = mind.field('traitors');
  if (field?.type !== 'some') return undefined;
  const worth = (id: string): number => {
    if (id === facedLeader(mind)) return 99;
    return isLeaderId(id) && LEADERS[id].faction === mind.me ? 0 : strengthOf(id);
  };
  return {
    traitors: mind
      .options('traitors')
      .toSorted((a, b) => worth(a) - worth(b))
      .slice(0, field.min),
  };
}

/** Best drawn when the foe's leader is known and is no traitor yet, but not kept for ever. */
function exchangeTraitor(mind: Mind): Answer | undefined {
  const kind = mind.seat.decision?.kind;
  if (kind === 'battle.traitor') return mind.own.traitors.some((id) => id === facedLeader(mind)) ? undefined : {};
  return kind === 'mentat.ready' ? {} : undefined;
}

export const nexusBattle: Know = {
  decisions: { 'nexus-prescience.answer': fixElement, 'nexus.return-traitors': returnTraitors },
  offers: {
    'nexus.second-prescience': question,
    'nexus.prescience': question,
    'nexus.take-up-arms': takeUpArms,
    'nexus.exchange-traitor': exchangeTraitor,
    'nexus.exchange-traitors': () => ({}),
    'nexus.full-suboids': () => ({}),
    'nexus.fresh-dancers': () => ({}),
  },
  reactions: {
    'nexus.stop-atreides': betray,
    'nexus.stop-bene-gesserit': betray,
    'nexus.voice': voice,
    // With a Worthless card to sell, the 2 spice are worth more than the look.
    'nexus.audit': (mind) => (mind.cards('worthless').length > 0 ? undefined : {}),
    'nexus.retain': (mind) => bestCard(mind, { play: 'nexus.retain' }, 0),
  },
};
