import { FACTIONS, type FactionId } from '../../shared/factions.ts';
import { countOf, FORCE_KIND_IDS, FORCE_KINDS, isReserve, type Stack, TANKS, troopsOf } from '../../shared/forces.ts';
import { LEADERS } from '../../shared/leaders.ts';
import { nameOf, placeName, troopsName } from '../../shared/names.ts';
import type { FactionView, LeaderView, View } from '../../shared/view.ts';
import { isWorldId } from '../../shared/worlds.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag, figure, leaderDisc, noteList, theirText, unseen } from '../parts.ts';
import { foldedCard, nexusReference } from './effects.ts';
import { moduleNames } from './modules.ts';
import { worldsOfSeat } from './worlds.ts';

export interface Player {
  name: string;
  /** Such as "bot" or "away". */
  tag: string | null;
}

export function leaderState({ alive, foughtIn }: LeaderView): string | null {
  if (!alive) return 'in the Tanks';
  return foughtIn && `fought in ${placeName(foughtIn)}`;
}

function leaderRow(leaders: readonly LeaderView[]): Piece {
  const discs = leaders.map((leader) => {
    const title = [LEADERS[leader.id].name, leaderState(leader)].filter(Boolean).join(', ');
    const props = { key: leader.id, title, 'data-dead': !leader.alive, 'data-fought': leader.foughtIn !== null };
    return h('li', props, leaderDisc(leader.id), unseen(title));
  });
  return h('ul.discs', { 'aria-label': 'Leaders' }, discs);
}

function isVisitor(stack: Stack): boolean {
  return isWorldId(stack.place) && !isReserve(stack);
}

const POOLS: readonly { label: string; word: string; holds(stack: Stack): boolean; hidesEmpty?: true }[] = [
  { label: 'Board', word: 'board', holds: (stack) => !isReserve(stack) && !isVisitor(stack) && stack.place !== TANKS },
  { label: 'Visiting', word: 'visiting', holds: isVisitor, hidesEmpty: true },
  { label: 'Reserves', word: 'reserves', holds: isReserve },
  { label: 'Tanks', word: 'Tanks', holds: ({ place }) => place === TANKS },
];

/** Where a faction's starred forces and advisors are, among its totals. */
function specialForces(view: View, faction: FactionId): Child {
  return FORCE_KIND_IDS.filter((kind) => FORCE_KINDS[kind].starred || !FORCE_KINDS[kind].occupies).map((kind) => {
    const stacks = view.forces.filter((stack) => stack.faction === faction && stack.kind === kind);
    const counts = POOLS.flatMap(({ word, holds }) => {
      const count = countOf(stacks.filter(holds));
      return count > 0 ? [`${count} ${word}`] : [];
    });
    const { starred, many } = FORCE_KINDS[kind];
    return (
      counts.length > 0 &&
      h('p.hint', {}, starred ? `★ ${many}: ${counts.join(', ')}` : `On the board: ${troopsName(troopsOf(stacks))}`)
    );
  });
}

function pool(view: View, faction: FactionId, { label, holds, hidesEmpty }: (typeof POOLS)[number]): Child {
  const stacks = view.forces.filter(
    (stack) => stack.faction === faction && holds(stack) && !FORCE_KINDS[stack.kind].token,
  );
  if (hidesEmpty && stacks.length === 0) return null;
  return figure(label, countOf(stacks), { title: troopsName(troopsOf(stacks)) });
}

function seatCard(faction: FactionView, view: View, player: Player | undefined): Piece {
  const { id, ally, strongholds, shownTraitors, bribes } = faction;
  const { waiting } = view;
  const awaited = waiting?.factions.includes(id) && (waiting.manner === 'open' || waiting.manner === 'sealed');
  const notes = view.notes.filter((note) => note.area === 'faction' && note.facts.faction === id);
  return h(
    'li.seat',
    { key: id, 'data-faction': id, 'data-awaited': awaited === true },
    h(
      'header',
      {},
      h('h3', {}, factionTag(id), awaited && unseen(', to move')),
      h('span.player', {}, player && theirText(player.name)),
      id === view.seat?.faction ? h('span.badge.you', {}, 'you') : player?.tag && h('span.badge', {}, player.tag),
    ),
    h(
      'dl.figures',
      {},
      figure('Cards', `${faction.handSize}/${faction.handLimit}`),
      POOLS.map((each) => pool(view, id, each)),
      bribes > 0 && figure('Bribes', bribes),
    ),
    specialForces(view, id),
    h(
      'div.seat-line',
      {},
      leaderRow(faction.leaders),
      ally && h('span.ally', {}, 'Ally ', factionTag(ally)),
      strongholds.length > 0 &&
        h(
          'ul.strongholds',
          { 'aria-label': 'Strongholds' },
          strongholds.map((place) => h('li', {}, placeName(place))),
        ),
    ),
    shownTraitors.length > 0 &&
      h('p.hint', {}, `${FACTIONS[id].traitors ?? 'Traitors'} shown: ${shownTraitors.map(nameOf).join(', ')}`),
    worldsOfSeat(view, id),
    view.moduleCards.filter(({ holder }) => holder === id).map(foldedCard),
    noteList(notes),
  );
}

/** The seats in storm order, and what is true of the whole table. */
export function seats(view: View, players: ReadonlyMap<FactionId, Player>): Child {
  const { decks, stormOrder } = view;
  const ordered = view.factions.toSorted((one, other) => stormOrder.indexOf(one.id) - stormOrder.indexOf(other.id));
  return h(
    'section.seats',
    { 'aria-label': 'Seats in storm order', tabindex: 0 },
    h(
      'ol',
      {},
      ordered.map((faction) => seatCard(faction, view, players.get(faction.id))),
    ),
    h(
      'dl.figures.decks',
      {},
      figure('Storm', view.storm ?? '–'),
      figure('Treachery', decks.treachery),
      figure('Discards', decks.treacheryDiscards),
      figure('Spice deck', decks.spice),
    ),
    decks.lastBlows.map((place, index, piles) => {
      const pile = piles.length > 1 ? ` on pile ${'AB'.charAt(index)}` : '';
      return place && h('p.hint', {}, `Last spice blow${pile}: ${placeName(place)}`);
    }),
    view.modules.length > 0 && h('p.hint', {}, `Modules: ${moduleNames(view.modules).join(', ')}`),
    noteList(view.notes.filter((note) => note.area === 'table')),
    view.modules.includes('nexus-cards') && nexusReference(view),
  );
}
