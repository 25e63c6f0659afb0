import { FACTIONS, type FactionId, factionName } from '../../shared/factions.ts';
import { countOf, FORCE_KIND_IDS, FORCE_KINDS, isReserve, type Stack, TANKS, troopsOf } from '../../shared/forces.ts';
import { LEADERS } from '../../shared/leaders.ts';
import { say } from '../../shared/log.ts';
import { nameOf, placeName, troopsName } from '../../shared/names.ts';
import type { FactionView, LeaderView, View } from '../../shared/view.ts';
import { isWorldId, WORLDS } from '../../shared/worlds.ts';
import { cardBack, glyph } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionEmblem, factionTag, figure, leaderDisc, noteList, theirText, unseen } from '../parts.ts';
import { moduleCard, nexusReference } from './effects.ts';
import { inspectable } from './inspectable.ts';
import { moduleNames } from './modules.ts';
import { awaitedFor, inStormOrder, victoryCount } from './standing.ts';
import { worldCard, worldDigest } from './worlds.ts';

export interface Player {
  name: string;
  /** Such as "Hard bot" or "away". */
  tag: string | null;
  /** The bot that plays for the person meanwhile. */
  standIn?: string | undefined;
}

export function leaderState({ alive, foughtIn }: LeaderView): string | null {
  if (!alive) return 'in the Tanks';
  return foughtIn && `fought in ${placeName(foughtIn)}`;
}

function leaderRow(leaders: readonly LeaderView[]): Piece {
  const discs = leaders.map((leader) => {
    const title = [LEADERS[leader.id].name, leaderState(leader)].filter(Boolean).join(', ');
    const props = { key: leader.id, 'data-dead': !leader.alive, 'data-fought': leader.foughtIn !== null };
    return h('li', props, inspectable(`leader:${leader.id}`, [leaderDisc(leader.id), unseen(title)], { title }));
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
function specialForces(view: View, faction: FactionId): string[] {
  return FORCE_KIND_IDS.filter((kind) => FORCE_KINDS[kind].starred || !FORCE_KINDS[kind].occupies).flatMap((kind) => {
    const stacks = view.forces.filter((stack) => stack.faction === faction && stack.kind === kind);
    const counts = POOLS.flatMap(({ word, holds }) => {
      const count = countOf(stacks.filter(holds));
      return count > 0 ? [`${count} ${word}`] : [];
    });
    const { starred, many } = FORCE_KINDS[kind];
    if (counts.length === 0) return [];
    return starred ? `★ ${many}: ${counts.join(', ')}` : `On the board: ${troopsName(troopsOf(stacks))}`;
  });
}

function pool(view: View, faction: FactionId, { label, holds, hidesEmpty }: (typeof POOLS)[number]): Child {
  const stacks = view.forces.filter(
    (stack) => stack.faction === faction && holds(stack) && !FORCE_KINDS[stack.kind].token,
  );
  if (hidesEmpty && stacks.length === 0) return null;
  return figure(label, countOf(stacks), { title: troopsName(troopsOf(stacks)) });
}

/** Up to this many seats fit in the column with all their details. */
const UNFOLDED_SEATS = 3;

/** The rest of a seat, folded under a digest of itself so that six seats fit the screen. */
function particulars({ id, strongholds, shownTraitors }: FactionView, view: View): Child {
  const notes = view.notes.filter((note) => note.area === 'faction' && note.facts.faction === id);
  const cards = view.moduleCards.filter(({ holder }) => holder === id);
  const worlds = view.worlds.filter((world) => WORLDS[world.id].native === id);
  const lines = [
    ...(strongholds.length > 0 ? [`Holds ${strongholds.map(placeName).join(', ')}`] : []),
    ...specialForces(view, id),
    ...(shownTraitors.length > 0
      ? [`${FACTIONS[id].traitors ?? 'Traitors'} shown: ${shownTraitors.map(nameOf).join(', ')}`]
      : []),
  ];
  const digest = [...worlds.map(worldDigest), ...cards.map(({ title }) => title), ...lines, ...notes.map(say)];
  if (digest.length === 0) return null;
  return h(
    'details.particulars',
    { open: view.factions.length <= UNFOLDED_SEATS },
    // Drawn from the attribute, so that find-in-page meets each fact once.
    h(
      'summary',
      { 'data-digest': digest.join(' · '), 'data-count': digest.length, title: digest.join('\n') },
      unseen(`More on ${factionName(id)}`),
    ),
    lines.map((line) => h('p.hint', {}, line)),
    worlds.map((world) => worldCard(view, world)),
    cards.map((card) => moduleCard(card)),
    noteList(notes),
  );
}

function seatCard(faction: FactionView, view: View, player: Player | undefined): Piece {
  const { id, ally, bribes } = faction;
  const awaited = awaitedFor(view, id);
  const tag =
    id === view.seat?.faction ? h('span.badge.you', {}, 'you') : player?.tag && h('span.badge', {}, player.tag);
  const standIn =
    player?.standIn && h('span.badge.stand-in', { title: player.standIn }, 'stand-in', unseen(`: ${player.standIn}`));
  return h(
    'li.seat',
    { key: id, 'data-faction': id, 'data-awaited': awaited !== null },
    h(
      'header',
      {},
      h(
        'h3',
        {},
        inspectable(`faction:${id}`, [h('span.crest', {}, factionEmblem(id)), h('span.faction', {}, factionName(id))]),
      ),
      h('p.player', {}, player && theirText(player.name), tag, standIn),
      victoryCount(faction),
      awaited && h('p.awaited', { title: awaited, dir: 'auto' }, unseen('To move: '), awaited),
    ),
    h(
      'dl.figures',
      {},
      figure('Cards', `${faction.handSize}/${faction.handLimit}`),
      POOLS.map((each) => pool(view, id, each)),
      bribes > 0 && figure('Bribes', bribes),
    ),
    h(
      'div.seat-line',
      {},
      leaderRow(faction.leaders),
      ally && h('span.ally', { title: 'Ally' }, glyph('alliance'), unseen('Ally '), factionTag(ally)),
    ),
    particulars(faction, view),
  );
}

/** The seats in storm order, and what is true of the whole table. */
export function seats(view: View, players: ReadonlyMap<FactionId, Player>): Child {
  const { decks } = view;
  return h(
    'section.seats',
    { 'aria-labelledby': 'seats-heading', tabindex: 0 },
    h('h2.eyebrow', { id: 'seats-heading' }, 'Seats in storm order'),
    h(
      'ol',
      {},
      inStormOrder(view).map((faction) => seatCard(faction, view, players.get(faction.id))),
    ),
    h(
      'dl.figures.decks',
      {},
      figure('Storm', [glyph('storm'), view.storm ?? '–']),
      figure('Treachery', [cardBack('mini'), decks.treachery]),
      figure('Discards', [glyph('cards'), decks.treacheryDiscards]),
      figure('Spice deck', [cardBack('mini', 'spice'), decks.spice]),
    ),
    decks.lastBlows.map((place, index, piles) => {
      const pile = piles.length > 1 ? ` on pile ${'AB'.charAt(index)}` : '';
      return place && h('p.hint', {}, `Last spice blow${pile}: ${placeName(place)}`);
    }),
    noteList(view.notes.filter((note) => note.area === 'table')),
    view.modules.length > 0 &&
      h(
        'details.reference',
        { key: 'modules' },
        h('summary', {}, `Modules in play: ${view.modules.length}`),
        h('p.hint', {}, moduleNames(view.modules).join(', ')),
      ),
    view.modules.includes('nexus-cards') && nexusReference(view),
  );
}
