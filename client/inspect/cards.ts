import { CARD_KINDS, CARDS, type CardId } from '../../shared/cards.ts';
import { type FactionId, factionName } from '../../shared/factions.ts';
import { capitalised, listOf } from '../../shared/names.ts';
import { NEXUS_CARDS, NEXUS_ROLE_NAMES, NEXUS_ROLES } from '../../shared/nexus-cards.ts';
import { SKILLS, type SkillId } from '../../shared/skills.ts';
import type { BattleView, View } from '../../shared/view.ts';
import { cardFace, glyph } from '../art/index.ts';
import { type Child, h } from '../dom.ts';
import { factionEmblem, factionTag } from '../parts.ts';
import type { Book } from '../rules/book.ts';
import { figures, notesOn, type Profile, privately, rulesFor } from './profile.ts';

/** Where a card or a leader stands in a revealed plan. */
export function inPlans({ battle, lastBattle }: View, id: string): Child[] {
  const played = (fight: BattleView | null, when: string): Child[] =>
    (fight ? [fight.aggressor, fight.defender] : []).map(
      ({ faction, plan }) =>
        plan &&
        [plan.leader, plan.weapon, plan.defense].some((part) => part === id) && [
          'Played by ',
          factionTag(faction),
          when,
        ],
    );
  return battle ? played(battle, ' in this battle.') : played(lastBattle, ' in the latest battle.');
}

function cardState(view: View, id: CardId): Child[] {
  const held = view.seat?.hand.filter((card) => card === id).length ?? 0;
  const lot = view.auction?.lot;
  return [
    held > 0 && privately(held > 1 ? `You hold ${held}.` : 'In your hand.'),
    lot?.card === id && ['On auction now, sold by ', factionTag(lot.seller), '.'],
    ...inPlans(view, id),
    ...notesOn(view, id),
  ];
}

export function cardProfile(id: CardId, book: Book, view: View | null): Profile {
  const { name, kinds, text, rule } = CARDS[id];
  return {
    face: h('span', { 'aria-hidden': true }, cardFace(id)),
    about: [h('p.eyebrow', {}, capitalised(listOf(kinds.map((kind) => CARD_KINDS[kind])))), h('p.gist', {}, text)],
    now: view && cardState(view, id),
    rules: rulesFor(book, name, [rule]),
  };
}

function holders(view: View, kind: string, id: string): Child[] {
  return (view.seat ?? view).moduleCards
    .filter((card) => card.kind === kind && card.face === id)
    .map(({ holder, title }) => [factionTag(holder), `: ${title}`]);
}

export function skillProfile(id: SkillId, book: Book, view: View | null): Profile {
  const { name, passive, battle } = SKILLS[id];
  return {
    face: h('span.seal', {}, glyph('scroll')),
    about: figures([
      ['Passive', passive.text],
      ['In battle', battle.text],
    ]),
    now: view && holders(view, 'skill', id),
    rules: rulesFor(book, name, [passive.rule, battle.rule]),
  };
}

export function nexusProfile(id: FactionId, book: Book, view: View | null): Profile {
  const card = NEXUS_CARDS[id];
  const ids = NEXUS_ROLES.map((role) => card[role].rule);
  return {
    face: h('span.seal', { 'data-faction': id }, factionEmblem(id)),
    about: figures(NEXUS_ROLES.map((role) => [NEXUS_ROLE_NAMES[role], card[role].text])),
    now: view && holders(view, 'nexus', id).map((line) => privately(line)),
    rules: rulesFor(book, `${factionName(id)} Nexus card`, ids),
  };
}
