import { FACTION_IDS } from '../../shared/factions.ts';
import { NEXUS_CARDS, NEXUS_ROLE_NAMES, NEXUS_ROLES, nexusRole } from '../../shared/nexus-cards.ts';
import type { ModuleCard, View } from '../../shared/view.ts';
import { h, type Piece } from '../dom.ts';
import { factionTag, ruleTag, unseen } from '../parts.ts';

/** A card's effects, with those that hold now marked. */
export function effectList(effects: ModuleCard['effects']): Piece {
  const items = effects.map(({ label, text, rule, active }) =>
    h(
      'li',
      { 'data-active': active },
      h('b', {}, label, active && unseen(', in force'), ' '),
      text,
      ' ',
      ruleTag(rule),
    ),
  );
  return h('ul.effects', {}, items);
}

/** A module's card: its title, which opens if the viewer may see its face. */
export function moduleCard({ kind, face, title, effects }: ModuleCard, open = false): Piece {
  const props = { key: `${kind} ${face}`, 'data-kind': kind };
  return face === null
    ? h('p.module-card', props, title)
    : h('details.module-card', { ...props, open }, h('summary', {}, title), effectList(effects));
}

/** Anyone may read all twelve (NEX-9). */
export function nexusReference({ stormOrder, seat }: View): Piece {
  const cards = FACTION_IDS.map((card) => {
    const own = seat && nexusRole(card, seat.faction, stormOrder);
    const effects = NEXUS_ROLES.map((role) => ({
      ...NEXUS_CARDS[card][role],
      label: NEXUS_ROLE_NAMES[role],
      active: role === own,
    }));
    return h('li', { key: card }, factionTag(card), effectList(effects));
  });
  return h('details.reference', {}, h('summary', {}, 'The 12 Nexus cards'), h('ul', {}, cards));
}
