import { FACTIONS, type FactionId } from '../../shared/factions.ts';
import { isReserve, type Stack, TANKS, troopsOf } from '../../shared/forces.ts';
import { LEADERS, leadersOf } from '../../shared/leaders.ts';
import { plural, troopsName } from '../../shared/names.ts';
import type { View } from '../../shared/view.ts';
import { leaderDisc } from '../art/index.ts';
import { type Child, h } from '../dom.ts';
import { factionEmblem, factionTag } from '../parts.ts';
import type { Book } from '../rules/book.ts';
import { blocks, link, part, ruleText } from '../rules/prose.ts';
import { leaderIn } from './leader.ts';
import { placeLinks } from './places.ts';
import { notesOn, type Profile } from './profile.ts';

function factionState(view: View, id: FactionId): Child[] {
  const faction = view.factions.find((seated) => seated.id === id);
  if (!faction) return ['Not in this game.'];
  const { ally, handSize, handLimit, strongholds, bribes } = faction;
  const army = (where: (stack: Stack) => boolean): string =>
    troopsName(troopsOf(view.forces.filter((stack) => stack.faction === id && where(stack))));
  const fielded = army((stack) => stack.place !== TANKS && !isReserve(stack));
  return [
    strongholds.length > 0 ? ['Controls ', placeLinks(strongholds), '.'] : 'Controls no stronghold.',
    ally ? ['Allied with ', factionTag(ally), '.'] : 'Has no ally.',
    `In the field: ${fielded}. In reserve: ${army(isReserve)}. In the Tanks: ${army(({ place }) => place === TANKS)}.`,
    `Holds ${plural(handSize, 'treachery card')}, of at most ${handLimit}.`,
    bribes > 0 && `${bribes} spice in bribes waits before its shield.`,
    ...notesOn(view, id),
  ];
}

function leaders(id: FactionId, view: View | null): Child {
  const items = leadersOf(id).map((leader) => {
    const dead = leaderIn(view, leader)?.alive === false;
    const label = [leaderDisc(leader, 'large', dead), LEADERS[leader].name, dead && h('small', {}, ' in the Tanks')];
    return h('li', {}, link('.plain-link', `leader:${leader}`, label));
  });
  return h('ul.court', {}, items);
}

/** A faction's chapter opens with its set-up, and the only table there is that of its leaders. */
export function factionProfile(id: FactionId, book: Book, view: View | null): Profile {
  const chapter = book.chapterAt(id)?.blocks ?? [];
  const setUp = chapter.find((block) => block.kind === 'rule');
  const rest = chapter.filter((block) => block !== setUp);
  return {
    face: h('span.seal', { 'data-faction': id }, factionEmblem(id)),
    about: h('p.gist', {}, FACTIONS[id].summary),
    now: view && factionState(view, id),
    rules: [
      part('Set-up and leaders', [setUp && ruleText({ ...setUp, blocks: [] }), leaders(id, view)]),
      part('Powers', blocks(rest, 4)),
    ],
  };
}
