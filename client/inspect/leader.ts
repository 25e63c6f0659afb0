import { LEADERS, type LeaderId } from '../../shared/leaders.ts';
import { placeName, plural } from '../../shared/names.ts';
import type { LeaderView, View } from '../../shared/view.ts';
import { leaderDisc } from '../art/index.ts';
import type { Child } from '../dom.ts';
import { factionTag } from '../parts.ts';
import type { Book } from '../rules/book.ts';
import { link } from '../rules/prose.ts';
import { inPlans } from './cards.ts';
import { figures, notesOn, type Profile, privately, rulesFor } from './profile.ts';

const LEADER_RULES = ['BAT-8', 'BAT-17'];

/** As the whole table knows it. */
export function leaderIn(view: View | null, id: LeaderId): LeaderView | undefined {
  return view?.factions.flatMap(({ leaders }) => leaders).find((leader) => leader.id === id);
}

function health({ alive, deaths }: LeaderView): string {
  return `${alive ? 'Alive' : 'In the Tanks'}${deaths > 0 ? `, killed ${plural(deaths, 'time')}` : ''}.`;
}

function leaderState(view: View, id: LeaderId): Child[] {
  const { faction, extra } = LEADERS[id];
  const known = leaderIn(view, id);
  const own = view.seat?.leaders.find((leader) => leader.id === id);
  return [
    known ? health(known) : !extra && 'Not in this game.',
    own && own.alive !== known?.alive && privately(health(own)),
    own?.holder && own.holder !== faction && privately('Held by ', factionTag(own.holder), '.'),
    known?.foughtIn && `Has fought in ${placeName(known.foughtIn)} this phase.`,
    ...view.factions.map(
      (holder) => holder.shownTraitors.includes(id) && [factionTag(holder.id), ' showed this traitor card.'],
    ),
    view.seat?.traitors.includes(id) && privately('You hold this traitor card.'),
    ...inPlans(view, id),
    ...notesOn(view, id),
  ];
}

export function leaderProfile(id: LeaderId, book: Book, view: View | null): Profile {
  const { name, faction, strength, varies } = LEADERS[id];
  return {
    face: leaderDisc(id, 'large', leaderIn(view, id)?.alive === false),
    about: figures([
      ['Leader of', link('.plain-link', `faction:${faction}`, factionTag(faction))],
      ['Strength', varies ? 'X (it varies)' : strength],
    ]),
    now: view && leaderState(view, id),
    rules: rulesFor(book, name, LEADER_RULES),
  };
}
