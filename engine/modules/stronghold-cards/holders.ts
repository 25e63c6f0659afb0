import { MOBILE_STRONGHOLD } from '../../../shared/board/sites.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { placeName } from '../../../shared/names.ts';
import type { ModuleCard } from '../../../shared/view.ts';
import { controllerOf } from '../../core/occupancy.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { moduleCards, note, publicNotes } from '../../kernel/notes.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { battles, findSide, type Side } from '../../phases/battle/state.ts';
import { phaseEnds } from '../../phases/turn.ts';
import { STRONGHOLD_CARD_IDS, STRONGHOLD_CARDS, type StrongholdCardId } from './cards.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** A card that has no holder is set aside. */
    strongholdCards: { held: Partial<Record<StrongholdCardId, FactionId>> };
  }
}

export const holders = defineSlice('strongholdCards', () => ({ held: {} }), { held: 'public' });

/** Marks the card whose effect the card of this battle's stronghold has taken (STR-12). */
export const copied = new Mark('stronghold-card-copied', 'battle');

/** The combatant that has this card's effect in the battle being fought (STR-4). */
export function sideWithCard(game: Game, card: StrongholdCardId): Side | undefined {
  const source = copied.isSet(game, card) ? MOBILE_STRONGHOLD : card;
  if (battles(game).current?.territory !== source) return undefined;
  return findSide(game, holders(game).held[source] ?? null);
}

function changeHands(game: Game): void {
  const { held } = holders(game);
  for (const place of STRONGHOLD_CARD_IDS) {
    const stronghold = game.board.findTerritory(place);
    const faction = (stronghold && controllerOf(game, stronghold)) ?? undefined;
    if (faction === held[place]) continue;
    if (faction) {
      held[place] = faction;
      game.log('STR-2', '{faction} takes the Stronghold Card of {place}.', { faction, place });
    } else {
      delete held[place];
      game.log('STR-2', 'The Stronghold Card of {place} is set aside.', { place });
    }
  }
}

function shown(card: StrongholdCardId, holder: FactionId): ModuleCard {
  const effect = { ...STRONGHOLD_CARDS[card], label: 'In your battles there', active: true };
  return { kind: 'stronghold', holder, face: card, title: placeName(card), effects: [effect] };
}

/** STR-1 to STR-4. */
export const holding: Plugin = [
  holders.handler,
  phaseEnds.add((game, phase) => {
    if (phase === 'mentat') changeHands(game);
  }),
  moduleCards.add((game) =>
    STRONGHOLD_CARD_IDS.flatMap((card) => {
      const holder = holders(game).held[card];
      return holder ? [shown(card, holder)] : [];
    }),
  ),
  publicNotes.add((game) =>
    STRONGHOLD_CARD_IDS.flatMap((place) => {
      const faction = sideWithCard(game, place)?.faction;
      if (!faction || place === MOBILE_STRONGHOLD) return [];
      const { rule, text } = STRONGHOLD_CARDS[place];
      return [
        note('battle', 'stronghold-card', rule, '{faction} has the card of {place}: “{text}”', {
          faction,
          place,
          text,
        }),
      ];
    }),
  ),
  invariants.add((game) =>
    Object.entries(holders(game).held).every(
      ([card, holder]) =>
        Object.hasOwn(STRONGHOLD_CARDS, card) && game.board.findTerritory(card) && game.isSeated(holder),
    )
      ? []
      : ['A Stronghold Card or its holder is not in this game.'],
  ),
];
