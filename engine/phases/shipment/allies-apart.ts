import type { TerritoryId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { type Stack, type Troops, troopsOf } from '../../../shared/forces.ts';
import { allianceEnded } from '../../core/alliances.ts';
import { arrived, holdsAlly } from '../../core/arrivals.ts';
import { forcesIn, killForces, territoriesOf } from '../../core/forces.ts';
import { firstOf } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { beforeShipments, turnEnds } from './phase.ts';
import { shipping } from './state.ts';

interface Intrusion {
  territory: TerritoryId;
  space: string;
  /** What the shipper had there already. Forces that move out count as the shipped ones first. */
  before: Troops;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    alliesApart: { shipped: Intrusion | null };
  }
}

const apart = defineSlice('alliesApart', () => ({ shipped: null }), { shipped: 'public' });
const sharedAtStart = new Mark('shared', 'phase');

function stillThere(game: Game, faction: FactionId, { territory, space, before }: Intrusion): Stack[] {
  const stacks = forcesIn(game, game.board.territory(territory), faction).sort(
    (a, b) => Number(b.place === space) - Number(a.place === space),
  );
  const now = troopsOf(stacks);
  return [...new Set(stacks.map(({ kind }) => kind))].flatMap((kind) =>
    firstOf(
      stacks.filter((stack) => stack.kind === kind),
      (now[kind] ?? 0) - (before[kind] ?? 0),
    ),
  );
}

/** Allies may not stay together (ALL-7, ALL-8). */
export const alliesApart: Plugin = [
  apart.handler,
  beforeShipments.add((game) => {
    for (const faction of game.order.filter((id) => game.allyOf(id))) {
      for (const territory of territoriesOf(game, faction)) {
        if (holdsAlly(game, faction, territory)) sharedAtStart.add(game, `${faction}/${territory.id}`);
      }
    }
  }, EARLY),
  arrived.add((game, { faction, space, way, group }) => {
    const { territory } = game.board.space(space);
    if (way !== 'shipment' || faction !== shipping(game).current || !holdsAlly(game, faction, territory)) return;
    const stacks = forcesIn(game, territory, faction);
    const before = troopsOf(stacks);
    for (const { kind, count } of group) {
      // Forces that joined others have taken their kind.
      const taken = before[kind] ? kind : (stacks[0]?.kind ?? kind);
      before[taken] = (before[taken] ?? 0) - count;
    }
    apart(game).shipped = { territory: territory.id, space, before };
  }, 0),
  // The forces were shipped in beside that ally, not a later one.
  allianceEnded.add((game, side) => {
    if (side.some((faction) => faction === shipping(game).current)) apart(game).shipped = null;
  }),
  turnEnds.add((game, faction) => {
    const { shipped } = apart(game);
    apart(game).shipped = null;
    const ally = game.allyOf(faction);
    if (!ally) return;
    const isLater = !shipping(game).queue.includes(ally);
    for (const territory of territoriesOf(game, faction).filter((place) => holdsAlly(game, faction, place))) {
      const { id } = territory;
      if (isLater && sharedAtStart.isSet(game, `${faction}/${id}`)) {
        killForces(game, forcesIn(game, territory, faction), id, 'other', 'ALL-8');
      } else if (shipped?.territory === id) killForces(game, stillThere(game, faction, shipped), id, 'other', 'ALL-7');
    }
  }),
];
