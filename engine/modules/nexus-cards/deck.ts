import { FACTION_IDS, type FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { NEXUS_CARDS, NEXUS_ROLE_NAMES, NEXUS_ROLES, nexusRole } from '../../../shared/nexus-cards.ts';
import type { ModuleCard } from '../../../shared/view.ts';
import { allianceFormed } from '../../core/alliances.ts';
import { mismatch } from '../../core/conservation.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, invariants, type Plugin } from '../../kernel/hooks.ts';
import { moduleCards } from '../../kernel/notes.ts';
import { jumbled, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { collectionActors } from '../../phases/collection.ts';
import { mentatActors } from '../../phases/mentat.ts';
import { revivalMatters } from '../../phases/revival/phase.ts';
import { decksBuilt } from '../../phases/setup.ts';

/** A Nexus card is named by its faction. */
export type NexusCard = FactionId;

declare module '../../kernel/state.ts' {
  interface Slices {
    nexusCards: { deck: NexusCard[]; discards: NexusCard[]; held: { holder: FactionId; card: NexusCard }[] };
  }
}

// The size of each pile is hidden too (NEX-8).
const faces = new Secret(
  'nexus-card',
  ({ game, viewer, chance }) => {
    const slice = nexusDeck(game);
    const unseen = slice.held.filter(({ holder }) => holder !== viewer);
    const pool = jumbled(chance, [...slice.deck, ...slice.discards, ...unseen.map(({ card }) => card)]);
    for (const held of unseen) held.card = pool.pop() ?? held.card;
    slice.discards = pool.splice(0, chance.below(pool.length));
    slice.deck = pool;
  },
  EARLY,
);

export const nexusDeck: Slice<Slices['nexusCards']> = defineSlice(
  'nexusCards',
  () => ({ deck: [...FACTION_IDS], discards: [], held: [] }),
  { deck: faces.alias('nexus-deck'), discards: faces.alias('nexus-deck'), held: { holder: 'public', card: faces } },
);

export function nexusCardOf(game: Game, seat: FactionId): NexusCard | undefined {
  return nexusDeck(game).held.find(({ holder }) => holder === seat)?.card;
}

/** A public fact (NEX-8). */
export function holdsNexusCard(game: Game, seat: FactionId): boolean {
  return nexusCardOf(game, seat) !== undefined;
}

function holders(game: Game): FactionId[] {
  return nexusDeck(game).held.map(({ holder }) => holder);
}

export function discardNexusCard(game: Game, seat: FactionId): void {
  const slice = nexusDeck(game);
  const card = nexusCardOf(game, seat);
  if (card) slice.discards.push(card);
  slice.held = slice.held.filter(({ holder }) => holder !== seat);
}

/** Gives the top card to a seat that has none. An empty deck is rebuilt, unannounced (NEX-4, NEX-8). */
export function dealNexusCard(game: Game, holder: FactionId): NexusCard {
  const slice = nexusDeck(game);
  if (slice.deck.length === 0) slice.deck = game.chance.shuffled(slice.discards.splice(0));
  const card = slice.deck.pop();
  if (!card) throw new Error('Every Nexus card is held.');
  slice.held.push({ holder, card });
  return card;
}

function shownTo(game: Game, viewer: FactionId | null, holder: FactionId, card: NexusCard): ModuleCard {
  if (viewer !== holder) return { kind: 'nexus', holder, face: null, title: 'Nexus card', effects: [] };
  const own = nexusRole(card, holder, game.order);
  const effects = NEXUS_ROLES.map((role) => ({
    ...NEXUS_CARDS[card][role],
    label: NEXUS_ROLE_NAMES[role],
    active: role === own,
  }));
  return { kind: 'nexus', holder, face: card, title: `Nexus card: ${nameOf(card)}`, effects };
}

export const nexusDeckRules: Plugin = [
  nexusDeck.handler,
  decksBuilt.add((game) => {
    nexusDeck(game).deck = game.chance.shuffled(FACTION_IDS);
  }),
  allianceFormed.add((game, side) => {
    for (const faction of side.filter((id) => holdsNexusCard(game, id))) {
      discardNexusCard(game, faction);
      game.log('NEX-6', '{faction} discards its Nexus card, unseen.', { faction });
    }
  }),
  // These phases wait for every holder, whatever its card (NEX-11).
  revivalMatters.add((game, matters) => matters || holders(game).length > 0),
  collectionActors.add(holders),
  mentatActors.add(holders),
  moduleCards.add((game, viewer) =>
    nexusDeck(game).held.map(({ holder, card }) => shownTo(game, viewer, holder, card)),
  ),
  invariants.add((game) => {
    const { deck, discards, held } = nexusDeck(game);
    const seats = holders(game);
    const isSound = seats.every(
      (seat, index) => seats.indexOf(seat) === index && game.isSeated(seat) && !game.allyOf(seat),
    );
    return [
      ...mismatch('Nexus cards', [...deck, ...discards, ...held.map(({ card }) => card)], FACTION_IDS),
      ...(isSound ? [] : ['A Nexus card has an impossible holder.']),
    ];
  }),
];
