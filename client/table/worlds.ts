import type { FactionId } from '../../shared/factions.ts';
import { type Stack, troopsOf } from '../../shared/forces.ts';
import { troopsName } from '../../shared/names.ts';
import type { View, WorldView } from '../../shared/view.ts';
import { WORLDS, type WorldId } from '../../shared/worlds.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag } from '../parts.ts';
import { effectList } from './effects.ts';
import { inspectable } from './inspectable.ts';

function army(view: View, world: WorldId, faction: FactionId): Stack[] {
  return view.forces.filter((stack) => stack.place === world && stack.faction === faction);
}

function visitors(view: View, { id, occupier }: WorldView): Child {
  const lines = view.stormOrder.flatMap((faction) => {
    const stacks = faction === WORLDS[id].native ? [] : army(view, id, faction);
    if (stacks.length === 0 && faction !== occupier) return [];
    return h(
      'span.visitor',
      { key: faction },
      factionTag(faction),
      ` ${troopsName(troopsOf(stacks))}`,
      faction === occupier && h('span.badge.occupier', {}, 'Occupier'),
    );
  });
  return lines;
}

export function worldCard(view: View, world: WorldView): Piece {
  const { id, high, occupier } = world;
  const facts = WORLDS[id];
  const natives = troopsName(troopsOf(army(view, id, facts.native)));
  const value = facts.value[high ? 'high' : 'low'];
  return h(
    'details.world',
    { key: id, 'data-world': id, 'data-high': high, 'data-battle': view.battle?.territory === id },
    h(
      'summary',
      {},
      h('i.globe', { 'aria-hidden': true }),
      h('b', {}, facts.name),
      h('span.natives', {}, natives),
      h('span.badge.level', {}, high ? 'high' : 'low'),
      visitors(view, world),
    ),
    h(
      'p.hint',
      {},
      `Population ${world.population}, high from ${facts.highFrom}. Natives add ${value} in battle here. An Occupier gains ${facts.income} spice a turn.`,
    ),
    effectList([
      { ...facts.high, label: 'High', active: high },
      { ...facts.low, label: 'Low', active: !high || occupier !== null },
      { ...facts.occupied, label: 'Occupied', active: occupier !== null },
    ]),
    inspectable(`world:${id}`, `About ${facts.name}`),
  );
}

export function worldDigest({ id, population, high, occupier }: WorldView): string {
  return `${WORLDS[id].name} ${population} ${occupier ? 'occupied' : high ? 'high' : 'low'}`;
}
