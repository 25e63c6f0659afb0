import { CARDS, isCardId } from '../../../../shared/cards.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { fixElement, foeOf } from '../../easy/battle.ts';
import type { Know } from '../../know.ts';
import { best, type Mind } from '../../mind.ts';
import { sizeOf } from '../../strategy/armies.ts';
import { armsAdvantage } from '../../strategy/battle/arming.ts';
import { fixElement as fixAsPlanned } from '../../strategy/battle/index.ts';
import { expectedCards, type Reading, readBattle } from '../../strategy/battle/reading.ts';
import type { Ground } from '../../strategy/ground.ts';
import type { Strategist } from '../../strategy/strategist.ts';
import { whenFighting } from '../card/base.ts';

/** The element of the foe's plan that the bot's own cards can best answer. */
export function question(mind: Mind): Answer {
  const wishes = [mind.cards('defense').length > 0 && 'weapon', mind.cards('weapon').length > 0 && 'defense', 'dial'];
  const open = mind.options('element');
  return { element: wishes.find((element): element is string => open.some((id) => id === element)) ?? 'leader' };
}

const KWISATZ_HADERACH = 'kwisatz-haderach';
/** What knowing the dial is worth, for each force of the foe's, in points of the total. */
const DIAL_KNOWN = 0.2;
/** The part of next turn's spice that forces already there can count on. */
const HEAD_START = 0.4;

function askWhatHelpsMost(mind: Strategist): Answer | undefined {
  const reading = readBattle(mind);
  if (!reading) return undefined;
  const blind = armsAdvantage(mind, reading);
  const gain = (element: string): number => {
    if (element !== 'weapon' && element !== 'defense')
      return element === 'dial' ? DIAL_KNOWN * sizeOf(reading.foe.army) : 0;
    return expectedCards(reading, element).reduce(
      (sum, { card, chance }) =>
        sum + chance * armsAdvantage(mind, { ...reading, told: { ...reading.told, [element]: card } }),
      -blind,
    );
  };
  const element = best(mind.options('element'), gain);
  return element ? { element } : undefined;
}

function readForesight(mind: Strategist, { own, foe, told, extras }: Reading): void {
  for (const { topic, facts } of mind.own.notes) {
    if (facts.faction !== foe.faction) continue;
    const card = isCardId(facts.leader) ? facts.leader : null;
    if (topic === 'prescience-weapon') told.weapon = card;
    else if (topic === 'prescience-defense') told.defense = card;
    else if (topic === 'prescience-leader') told.leader = facts.leader ?? null;
    else if (topic === 'prescience-dial') told.dial = facts.amount;
    else if (topic === 'plan-seen') {
      told.dial = facts.amount;
      for (const slot of ['weapon', 'defense'] as const)
        told[slot] = facts.cards?.find((id) => CARDS[id].role === slot) ?? null;
    }
  }
  const state = mind.table.notes.find(({ topic }) => topic === KWISATZ_HADERACH);
  if (foe.faction === 'atreides' && state?.rule === 'ATR-9' && state.facts.count === undefined) foe.bonus += 1.5;
  const isPlanning = own.faction === 'atreides' && mind.id === mind.seat.decision?.id;
  if (isPlanning && mind.options(KWISATZ_HADERACH).includes('1'))
    extras.push({ name: KWISATZ_HADERACH, value: '1', bonus: 2, isLoyal: true });
}

/** Forces that wait on the next blow need no shipment, and the next worm comes to the first pile's territory. */
function readNextCard(mind: Strategist, ground: Ground): void {
  if (mind.me !== 'atreides') return;
  const blow = mind.note('next-blow')?.facts;
  if (blow?.place === ground.id && ground.foes.length === 0) ground.prize += HEAD_START * Math.min(4, blow.amount ?? 0);
  if (!ground.territory.spaces.includes(mind.table.decks.lastBlows[0] ?? '')) return;
  if (blow) ground.worm = 0;
  else if (mind.note('next-worm')) ground.worm = 1;
}

export const atreides: Know = {
  factions: { atreides: { purse: 6, edge: 1.5, allyEdge: 1.2, partner: 10 } },
  reads: { battle: readForesight, ground: readNextCard },
  planned: { decisions: { 'prescience.ask': askWhatHelpsMost, 'prescience.answer': fixAsPlanned } },

  decisions: {
    'prescience.ask': question,
    'prescience.answer': fixElement,
  },
  reactions: {
    'cancel:atreides.prescience': whenFighting('atreides'),
    'atreides.special': (mind) => {
      const side = foeOf(mind)?.id;
      return side && { side };
    },
  },
};
