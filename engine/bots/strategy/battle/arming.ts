import { CARDS, type CardId } from '../../../../shared/cards.ts';
import { strengthOf } from '../../mind.ts';
import type { Guess, Slot } from '../hands.ts';
import type { Strategist } from '../strategist.ts';
import { clashOf } from './clash.ts';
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
  const [ownLeader, foeLeader] = [own, foe].map(({ faction }) =>
    strengthOf(mind.odds.leaders(faction, territory.id)[0]),
  );
  const [weapons, defenses]: Guess[][] = [expectedCards(reading, 'weapon'), expectedCards(reading, 'defense')];
  const gain = (weapon: CardId | null, defense: CardId | null): number => {
    let sum = 0;
    for (const theirs of weapons ?? []) {
      for (const guard of defenses ?? []) {
        const clash = clashOf(mind.lore, { weapon, defense }, { weapon: theirs.card, defense: guard.card });
        const swing = Number(clash.slays) * (foeLeader ?? 0) - Number(clash.isSlain) * (ownLeader ?? 0);
        sum += theirs.chance * guard.chance * (clash.explodes ? -EXPLOSION : swing);
      }
    }
    return sum;
  };
  let advantage = 0;
  for (const first of choicesOf(mind, reading, 'weapon')) {
    for (const second of choicesOf(mind, reading, 'defense')) {
      const gains = first.cards.flatMap((weapon) => second.cards.map((defense) => gain(weapon, defense)));
      advantage += first.chance * second.chance * Math.max(...gains);
    }
  }
  return advantage;
}
