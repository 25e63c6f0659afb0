import type { FactionId } from '../../shared/factions.ts';
import { countOf, RESERVES, TANKS, troopsOf } from '../../shared/forces.ts';
import { LEADERS } from '../../shared/leaders.ts';
import { nameOf, placeName, troopsName } from '../../shared/names.ts';
import type { FactionView, LeaderView, View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag, figure, leaderDisc, noteList, theirText, unseen } from '../parts.ts';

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

function pool(label: string, view: View, faction: FactionId, holds: (place: string) => boolean): Piece {
  const stacks = view.forces.filter((stack) => stack.faction === faction && holds(stack.place));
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
      pool('Board', view, id, (place) => place !== RESERVES && place !== TANKS),
      pool('Reserves', view, id, (place) => place === RESERVES),
      pool('Tanks', view, id, (place) => place === TANKS),
      bribes > 0 && figure('Bribes', bribes),
    ),
    h('div.seat-line', {}, leaderRow(faction.leaders), ally && h('span.ally', {}, 'Ally ', factionTag(ally))),
    strongholds.length > 0 &&
      h(
        'ul.strongholds',
        { 'aria-label': 'Strongholds' },
        strongholds.map((place) => h('li', {}, placeName(place))),
      ),
    shownTraitors.length > 0 && h('p.hint', {}, `Traitors shown: ${shownTraitors.map(nameOf).join(', ')}`),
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
    decks.lastBlows.map((place) => place && h('p.hint', {}, `Last spice blow: ${placeName(place)}`)),
    noteList(view.notes.filter((note) => note.area === 'table')),
  );
}
