import { CARDS, type CardId } from '../../../../shared/cards.ts';
import { strengthOf } from '../../mind.ts';
import type { Slot } from '../hands.ts';
import type { Strategist } from '../strategist.ts';
import { type Arms, armsOf, clashOf } from './clash.ts';
import { expectedCards, type Reading } from './reading.ts';

/** What an explosion costs, in points of a leader's strength. */
const EXPLOSION = 12;

/** The hands that the seat's side may have for a slot: its own, or what it can tell of its ally's. */
function choicesOf(mind: Strategist, { own }: Reading, slot: Slot): { cards: (CardId | null)[]; chance: number }[] {
  const known = mind.hands.known(own.faction).filter((card) => CARDS[card].role === slot);
  if (own.faction === mind.me) return [{ cards: [null, ...known], chance: 1 }];
  return mind.hands.played(own.faction, slot).map(({ card, chance }) => ({
    cards: [null, card, ...known],
    chance,
  }));
}

/** What the best weapon and defense of the seat's side would gain on the foe's, in points of the total. */
export function armsAdvantage(mind: Strategist, reading: Reading): number {
  const { own, foe, territory } = reading;
  const [ownLeader = 0, foeLeader = 0] = [own, foe].map(({ faction }) =>
    strengthOf(mind.odds.leaders(faction, territory.id)[0]),
  );
  const threats: { arms: Arms; chance: number }[] = [];
  const guards = expectedCards(reading, 'defense');
  for (const weapon of expectedCards(reading, 'weapon')) {
    for (const guard of guards)
      threats.push({ arms: armsOf(mind.lore, weapon.card, guard.card), chance: weapon.chance * guard.chance });
  }
  const gain = (arms: Arms): number => {
    let sum = 0;
    for (const threat of threats) {
      const clash = clashOf(arms, threat.arms);
      const swing = (clash.slays ? foeLeader : 0) - (clash.isSlain ? ownLeader : 0);
      sum += threat.chance * (clash.explodes ? -EXPLOSION : swing);
    }
    return sum;
  };
  const defenses = choicesOf(mind, reading, 'defense');
  let advantage = 0;
  for (const first of choicesOf(mind, reading, 'weapon')) {
    for (const second of defenses) {
      let most = Number.NEGATIVE_INFINITY;
      for (const weapon of first.cards) {
        for (const defense of second.cards) most = Math.max(most, gain(armsOf(mind.lore, weapon, defense)));
      }
      advantage += first.chance * second.chance * most;
    }
  }
  return advantage;
}
